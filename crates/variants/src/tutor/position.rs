//! A puzzle part solved, with full notes.

use std::sync::Arc;

use loshu_sudoku::{self as classic, Candidate, Cell, CellSet, Digit, DigitSet, Grid};

use super::Step;
use super::group::Group;
use crate::constraints::Constraint;
use crate::digits::{self, Mask};
use crate::network::{Clue, Network};
use crate::notes::{Notes, Pruned};
use crate::{Puzzle, Rule};

/// The digits placed so far, and the candidates of the other cells.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) network: Arc<Network>,
    /// A filled cell has its digit alone.
    pub(crate) notes: Notes,
    pub(crate) empty: CellSet,
}

impl Position {
    /// The givens, and in each other cell the digits that no cell which it must differ from holds.
    pub fn new(puzzle: &Puzzle) -> Self {
        let network = Arc::new(Network::new(puzzle));
        let mut position = Self { notes: network.blank_notes(), empty: network.cells, network };
        for (&cell, &digit) in &puzzle.givens {
            position.place(Candidate::new(cell, digit));
        }
        position
    }

    /// The digit placed in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        digits::each(self.notes[cell]).next().filter(|_| self.filled().contains(cell))
    }

    /// Empty for a filled cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        digits::each(if self.empty.contains(cell) { self.notes[cell] } else { 0 }).collect()
    }

    /// Fills a cell, and strikes its digit from the cells that must differ from it.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.notes.masks[cell.index()] = digits::of(digit);
        self.empty.remove(cell);
        for peer in self.network.peers(cell) {
            self.eliminate(Candidate::new(peer, digit));
        }
    }

    /// Strikes a candidate of an empty cell.
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        if self.empty.contains(cell) {
            self.notes.masks[cell.index()] &= !digits::of(digit);
        }
    }

    /// Does what a step proves.
    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.eliminate(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    /// The filled cells that break a rule: two that must differ, or those of a clue that they
    /// leave no way to meet. It looks neither at candidates nor at the solution.
    pub fn clashes(&self) -> CellSet {
        self.clashes_with(&self.unmet_clues())
    }

    /// The same, for a caller that has the [unmet clues](Self::unmet_clues) already.
    pub(crate) fn clashes_with(&self, unmet: &[&Clue]) -> CellSet {
        let filled = self.filled();
        let twins = |cell| self.notes.places(self.network.peers(cell) & filled, self.notes[cell]);
        let unmet = unmet.iter().map(|clue| clue.constraint.cells() & filled);
        filled.iter().map(twins).chain(unmet).fold(CellSet::EMPTY, |all, cells| all | cells)
    }

    pub(crate) fn unmet_clues(&self) -> Vec<&Clue> {
        let mut entries = self.network.blank_notes();
        for cell in self.filled() {
            entries.masks[cell.index()] = self.notes[cell];
        }
        let is_unmet = |clue: &&Clue| {
            clue.constraint.prune_alone(&self.network, &mut entries.clone()).is_err()
        };
        self.network.clues.iter().filter(is_unmet).collect()
    }

    /// Strikes all but these candidates of an empty cell.
    pub(crate) fn keep(&mut self, cell: Cell, digits: DigitSet) {
        for digit in (self.candidates(cell) - digits).iter() {
            self.eliminate(Candidate::new(cell, digit));
        }
    }

    /// The sets that the empty cells of a cage with a total, or of a renban line, can still take.
    /// There are none for any other rule.
    pub fn combinations(&self, rule: &Rule) -> Vec<DigitSet> {
        let clue = self.network.clues.iter().find(|clue| clue.rule == *rule);
        let Some(Constraint::OneOf(whole)) = clue.map(|clue| &clue.constraint) else {
            return Vec::new();
        };
        Group::fitting(whole, self)
            .sets
            .into_iter()
            .map(|set| digits::each(set).collect())
            .collect()
    }

    /// The same digits and candidates on a classic grid of this size.
    pub(crate) fn on(&self, grid: &Grid) -> classic::Position {
        let mut grid = grid.clone();
        for cell in self.filled() {
            grid.set(cell, self.digit(cell));
        }
        classic::Position::narrowed(&grid, |cell| self.candidates(cell))
    }

    /// The total of the digits that are placed in `cells`.
    pub(crate) fn placed_total(&self, cells: CellSet) -> i32 {
        (cells - self.empty).iter().map(|cell| digits::lowest(self.notes[cell])).sum()
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.network.cells - self.empty
    }

    pub(crate) fn places(&self, cells: CellSet, digits: Mask) -> CellSet {
        self.notes.places(cells & self.empty, digits)
    }

    /// The candidates among `digits` that `cells` still have.
    pub(crate) fn present(&self, cells: CellSet, digits: Mask) -> Vec<Candidate> {
        let of_cell =
            |cell| digits::each(self.notes[cell] & digits).map(move |it| Candidate::new(cell, it));
        (cells & self.empty).iter().flat_map(of_cell).collect()
    }

    /// The candidates that `prune` would strike, if there are any.
    pub(crate) fn struck_by(
        &self,
        prune: impl FnOnce(&mut Notes) -> Pruned,
    ) -> Option<Vec<Candidate>> {
        let mut notes = self.notes.clone();
        prune(&mut notes).ok()?;
        let changed: CellSet = notes.changed.iter().copied().collect();
        some(changed.iter().flat_map(|cell| self.present(cell.into(), !notes[cell])).collect())
    }
}

pub fn some(candidates: Vec<Candidate>) -> Option<Vec<Candidate>> {
    (!candidates.is_empty()).then_some(candidates)
}
