//! Sudoku, in all its shapes. Its desk, board, panel and hints also serve the variants.

pub(super) mod board;
pub(super) mod catalogue;
pub mod cells;
pub(super) mod desk;
pub(super) mod exports;
pub(super) mod extras;
mod face;
mod hint;
mod hint_view;
pub mod importer;
mod input;
mod key_sheet;
mod look;
pub(super) mod menu;
pub(super) mod panel;
mod pen;
pub mod picture;
pub(super) mod remarks;
mod review;
mod rules;
pub mod symbols;
#[cfg(test)]
mod tests;
mod walkthrough;

use loshu_engine::{Card, Imported};
use loshu_sudoku::{Colour, Digit, Rating, ShapeKind, Verdict};

use desk::Desk;
use hint::ShownHint;
use pen::Mode;

/// The game's own dialogs and screens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    /// With the shape that it offers first.
    OwnPuzzle(ShapeKind),
    Keys,
    WalkThrough,
    Review,
}

/// Why the solver has been asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Verify,
    Hint,
    /// The tutor has found nothing.
    ExplainNoHint,
    Check,
    Reveal,
}

/// What the game has to tell the player, until their next action.
#[derive(Clone, Debug, PartialEq)]
enum Notice {
    PickCellFirst,
    /// Only givens are selected.
    Given,
    /// The digit buttons don't write, because the keyboard does.
    Typing,
    Checked,
    /// The tutor has spent its budget on a proper puzzle.
    NoHint,
    /// The title and the author that came with a puzzle.
    Credit(String),
}

pub enum Action {
    Digit(Digit),
    Swatch(Colour),
    Erase,
    ToggleNotes,
    ToggleTyping,
    SetMode(Mode),
    FillNotes,
    Check,
    Solve,
    CloseHint,
    /// Steps through the hint's picture.
    ShowFrame(Option<usize>),
    /// The player is back from the hint's lesson.
    ResumeHint(ShownHint),
    Show(Option<Sheet>),

    /// With a note of what was read.
    Open(Box<Imported>, Option<String>),
    Credit(String),

    Judged(Box<Verdict>, Purpose),
    Rated(Option<Rating>),
    Hinted(Option<Box<Card>>),
}

#[derive(Default)]
pub struct Sudoku {
    desk: Desk,
    /// Of a puzzle from outside. It is found unseen, while the player plays.
    rating: Option<Rating>,
}
