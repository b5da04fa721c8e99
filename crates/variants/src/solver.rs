//! The exact solver: prune, then guess where guesses have failed most.

use std::fmt;

use loshu_sudoku::{Cell, Digit, Grid};
use serde::{Deserialize, Serialize};

use crate::Puzzle;
use crate::digits::{self, Mask};
use crate::guesser::Guesser;
use crate::network::Network;
use crate::notes::{CELLS, Notes, per_cell};
use crate::propagator::Propagator;

/// A full grid that meets a puzzle's rules. It prints as one symbol a cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    size: usize,
    pub(crate) digits: Vec<Digit>,
}

impl Solution {
    /// The digit in a cell of the grid.
    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.row() * self.size + cell.column()]
    }

    /// Its digits on the [grid](Puzzle::grid) of the puzzle that it solves.
    pub fn on_grid_of(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = puzzle.grid();
        puzzle.cells().for_each(|cell| grid.set(cell, Some(self.digit(cell))));
        grid
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.iter().try_for_each(|digit| write!(f, "{}", digit.symbol()))
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No grid meets the rules.
    None,
    /// Exactly this one does.
    Unique(Solution),
    /// These two do, and maybe more.
    Multiple(Solution, Solution),
}

/// Searches for as long as it takes. A [`Search`] does the same in slices.
pub fn solve(puzzle: &Puzzle) -> Verdict {
    let mut search = Search::new(puzzle);
    loop {
        if let Some(verdict) = search.verdict(u64::MAX) {
            return verdict;
        }
    }
}

/// A search for solutions, which stops when its budget is spent and can be taken up again.
#[derive(Clone, Debug)]
pub struct Search {
    propagator: Propagator,
    notes: Notes,
    progress: Progress,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Progress {
    /// What is still to be tried, the latest last.
    branches: Vec<Branch>,
    found: u64,
    /// The first of those that were found.
    solutions: Vec<Solution>,
    most_kept: usize,
}

/// A [`Search`] less all that its puzzle implies, so that it can be sent elsewhere between slices.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Paused {
    progress: Progress,
    guesser: Guesser,
}

/// Settled notes, and a guess to be made in them.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Branch {
    #[serde(with = "per_cell")]
    masks: [Mask; CELLS],
    cell: Cell,
    digit: Mask,
    /// The digit is placed, or else struck.
    holds: bool,
}

impl Search {
    /// A search that has made no guess yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::keeping(2, puzzle)
    }

    fn keeping(most_kept: usize, puzzle: &Puzzle) -> Self {
        let mut propagator = Propagator::new(Network::new(puzzle));
        let mut notes = propagator.network.blank_notes();
        for (cell, &digit) in &puzzle.givens {
            notes.masks[cell.index()] = digits::of(digit);
        }
        let is_possible = propagator.settle_all(&mut notes).is_ok();
        let progress =
            Progress { branches: Vec::new(), found: 0, solutions: Vec::new(), most_kept };
        let mut search = Self { propagator, notes, progress };
        if is_possible {
            search.branch();
        }
        search
    }

    /// Keeps only how far it has come.
    pub fn pause(self) -> Paused {
        Paused { progress: self.progress, guesser: self.propagator.guesser }
    }

    /// Goes on with a search of this same puzzle. It makes the guesses that it would have made unpaused.
    pub fn resume(puzzle: &Puzzle, Paused { progress, guesser }: Paused) -> Self {
        let mut propagator = Propagator::new(Network::new(puzzle));
        propagator.guesser = guesser;
        Self { notes: propagator.network.blank_notes(), propagator, progress }
    }

    /// The number of solutions, counted no further than `limit`. `None` if `guesses` more guesses
    /// were not enough; the next call goes on from there.
    pub fn count(&mut self, limit: u64, mut guesses: u64) -> Option<u64> {
        self.count_within(limit, &mut guesses)
    }

    /// As [`Search::count`], but it looks only for a second solution.
    pub fn verdict(&mut self, guesses: u64) -> Option<Verdict> {
        self.count(2, guesses)?;
        Some(match &self.progress.solutions[..] {
            [] => Verdict::None,
            [only] => Verdict::Unique(only.clone()),
            [first, second, ..] => Verdict::Multiple(first.clone(), second.clone()),
        })
    }

    /// The first solutions of a puzzle, up to `limit`. It counts `guesses` down, and stops at none.
    pub fn list(puzzle: &Puzzle, limit: usize, guesses: &mut u64) -> Vec<Solution> {
        let mut search = Self::keeping(limit, puzzle);
        search.count_within(limit as u64, guesses);
        search.progress.solutions
    }

    /// Any one solution, if so many guesses find it.
    pub fn first(puzzle: &Puzzle, mut guesses: u64) -> Option<Solution> {
        Self::list(puzzle, 1, &mut guesses).pop()
    }

    fn count_within(&mut self, limit: u64, guesses: &mut u64) -> Option<u64> {
        while self.progress.found < limit && !self.progress.branches.is_empty() {
            *guesses = guesses.checked_sub(1)?;
            self.try_next_branch();
        }
        Some(self.progress.found.min(limit))
    }

    fn try_next_branch(&mut self) {
        let Some(Branch { masks, cell, digit, holds }) = self.progress.branches.pop() else {
            return;
        };
        let notes = &mut self.notes;
        notes.masks = masks;
        notes.changed.clear();
        let guessed = notes.keep(cell, if holds { digit } else { !digit });
        match guessed.and_then(|()| self.propagator.settle(notes)) {
            Ok(()) => self.branch(),
            Err(_) => self.propagator.guesser.blame_guess(cell, digit),
        }
    }

    /// Plans both sides of a guess in the settled notes, unless they are a solution.
    fn branch(&mut self) {
        let Propagator { guesser, network, .. } = &self.propagator;
        let Some((cell, digit)) = guesser.guess(network, &self.notes) else {
            return self.record_solution();
        };
        for holds in [false, true] {
            self.progress.branches.push(Branch { masks: self.notes.masks, cell, digit, holds });
        }
    }

    fn record_solution(&mut self) {
        let Progress { found, solutions, most_kept, .. } = &mut self.progress;
        *found += 1;
        if solutions.len() < *most_kept {
            let Network { size, cells, .. } = self.propagator.network;
            let digits = cells.iter().flat_map(|cell| digits::each(self.notes[cell]));
            solutions.push(Solution { size, digits: digits.collect() });
        }
    }
}
