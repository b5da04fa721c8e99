//! A puzzle as a game. Its marks and moves are those of classic Sudoku.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use loshu_game::Marks;
use loshu_sudoku::{Board, CellSet, DigitSet, Grid, NoteKind};

use crate::{Error, Kind, Position, Puzzle, Rule};

/// A puzzle with all that playing it needs worked out once. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Playable(Arc<Prepared>);

#[derive(Debug)]
struct Prepared {
    puzzle: Puzzle,
    grid: Grid,
    start: Position,
}

/// Where a board's digits go against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breaches {
    /// The filled cells that break a rule.
    pub cells: CellSet,
    /// The rules that they break, by their places in [`Puzzle::rules`].
    pub rules: Vec<usize>,
}

impl Playable {
    /// Its rules and givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0.puzzle
    }

    /// As [`Puzzle::grid`].
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// The puzzle with a player's marks. A digit is refused, and tidied from notes, by every rule
    /// that forbids a repeat.
    pub fn board<'a>(&'a self, marks: &'a Marks) -> Board<'a> {
        Board::new(&self.0.grid, marks).with_more_peers(self.0.start.network.all_peers())
    }

    /// What the digits on the board break.
    pub fn breaches(&self, board: &Board) -> Breaches {
        let position = self.with_entries(board);
        let unmet = position.unmet_clues();
        let rules = self.puzzle().rules().iter().enumerate();
        let broken = rules.filter(|&(_, rule)| unmet.iter().any(|clue| clue.rule == *rule));
        let rules = broken.map(|(index, _)| index).collect();
        Breaches { cells: position.clashes_with(&unmet), rules }
    }

    /// The cage that holds all of these cells, if it has a total.
    pub fn cage_around(&self, cells: CellSet) -> Option<&Rule> {
        cells.first()?;
        let is_summed = |rule: &&Rule| rule.kind == Kind::Cage && rule.value.is_some();
        self.puzzle().rules().iter().filter(is_summed).find(|cage| cage.area() & cells == cells)
    }

    /// The sets that a cage's empty cells can still take, by the digits and notes on the board.
    pub fn combinations(&self, board: &Board, cage: &Rule) -> Vec<DigitSet> {
        let mut position = self.with_entries(board);
        for &cell in &cage.cells {
            let noted = board.notes(NoteKind::Candidate, cell);
            if !noted.is_empty() {
                position.keep(cell, noted);
            }
        }
        position.combinations(cage)
    }

    /// What these cells add up to, if each is filled or lies in a cage that they hold whole.
    pub fn total(&self, board: &Board, cells: CellSet) -> Option<u32> {
        let (mut left, mut total) = (cells, 0);
        for cage in self.puzzle().rules().iter().filter(|rule| rule.kind == Kind::Cage) {
            if let Some(value) = cage.value.filter(|_| cage.area() & left == cage.area()) {
                left -= cage.area();
                total += value;
            }
        }
        let number = |cell| Some(board.digits().get(cell)?.number() as u32);
        Some(total + left.iter().map(number).sum::<Option<u32>>()?)
    }

    fn with_entries(&self, board: &Board) -> Position {
        let mut position = self.0.start.clone();
        let entries = board.digits().entries().filter(|entry| !board.is_clue(entry.cell));
        entries.for_each(|entry| position.place(entry));
        position
    }
}

impl From<Puzzle> for Playable {
    fn from(puzzle: Puzzle) -> Self {
        let (grid, start) = (puzzle.grid(), Position::new(&puzzle));
        Self(Arc::new(Prepared { puzzle, grid, start }))
    }
}

impl PartialEq for Playable {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.puzzle() == other.puzzle()
    }
}

impl fmt::Display for Playable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle().fmt(f)
    }
}

impl FromStr for Playable {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse::<Puzzle>().map(Self::from)
    }
}

impl loshu_game::Puzzle for Playable {
    const KIND: &'static str = "variants";

    fn is_solved(&self, marks: &Marks) -> bool {
        let board = self.board(marks);
        board.digits().is_complete() && self.breaches(&board).cells.is_empty()
    }

    fn describe(&self, marks: &Marks) -> String {
        let board = self.board(marks);
        let symbol = |cell| board.digits().get(cell).map_or('.', |digit| digit.symbol());
        self.puzzle().cells().map(symbol).collect()
    }
}
