use loshu_game::Marks;
use loshu_sudoku::{Board, Cell, DigitSet, Grid, NoteKind, Position};
use serde::{Deserialize, Serialize};

use crate::block::settled;

/// A puzzle as it was read. It may break the rules, or have any number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it begins, counting from 1.
    pub line: usize,
    pub clues: Grid,
    /// It is the puzzle of the line before, drawn again as a grid, as forum posts do.
    pub is_restated: bool,
    /// It is a pencil-mark grid alone, where a lone digit may be a clue or a last candidate.
    pub(crate) is_pencilled: bool,
    pub(crate) marks: Option<Box<Marks>>,
}

/// What a file says of itself. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct About {
    pub title: String,
    pub author: String,
}

impl Puzzle {
    pub(crate) fn new(line: usize, clues: Grid) -> Self {
        Self { line, clues, is_restated: false, is_pencilled: false, marks: None }
    }

    /// The entries and notes that came with it.
    pub fn marks(&self) -> Marks {
        self.marks.as_deref().cloned().unwrap_or_default()
    }

    /// The digits and candidates. In a pencil-mark grid, a clue that a peer still lists is
    /// taken as a last candidate here, as HoDoKu takes it.
    pub fn position(&self) -> Position {
        let marks = self.marks();
        let board = Board::new(&self.clues, &marks);
        let listed = |cell| {
            board.digits().get(cell).map_or(board.notes(NoteKind::Candidate, cell), DigitSet::from)
        };
        match self.is_pencilled {
            true => Position::narrowed(&settled(&self.clues, &listed), listed),
            false => board.position(),
        }
    }

    pub(crate) fn with_entries(mut self, digits: &Grid) -> Self {
        let mut marks = self.marks();
        marks.apply(&Board::new(&self.clues, &marks).fill(digits));
        self.marks = Some(marks.into());
        self
    }

    pub(crate) fn with_notes(mut self, notes: &dyn Fn(Cell) -> DigitSet) -> Self {
        let mut marks = self.marks();
        marks.apply(&Board::new(&self.clues, &marks).set_notes(notes));
        self.marks = Some(marks.into());
        self
    }
}

pub(crate) fn tidy_name(text: &str) -> String {
    loshu_text::excerpt(
        text.split_whitespace().take(200).collect::<Vec<_>>().join(" ").as_str(),
        200,
    )
}

/// `grid` has every digit of `part`, and the same shape.
pub(crate) fn extends(grid: &Grid, part: &Grid) -> bool {
    part.entries().all(|entry| grid.get(entry.cell) == Some(entry.digit))
        && grid.emptied() == part.emptied()
}
