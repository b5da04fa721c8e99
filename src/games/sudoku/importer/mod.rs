//! A puzzle that the player pastes, drops or picks. This listens all the time, and has a dialog.

mod state;

use gloo::events::EventListener;
use loshu_engine::Imported;
use loshu_sudoku::ShapeKind;
use loshu_task::Errand;
use yew::prelude::*;

use crate::components::{
    Dialog, SheetPicker, SheetPickerProps, Wait, Work, WorkEvent, Workbook, select, text_button,
    visit,
};
use crate::platform::address::Page;
use crate::platform::intake::{self, Brought};
use crate::platform::lazy::lazy;
use crate::platform::page::{self, field_value};
use crate::store::collection;
use crate::words::{SudokuWords, Words};
pub use state::Destination;
use state::{Action, Effect, State};

#[derive(Properties, PartialEq)]
pub struct ImporterProps {
    pub t: Words,
    /// While the dialog is open, the shape that it offered first.
    pub open_for: Option<ShapeKind>,
    /// Asks for another `open_for`.
    pub on_show: Callback<Option<ShapeKind>>,
    #[prop_or_default]
    pub destination: Destination,
    /// The game gets a classic puzzle here, with any note of what was read. All else goes by a link.
    #[prop_or_default]
    pub on_open: Callback<(Box<Imported>, Option<String>)>,
}

pub enum Message {
    Act(Action),
    Brought(Brought),
    Work(WorkEvent),
}

pub struct Importer {
    state: State,
    work: Work<Action>,
    _intake: EventListener,
}

impl Component for Importer {
    type Message = Message;
    type Properties = ImporterProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            state: State::new(ctx.props().destination),
            work: Work::new(ctx.link().callback(Message::Work)),
            _intake: intake::listen(ctx.link().callback(Message::Brought)),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &ImporterProps) -> bool {
        if let (None, Some(shape)) = (before.open_for, ctx.props().open_for) {
            self.state.shape = shape;
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        let action = match message {
            Message::Act(action) => Some(action),
            Message::Brought(brought) => Some(Action::Brought(brought, props.open_for.is_some())),
            Message::Work(event) => self.work.handle(event),
        };
        let show = |shape| props.on_show.emit(shape);
        match action.and_then(|action| self.state.apply(action, props.t)) {
            None => {}
            Some(Effect::Read(task)) => {
                self.work.start_instead(Errand::new(&task).map(Action::Read), Wait::ReadingFile)
            }
            Some(Effect::FindGrids(task)) => self
                .work
                .start_instead(Errand::new(&task).map(Action::GridsFound), Wait::ReadingFile),
            Some(Effect::Open(puzzle, note)) => props.on_open.emit((puzzle, note)),
            Some(Effect::GoTo(link)) => {
                show(None);
                page::go_to(&link);
            }
            Some(Effect::ShowDialog) => show(Some(self.state.shape)),
            Some(Effect::ShowCollection(mut found)) => {
                if found.title.is_empty() {
                    found.title = collection::spare_title(&found, props.t.collection());
                }
                collection::keep(&found);
                show(None);
                page::go_to(&Page::COLLECTION.link());
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, t) = (ctx.props(), ctx.props().t);
        let waiting = self.work.view(t);
        if props.open_for.is_none() {
            return html! { if let Some(waiting) = waiting { <div class="banner" role="status">{waiting}</div> } };
        }
        let State { shape, text, complaint, improper, doubtful, workbook, .. } = &self.state;
        let (shape, act) = (*shape, ctx.link().callback(Message::Act));
        let on_shape =
            act.reform(|name: String| Action::ChooseShape(name.parse().unwrap_or_default()));
        let editor = format!("{}?shape={}", Page::EDIT.link(), shape.name());
        html! {
            <Dialog {t} title={t.own_puzzle()} on_close={props.on_show.reform(|()| None)}>
                {select(t.shape_label(), &t.shapes(), shape.name(), on_shape)}
                <label class="field">
                    {t.paste_here()}
                    <textarea
                        class="unwrapped"
                        rows="8"
                        spellcheck="false"
                        value={text.clone()}
                        oninput={act.reform(|event: InputEvent| Action::Edit(field_value(&event)))}
                    />
                </label>
                <p class="error" role="alert">{complaint}</p>
                if let Some(workbook) = workbook.clone().filter(|_| !complaint.is_empty()) {
                    {sheet_picker(t, workbook, act.reform(Action::Pick))}
                }
                {waiting.unwrap_or_default()}
                <div class="actions">
                    {text_button(t.open_puzzle(), "primary", act.reform(|()| Action::ReadText))}
                    if improper.is_some() || doubtful.is_some() {
                        {text_button(t.show_on_board(), "", act.reform(|()| Action::OpenImproper))}
                    }
                    {text_button(t.choose_file(), "", Callback::from(|()| intake::choose()))}
                    if props.destination != Destination::Editor {
                        {text_button(t.type_on_board(), "", visit(editor))}
                    }
                </div>
            </Dialog>
        }
    }
}

fn sheet_picker(t: Words, workbook: Workbook, on_pick: Callback<Workbook>) -> Html {
    let view = lazy!(sudoku_extras, SheetPickerProps, |props| html! { <SheetPicker ..props /> });
    html! { <div class="origin">{view(SheetPickerProps { t, workbook, shows_map: false, on_pick })}</div> }
}
