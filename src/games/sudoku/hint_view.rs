//! A hint's picture and words. They are fetched with the game's other extras.

use std::cell::RefCell;

use loshu_game::Marks;
use loshu_sudoku::{Board, CellSet, Grid as Puzzle, NoteKind};
use loshu_table::Table;
use yew::prelude::*;

use super::hint::{Depth, ShownHint};
use super::picture::{Drawing, Shown, technique_link};
use super::{Action, cells};
use crate::components::{CellView, hint_message, text_button};
use crate::platform::scroll;
use crate::store::Progress;
use crate::words::Words;

thread_local! {
    /// The hint that the player left for its lesson. The game itself is opened afresh on return.
    static LEFT: RefCell<Option<ShownHint>> = const { RefCell::new(None) };
}

/// All that a hint's picture depends on.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub t: Words,
    pub hint: ShownHint,
    pub puzzle: Puzzle,
    pub marks: Marks,
    pub selection: CellSet,
    pub has_letters: bool,
}

/// The cells of a picture, and what is drawn over them.
pub type Painting = (Table<CellView>, Html);

#[derive(Properties, Clone, PartialEq)]
pub struct PainterProps {
    pub subject: Subject,
    pub on_painted: Callback<Option<Painting>>,
}

/// Hands the picture to the game's own board, which so keeps its focus and a phone's keyboard.
#[component]
pub fn Painter(PainterProps { subject, on_painted }: &PainterProps) -> Html {
    let on_painted = on_painted.clone();
    use_effect_with(subject.clone(), move |subject| {
        on_painted.emit(Some(paint(subject)));
        move || on_painted.emit(None)
    });
    Html::default()
}

fn paint(Subject { t, hint, puzzle, marks, selection, has_letters }: &Subject) -> Painting {
    let (card, clues) = (&*hint.card, puzzle.filled());
    let shown = Shown { clues, frame: hint.frame, ..Shown::summary(*t, card, *has_letters) };
    // A nudge and a slip are about the player's own notes.
    let mut drawing = if hint.depth == Depth::Picture && card.technique.is_some() {
        shown.drawing()
    } else {
        let board = Board::new(puzzle, marks);
        let notes = |cell| board.notes(NoteKind::Candidate, cell);
        let mut drawing = Drawing::with_notes(*t, &card.position, clues, &notes);
        drawing.point_at(card.explanation.focus);
        drawing.letter(shown.labels(), shown.named_in(&card.explanation.nudge));
        drawing
    };
    for cell in *selection {
        drawing.cells[cells::spot(cell)].selected = true;
    }
    let overlay = drawing.overlay();
    (drawing.cells, overlay)
}

#[derive(Properties, Clone, PartialEq)]
pub struct HintWordsProps {
    pub t: Words,
    pub hint: ShownHint,
    pub has_letters: bool,
    /// Whether the course is in reach, as it isn't from a widget.
    pub has_course: bool,
    pub on_deeper: Callback<()>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn HintWords(props: &HintWordsProps) -> Html {
    let HintWordsProps { t, hint, on_action, .. } = props;
    let (t, card) = (*t, &*hint.card);
    let named = card.technique.clone().filter(|_| props.has_course && hint.depth != Depth::Nudge);
    use_effect_with(named.clone(), |named| {
        if let Some(technique) = named {
            Progress::update(|progress| progress.stumble(technique));
        }
    });
    // On a short phone the button that leads to a frame may lie below the words.
    use_effect_with(hint.frame, |_| scroll::to_top(".game [role=status]"));
    let (title, next) = match hint.depth {
        Depth::Nudge => (t.hint().to_owned(), t.name_it()),
        Depth::Name => (t.say(&card.explanation.title), t.show_it()),
        Depth::Picture => (t.say(&card.explanation.title), t.apply()),
    };
    let title = match named {
        Some(technique) => {
            let hint = hint.clone();
            let onclick = Callback::from(move |_| LEFT.set(Some(hint.clone())));
            html! { <a href={technique_link(&technique)} {onclick}>{title}</a> }
        }
        None => html! { <b>{title}</b> },
    };
    let shown = Shown { frame: hint.frame, ..Shown::summary(t, card, props.has_letters) };
    let words = match hint.depth {
        Depth::Nudge | Depth::Name => shown.say(&card.explanation.nudge),
        Depth::Picture => shown.words(&on_action.reform(Action::ShowFrame)),
    };
    let next = text_button(next, "primary", props.on_deeper.clone());
    hint_message(t, title, next, on_action.reform(|()| Action::CloseHint), words)
}

#[derive(Properties, PartialEq)]
pub struct ReturningHintProps {
    pub on_action: Callback<Action>,
}

/// Draws nothing. It gives a game that has just opened the hint that was left for a lesson.
#[component]
pub fn ReturningHint(props: &ReturningHintProps) -> Html {
    let on_action = props.on_action.clone();
    use_effect_with((), move |()| {
        if let Some(hint) = LEFT.take() {
            on_action.emit(Action::ResumeHint(hint));
        }
    });
    Html::default()
}
