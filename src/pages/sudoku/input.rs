//! From presses and keys to moves.

use loshu_sudoku::{Cell, CellSet, Colour, Digit, NoteKind};
use loshu_table::Spot;

use super::{Notice, Sheet, SudokuPage};
use crate::components::GridEvent;
use crate::pages::PageProps;
use crate::platform::keys::Key;
use crate::session::SessionEvent;
use crate::settings::Settings;

/// What a digit does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Digit,
    Note(NoteKind),
    /// Digits 1 to 4 are the colours.
    PaintCells,
    PaintNotes,
}

/// Where and how the player is about to write. It is no part of the saved game.
#[derive(Default)]
pub struct Pen {
    pub cursor: Option<Cell>,
    pub selection: CellSet,
    pub mode: Mode,
    pub colour: Colour,
    /// A digit picked on the panel: it is marked on the board, and in digit-first entry it
    /// is what a tap writes.
    pub followed: Option<Digit>,
    /// The digit just tried, and the cells where it already stands.
    pub refused: Option<(Digit, CellSet)>,
}

impl Pen {
    pub fn toggle_notes(&mut self) {
        self.mode = if matches!(self.mode, Mode::Note(_)) {
            Mode::Digit
        } else {
            Mode::Note(NoteKind::Candidate)
        };
    }
}

impl SudokuPage {
    pub(super) fn on_grid(&mut self, event: GridEvent, props: &PageProps) {
        let digit_first = props.settings.digit_first;
        let selection = self.pen.selection;
        let mut select = |spot: Spot, change: fn(CellSet, CellSet) -> CellSet| {
            let cell = Cell::new(spot.row, spot.column);
            (self.pen.cursor, self.pen.selection) = (Some(cell), change(selection, cell.into()));
            self.pen.followed = self.pen.followed.filter(|_| digit_first);
        };
        match event {
            // The first arrow key only shows the cursor.
            GridEvent::Step(_) if selection.is_empty() => {
                self.pen.selection = (*self.pen.cursor.get_or_insert_default()).into();
            }
            GridEvent::Press(spot) | GridEvent::Step(spot) => select(spot, |_, cell| cell),
            GridEvent::Drag(spot) => select(spot, |all, cell| all | cell),
            GridEvent::Toggle(spot) => select(spot, |all, cell| (all | cell) - (all & cell)),
            // A tap, unlike a press, is never the start of a pinch or a drag.
            GridEvent::Tap | GridEvent::Key(Key::Enter) => {
                if let Some(digit) = self.pen.followed.filter(|_| digit_first) {
                    self.write(digit, false, props);
                }
            }
            GridEvent::Key(key) => self.on_key(key, props),
        }
    }

    fn on_key(&mut self, key: Key, props: &PageProps) {
        // Where letters are digits, they take the place of their shortcuts.
        if let Key::Letter(letter) = key
            && let Some(digit) =
                Digit::from_symbol(letter).filter(|&digit| self.kind().digits().contains(digit))
        {
            return self.write(digit, letter.is_uppercase(), props);
        }
        match key {
            Key::Digit { number, shifted } => match Digit::new(number.into()) {
                Some(digit) => self.write(digit, shifted, props),
                None => self.erase(),
            },
            Key::Erase => self.erase(),
            Key::Letter('n') => self.pen.toggle_notes(),
            Key::Letter('z') => self.pen.mode = Mode::Digit,
            Key::Letter('c') => self.pen.mode = Mode::Note(NoteKind::Candidate),
            Key::Letter('x') => self.take_tool(Mode::Note(NoteKind::Corner), props),
            Key::Letter('v') => self.take_tool(Mode::PaintCells, props),
            Key::Letter('b') => self.take_tool(Mode::PaintNotes, props),
            Key::Letter('f') => self.session.play(self.board().fill_notes()),
            Key::Letter('h') => self.tap_hint(props),
            Key::Letter('m') => self.on_session(SessionEvent::SetBookmark),
            Key::Letter('r') => self.session.handle(SessionEvent::ToBookmark),
            Key::Letter('?') => self.sheet = Some(Sheet::Keys),
            Key::Escape if self.hint.is_some() => self.hint = None,
            Key::Escape => (self.pen.selection, self.pen.followed) = (CellSet::EMPTY, None),
            _ => self.session.handle_key(key),
        }
    }

    /// A mode that the twelve buttons can't show brings out the tools.
    fn take_tool(&mut self, mode: Mode, props: &PageProps) {
        self.pen.mode = mode;
        if !props.settings.show_tools {
            props.on_settings.emit(Settings { show_tools: true, ..props.settings });
        }
    }

    /// Where the button can't write, it marks its digit on the board.
    pub(super) fn on_digit_button(&mut self, digit: Digit, props: &PageProps) {
        let Settings { typing, digit_first, .. } = props.settings;
        let can_write = self
            .pen
            .selection
            .iter()
            .any(|cell| !self.board().is_clue(cell) || self.pen.mode == Mode::PaintCells);
        if can_write && !typing && !digit_first {
            return self.write(digit, false, props);
        }
        self.pen.followed = Some(digit).filter(|_| self.pen.followed != Some(digit));
        if self.pen.selection.is_empty() && !digit_first && !self.session.game().is_started() {
            self.notice = Some(Notice::PickCellFirst);
        }
    }

    pub(super) fn on_swatch(&mut self, colour: Colour) {
        self.pen.colour = colour;
        if self.pen.mode != Mode::PaintNotes {
            self.session.play(self.board().paint(self.pen.selection, colour));
        }
    }

    fn write(&mut self, digit: Digit, shifted: bool, props: &PageProps) {
        let (board, cells, settings) = (self.board(), self.pen.selection, props.settings);
        let Some(first) = cells.first() else { return self.notice = Some(Notice::PickCellFirst) };
        let digits = self.kind().digits();
        let attempt = match (self.pen.mode, shifted) {
            (Mode::PaintCells, _) | (Mode::PaintNotes, true) => {
                return Colour::ALL
                    .get(if digits.contains(digit) {
                        digits.rank(digit)
                    } else {
                        digit.number() - 1
                    })
                    .into_iter()
                    .for_each(|&colour| self.on_swatch(colour));
            }
            _ if !digits.contains(digit) => return,
            (Mode::PaintNotes, _) => {
                return self.session.play(board.paint_notes(cells, digit, self.pen.colour));
            }
            (Mode::Note(kind), _) => board.toggle_notes(kind, cells, digit),
            (Mode::Digit, false) if cells.len() == 1 => {
                board.enter(first, digit, !settings.keep_notes)
            }
            (Mode::Digit, _) => board.toggle_notes(NoteKind::Candidate, cells, digit),
        };
        self.pen.followed = self.pen.followed.filter(|_| settings.digit_first);
        self.pen.refused = Some((digit, attempt.clashes)).filter(|_| !attempt.clashes.is_empty());
        self.session.play(if settings.allow_clashes {
            attempt.regardless
        } else {
            attempt.careful
        });
    }

    pub(super) fn erase(&mut self) {
        let (board, cells) = (self.board(), self.pen.selection);
        let is_painting = matches!(self.pen.mode, Mode::PaintCells | Mode::PaintNotes);
        self.session.play(if is_painting {
            board.erase_colours(cells)
        } else {
            board.erase(cells)
        });
    }
}
