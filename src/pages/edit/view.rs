//! The editor is laid out as a game is: the verdict, the board, words, a toolbar and the panel.

use loshu_editor::{Count, Difficulty, Tool};
use yew::prelude::*;

use super::state::{Action, Editor, Sheet};
use super::{Message, board, dialogs, handout, panel, remarks};
use crate::components::{Icon, keep_focus, labelled_button};
use crate::words::{SudokuWords, Words};

/// All that the editor's parts are drawn from.
pub struct Scene<'a> {
    pub t: Words,
    /// That of the draft in hand.
    pub id: &'a str,
    pub editor: &'a Editor,
    pub is_working: bool,
    /// The worker's, with the way to try again.
    pub failure: Option<Html>,
    pub send: Callback<Message>,
}

impl Scene<'_> {
    pub fn act(&self, action: impl Fn() -> Action + 'static) -> Callback<()> {
        self.on(move |()| action())
    }

    pub fn on<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.send.reform(move |value| Message::Act(action(value)))
    }

    pub fn show(&self, sheet: Option<Sheet>) -> Callback<()> {
        self.act(move || Action::Show(sheet))
    }
}

pub fn page(scene: &Scene) -> Html {
    let is_printing = scene.editor.sheet == Some(Sheet::Print);
    let screen = if is_printing { handout::paper(scene) } else { workbench(scene) };
    html! { <>{screen}{dialogs::importer(scene)}</> }
}

fn workbench(scene: &Scene) -> Html {
    html! {
        <>
            <div class="game editor">
                {caption(scene)}
                <div class="board">{board::board(scene)}</div>
                {toolbar(scene)}
                <div class="aside">
                    <div role="status" onmousedown={keep_focus}>{remarks::remarks(scene)}</div>
                    <div class="beside">
                        if scene.editor.pen.tool != Tool::Digit {
                            <p class="quiet by-keys">{scene.t.edit_keys()}</p>
                        }
                        {dialogs::tool_list(scene)}
                    </div>
                </div>
                <div class="controls" onmousedown={keep_focus}>{panel::panel(scene)}</div>
            </div>
            <div>{dialogs::dialog(scene)}</div>
        </>
    }
}

fn caption(scene: &Scene) -> Html {
    let (t, advice) = (scene.t, &scene.editor.advice);
    let (tone, verdict) = match advice.count() {
        None => ("", t.own_puzzle().to_owned()),
        Some(Count::Exactly(0)) => ("error", t.edit_no_solution().to_owned()),
        Some(Count::Exactly(1)) => ("proper", t.edit_one_solution().to_owned()),
        Some(Count::Exactly(count)) => ("", t.edit_solutions(count)),
        Some(Count::Many) => ("", t.edit_many_solutions().to_owned()),
        Some(Count::Unknown) => ("", t.edit_unknown().to_owned()),
    };
    let is_stale = advice.count().is_some() && !advice.is_checked();
    html! {
        <div class="caption" aria-busy={scene.is_working.to_string()}>
            <p aria-live="polite">
                <b class={classes!(tone, is_stale.then_some("stale"))}>{verdict}</b>
                if let Some(difficulty) = advice.difficulty() {
                    {" · "}{difficulty_name(t, difficulty)}
                }
            </p>
            if scene.is_working {
                <small class="quiet" aria-hidden="true">{t.thinking()}</small>
            }
        </div>
    }
}

/// Like "2.3 · Medium".
pub fn difficulty_name(t: Words, Difficulty { level, rating }: Difficulty) -> String {
    match rating {
        Some(rating) => format!("{rating} · {}", t.level(level)),
        None => t.level(level).to_owned(),
    }
}

fn toolbar(scene: &Scene) -> Html {
    let (t, editor) = (scene.t, scene.editor);
    let buttons = [
        (Icon::NINE_DOTS, t.edit_grid(), Some(scene.show(Some(Sheet::Grid)))),
        (Icon::UNDO, t.undo(), editor.history.can_undo().then(|| scene.act(|| Action::Undo))),
        (Icon::REDO, t.redo(), editor.history.can_redo().then(|| scene.act(|| Action::Redo))),
        (Icon::PLAY, t.edit_play(), handout::play(editor)),
        (Icon::MORE, t.more(), Some(scene.show(Some(Sheet::Menu)))),
    ];
    let buttons =
        buttons.map(|(icon, word, on_press)| labelled_button(icon, word, word, None, on_press));
    html! { <div class="toolbar" onmousedown={keep_focus}>{for buttons}</div> }
}
