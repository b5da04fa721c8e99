//! From presses and keys to moves.

use loshu_sudoku::{CellSet, Digit, NoteKind};

use super::cells::cell_at;
use super::desk::{Desk, Gridded, board, play};
use super::pen::{Mode, finished_at};
use super::{Action, Notice, Sheet, symbols};
use crate::components::GridEvent;
use crate::platform::feedback::Cue;
use crate::platform::keys::Key;
use crate::play::{Command, Turn};
use crate::store::Settings;

impl Desk {
    pub fn on_grid<G: Gridded>(&mut self, event: GridEvent, turn: &mut Turn<G>) {
        let (selected, settings) = (self.pen.selection, turn.settings);
        match event {
            // The first arrow key only shows the cursor.
            GridEvent::Step(_) if selected.is_empty() => {
                self.pen.selection = (*self.pen.cursor.get_or_insert_default()).into();
            }
            GridEvent::Press(spot) | GridEvent::Step(spot) => {
                self.pen.select(cell_at(spot), cell_at(spot).into(), settings);
            }
            GridEvent::Drag(spot) => {
                self.pen.select(cell_at(spot), selected | cell_at(spot).into(), settings);
            }
            GridEvent::Toggle(spot) => {
                let cell = CellSet::from(cell_at(spot));
                self.pen.select(cell_at(spot), (selected | cell) - (selected & cell), settings);
            }
            // A tap, unlike a press, is never the start of a pinch or a drag.
            GridEvent::Tap | GridEvent::Key(Key::Enter) => {
                if let Some(digit) = self.pen.followed.filter(|_| settings.digit_first) {
                    self.write(digit, false, turn);
                }
            }
            GridEvent::Key(key) => self.on_key(key, turn),
        }
    }

    fn on_key<G: Gridded>(&mut self, key: Key, turn: &mut Turn<G>) {
        if let Some((digit, is_shifted)) = turn.respelling.and_then(|its| symbols::typed(key, its))
        {
            return self.write(digit, is_shifted, turn);
        }
        // Where letters are digits, they take the place of their shortcuts.
        if let Key::Letter(letter) = key
            && turn.respelling.is_none()
            && let Some(digit) = Digit::from_symbol(letter)
            && G::clues(turn.round.puzzle()).shape().digits().contains(digit)
        {
            return self.write(digit, letter.is_uppercase(), turn);
        }
        match key {
            Key::Digit { number: 1.., .. } if turn.respelling.is_some() => {}
            Key::Digit { number, shifted } => match Digit::new(number.into()) {
                Some(digit) => self.write(digit, shifted, turn),
                None => self.on_action(Action::Erase, turn),
            },
            Key::Erase => self.on_action(Action::Erase, turn),
            Key::Letter('n') => self.pen.toggle_notes(),
            Key::Letter('z') => self.pen.mode = Mode::Digit,
            Key::Letter('c') => self.pen.mode = Mode::Note(NoteKind::Candidate),
            Key::Letter('x') => self.take_tool(Mode::Note(NoteKind::Corner), turn),
            Key::Letter('v') => self.take_tool(Mode::PaintCells, turn),
            Key::Letter('b') => self.take_tool(Mode::PaintNotes, turn),
            Key::Letter('f') => self.on_action(Action::FillNotes, turn),
            Key::Letter('m') => turn.command(Command::SetBookmark),
            Key::Letter('r') => turn.command(Command::GoToBookmark),
            Key::Letter('?') => self.sheet = Some(Sheet::Keys),
            Key::Escape if self.hint.is_some() => self.hint = None,
            Key::Escape => {
                self.pen.selection = CellSet::EMPTY;
                self.pen.followed = None;
            }
            _ => {}
        }
    }

    /// A mode that the twelve buttons can't show brings out the tools.
    fn take_tool<G: Gridded>(&mut self, mode: Mode, turn: &mut Turn<G>) {
        self.pen.mode = mode;
        if !turn.settings.show_tools {
            turn.change_settings(Settings { show_tools: true, ..turn.settings });
        }
    }

    /// Where the button can't write, it marks its digit on the board.
    pub(super) fn on_digit_button<G: Gridded>(&mut self, digit: Digit, turn: &mut Turn<G>) {
        let Settings { typing, digit_first, .. } = turn.settings;
        let obstacle = self.obstacle(turn);
        if obstacle.is_none() && !typing && !digit_first {
            return self.write(digit, false, turn);
        }
        self.pen.toggle_followed(digit);
        self.notice = match obstacle {
            _ if digit_first => None,
            None => Some(Notice::Typing),
            // Whoever has made a move knows how, and meant to mark the digit.
            Some(_) if turn.round.game().is_started() => None,
            obstacle => obstacle,
        };
    }

    /// Why the pen can't write where it is.
    fn obstacle<G: Gridded>(&self, turn: &Turn<G>) -> Option<Notice> {
        if self.pen.selection.is_empty() {
            return Some(Notice::PickCellFirst);
        }
        (!self.pen.can_write(&board(turn))).then_some(Notice::Given)
    }

    pub(super) fn erase<G: Gridded>(&mut self, turn: &mut Turn<G>) {
        let moves_before = turn.round.game().moves_made();
        play(turn, |board| self.pen.erase(board));
        // A given's colour can be erased.
        if turn.round.game().moves_made() == moves_before {
            self.notice = self.obstacle(turn).filter(|obstacle| *obstacle == Notice::Given);
        }
    }

    fn write<G: Gridded>(&mut self, digit: Digit, is_shifted: bool, turn: &mut Turn<G>) {
        let settings = turn.settings;
        self.notice = self.obstacle(turn);
        if self.notice.is_some() {
            return;
        }
        let held = |turn: &Turn<G>, cell| board(turn).digits().get(cell) == Some(digit);
        let target = self.pen.only_cell().filter(|&cell| !held(turn, cell));
        play(turn, |board| self.pen.write(board, digit, is_shifted, settings));
        if let Some(cell) = target.filter(|&cell| held(turn, cell)) {
            self.pen.finished = finished_at(&board(turn), cell);
        }
        if self.pen.refusal.is_some() {
            turn.round.cue(Cue::Refused);
        } else if !self.pen.finished.is_empty() {
            turn.round.cue(Cue::Finished);
        }
    }
}
