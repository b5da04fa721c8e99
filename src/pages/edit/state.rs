//! What the editor decides.

use loshu_editor::{Sketch, Tool};
use loshu_sudoku::{Digit, ShapeKind, Symmetry};
use loshu_task::Errand;
use loshu_variants::Kind;
use loshu_words::Message;

use super::advice::{Advice, Answer, Request};
use super::history::History;
use super::kits::KITS;
use super::pen::Pen;
use crate::components::GridEvent;
use crate::games::sudoku::cells::cell_at;
use crate::platform::keys::Key;

/// The editor's dialogs, and its print preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Tools,
    Grid,
    Menu,
    Drafts,
    Link,
    Embed,
    Collect,
    Print,
    /// Says why a paste or a file was not read, and offers this shape for another try.
    Import(ShapeKind),
}

pub enum Action {
    Grid(GridEvent),
    /// A button of the panel.
    Number(u8),
    Erase,
    Take(Tool),
    Toggle(Kind),
    RestoreBoxes,
    ClearRegions,
    Keep(Symmetry),
    Undo,
    Redo,
    Ask(Option<Request>),
    Answered(Answer),
    NextSuspect,
    TakeSuggestion,
    Show(Option<Sheet>),
    /// Another tab has changed the same draft.
    Follow(Sketch, Symmetry),
    Linked(LinkTrouble),
}

/// What is wrong with the puzzle in the address.
pub enum LinkTrouble {
    /// It is not the one on show.
    Unread(Message),
    /// It has drawings or prose, which may hold more rules.
    PartlyRead,
}

pub struct Editor {
    pub history: History,
    pub symmetry: Symmetry,
    pub pen: Pen,
    pub advice: Advice,
    pub sheet: Option<Sheet>,
    pub link_trouble: Option<LinkTrouble>,
}

impl Editor {
    pub fn new(sketch: Sketch, symmetry: Symmetry) -> Self {
        let (pen, advice) = Default::default();
        Self {
            history: History::new(sketch),
            symmetry,
            pen,
            advice,
            sheet: None,
            link_trouble: None,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        self.history.now()
    }

    /// Whether it can be played, linked to and printed, however many solutions it has.
    pub fn is_puzzle(&self) -> bool {
        !self.sketch().clues().is_empty() && self.sketch().puzzle().is_ok()
    }

    /// What the worker should be doing now. Any other work is out of date.
    pub fn errand(&self) -> Option<Errand<Answer>> {
        let wants_clue = matches!(self.advice.request, Some(Request::Suggestion { .. }));
        self.sketch().puzzle().ok().filter(|_| wants_clue || !self.sketch().is_blank())?;
        self.advice.errand(self.sketch(), self.symmetry)
    }

    /// Returns whether the draft has changed.
    pub fn apply(&mut self, action: Action) -> bool {
        let before = (self.sketch().clone(), self.symmetry);
        if !matches!(action, Action::Answered(_)) {
            self.link_trouble = None;
        }
        // An answer may come in the middle of a stroke, or between two figures of a total.
        if !matches!(action, Action::Grid(_) | Action::Number(_) | Action::Answered(_)) {
            self.pen.lift();
        }
        self.act(action);
        let has_changed = (self.sketch(), self.symmetry) != (&before.0, before.1);
        if has_changed {
            self.advice.outdate();
            if self.errand().is_none() {
                self.advice.findings = None;
            }
        }
        has_changed
    }

    fn act(&mut self, action: Action) {
        let Self { history, pen, advice, .. } = self;
        match action {
            Action::Grid(GridEvent::Press(spot)) => pen.press(cell_at(spot), history),
            Action::Grid(GridEvent::Drag(spot) | GridEvent::Toggle(spot)) => {
                pen.drag(cell_at(spot), history)
            }
            Action::Grid(GridEvent::Step(spot)) => pen.step(cell_at(spot)),
            Action::Grid(GridEvent::Tap) => pen.tap(history),
            Action::Grid(GridEvent::Key(key)) => self.on_key(key),
            Action::Number(number) => pen.write(number, self.symmetry, history),
            Action::Erase => pen.erase(self.symmetry, history),
            Action::Take(tool) => (pen.tool, self.sheet) = (tool, None),
            Action::Toggle(kind) => history.change(|sketch| sketch.toggle(kind)),
            Action::RestoreBoxes => history.change(Sketch::restore_boxes),
            Action::ClearRegions => history.change(Sketch::clear_regions),
            Action::Keep(symmetry) => self.symmetry = symmetry,
            Action::Undo => history.undo(),
            Action::Redo => history.redo(),
            Action::Ask(request) => {
                advice.ask(request);
                self.sheet = None;
            }
            Action::Answered(answer) => advice.take(answer),
            Action::NextSuspect => advice.suspects_passed += 1,
            Action::TakeSuggestion => history.change(|sketch| {
                advice.suggestion.iter().flatten().for_each(|&clue| sketch.give(clue));
            }),
            Action::Show(sheet) => self.sheet = sheet,
            Action::Follow(theirs, symmetry) => {
                history.change(|sketch| *sketch = theirs);
                self.symmetry = symmetry;
            }
            Action::Linked(trouble) => self.link_trouble = Some(trouble),
        }
    }

    fn on_key(&mut self, key: Key) {
        let action = match (key, self.number_typed(key)) {
            (_, Some(number)) => return self.pen.type_in(number, self.symmetry, &mut self.history),
            (Key::Enter, _) => return self.pen.enter(&mut self.history),
            (Key::Erase, _) => return self.pen.backspace(self.symmetry, &mut self.history),
            (Key::Undo, _) => Action::Undo,
            (Key::Redo, _) => Action::Redo,
            (Key::Escape, _) if self.advice.request.is_some() => Action::Ask(None),
            (Key::Escape, _) => Action::Take(Tool::Digit),
            (Key::Letter('t' | '?'), _) => Action::Show(Some(Sheet::Tools)),
            (Key::Letter(letter), _) => match KITS.iter().find(|kit| kit.key == letter) {
                Some(kit) => Action::Take(kit.tool_after(self.pen.tool)),
                None => return,
            },
            _ => return,
        };
        self.pen.lift();
        self.act(action);
    }

    fn number_typed(&self, key: Key) -> Option<u8> {
        let sketch = self.sketch();
        match key {
            Key::Digit { number, .. } => Some(number),
            Key::Letter(_) if self.pen.tool.takes_total() => None,
            Key::Letter('.') => Some(0),
            Key::Letter(letter) => {
                let is_it = |&digit: &Digit| sketch.symbol(digit).eq_ignore_ascii_case(&letter);
                sketch.digits().find(is_it).map(|digit| digit.number() as u8)
            }
            _ => None,
        }
    }
}
