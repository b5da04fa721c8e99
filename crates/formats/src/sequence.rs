//! What one grid is to the one before it: a new puzzle, its state, its pencil marks, or
//! its solution.

use std::collections::VecDeque;

use loshu_sudoku::{Cell, DigitSet, Grid, count_solutions};

use crate::block::{Block, settled};
use crate::puzzle::extends;
use crate::{Cause, Fault, Puzzle};

#[derive(Default)]
pub struct Sequence {
    pub ready: VecDeque<Result<Puzzle, Fault>>,
    /// A grid waits, because its state and notes may follow.
    held: Option<Puzzle>,
    /// A grid that is the held one's state if pencil marks follow, and else a new puzzle.
    fuller: Option<Puzzle>,
    /// The clues of the last puzzle, while its solution may still follow.
    last: Option<Grid>,
    last_was_line: bool,
    /// Under a heading like "Solutions", full grids are no puzzles.
    is_in_solutions: bool,
}

impl Sequence {
    pub fn flush(&mut self) {
        if self.held.is_some() {
            self.ready.extend(self.held.take().into_iter().chain(self.fuller.take()).map(Ok));
        }
    }

    pub fn fault(&mut self, fault: Fault) {
        self.flush();
        self.last = None;
        self.ready.push_back(Err(fault));
    }

    /// A line never waits, so a program can send one puzzle and read its answer.
    pub fn line(&mut self, puzzle: Puzzle) {
        self.flush();
        if !self.is_solution(&puzzle.clues) {
            (self.last, self.last_was_line) = (Some(puzzle.clues.clone()), true);
            self.ready.push_back(Ok(puzzle));
        }
    }

    pub fn expect_solutions(&mut self) {
        self.is_in_solutions |= self.last.is_some();
    }

    fn is_solution(&mut self, grid: &Grid) -> bool {
        self.is_in_solutions = self.is_in_solutions && grid.is_complete();
        let is_solved = |last: &mut Grid| {
            let is_full = grid.shape().cells().iter().all(|cell| grid.get(cell).is_some());
            is_full
                && last != grid
                && grid.is_complete()
                && extends(grid, last)
                && count_solutions(last, 2) == 1
        };
        self.last.take_if(is_solved).is_some() || self.is_in_solutions
    }

    pub fn block(&mut self, Block { line, digits, marks, entries }: Block) {
        let Some(marks) = marks else { return self.grid(line, digits, &entries) };
        let size = digits.shape().size();
        let notes = |cell: Cell| marks[cell.row() * size + cell.column()];
        let fits = |puzzle: &Puzzle| extends(&digits, &puzzle.clues);
        let placed = settled(&digits, &notes);
        let puzzle = match (
            self.held.take_if(|held| fits(held) && self.fuller.as_ref().is_none_or(fits)),
            &self.last,
        ) {
            (Some(held), _) => {
                held.with_entries(&self.fuller.take().map_or(placed, |state| state.clues))
            }
            (None, Some(last))
                if self.last_was_line && extends(&digits, last) && !last.filled().is_empty() =>
            {
                Puzzle { is_restated: true, ..Puzzle::new(line, last.clone()) }
                    .with_entries(&placed)
            }
            _ => Puzzle { is_pencilled: true, ..Puzzle::new(line, without(&digits, &entries)) }
                .with_entries(&digits),
        };
        self.flush();
        (self.last, self.last_was_line) = (Some(puzzle.clues.clone()), false);
        self.ready.push_back(Ok(puzzle.with_notes(&notes)));
    }

    fn grid(&mut self, line: usize, digits: Grid, entries: &[Cell]) {
        if self.is_solution(&digits) {
            return self.flush();
        }
        let mut puzzle = Puzzle::new(line, without(&digits, entries)).with_entries(&digits);
        puzzle.is_restated = self.last_was_line && self.last.as_ref() == Some(&digits);
        (self.last, self.last_was_line) = (Some(puzzle.clues.clone()), false);
        if self.fuller.is_none()
            && self.held.as_ref().is_some_and(|held| extends(&digits, &held.clues))
        {
            self.fuller = Some(puzzle);
        } else {
            self.flush();
            self.held = Some(puzzle);
        }
    }

    /// The `[State]` of an `.sdk` file.
    pub fn state(&mut self, block: Block) {
        match self.held.take() {
            Some(held) if extends(&block.digits, &held.clues) => {
                self.held = Some(held.with_entries(&block.digits))
            }
            _ => self.fault(Cause::State.at(block.line)),
        }
    }

    /// Its `[PencilMarks]`.
    pub fn notes(&mut self, notes: &[DigitSet], line: usize) {
        let size = self.held.as_ref().map_or(0, |held| held.clues.shape().size());
        match self.held.take().filter(|_| notes.len() == size * size) {
            Some(held) => {
                self.held = Some(held.with_notes(&|cell| notes[cell.row() * size + cell.column()]))
            }
            None => self.spoil(Cause::State.at(line)),
        }
    }

    /// A fault in a later section spoils the puzzle that it belongs to.
    pub fn spoil(&mut self, fault: Fault) {
        (self.held, self.fuller) = (None, None);
        self.fault(fault);
    }
}

fn without(digits: &Grid, cells: &[Cell]) -> Grid {
    let mut grid = digits.clone();
    cells.iter().for_each(|&cell| grid.set(cell, None));
    grid
}
