//! The benchmarks' tasks for Killer and variants. Hints go through the same task as a player's do.

use std::cell::RefCell;

use loshu_engine::{Effect, FindVariantHint};
use loshu_sudoku::{Candidate, Grid, Position};
use loshu_task::{Slice, Task};
use loshu_variants::{Family, Puzzle, Search, read};

thread_local! {
    /// The puzzle that was made last, its solution, and how far its hints have led.
    static GAME: RefCell<Option<(Puzzle, Grid, Position)>> = const { RefCell::new(None) };
}

/// The solutions of a puzzle in any text form, up to two.
pub fn prove(line: &str) -> Option<u8> {
    Some(Search::new(&read(line)?.ok()?.puzzle).count(2, u64::MAX)? as u8)
}

/// Makes the puzzle of a family, a level and a seed, and answers 1.
pub fn order(line: &str) -> Option<u8> {
    let mut words = line.split(' ');
    let (name, level, seed) =
        (words.next()?, words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let family = Family::ALL.iter().find(|family| family.name() == name)?;
    let puzzle = (0..).find_map(|attempt| family.attempt(level, seed, attempt))?;
    let start = Position::new(&puzzle.grid());
    let solution = Search::first(&puzzle, u64::MAX)?.on_grid_of(&puzzle);
    GAME.set(Some((puzzle, solution, start)));
    Some(1)
}

/// Takes the next hint in that puzzle and answers 1, or answers 0 if it is solved.
pub fn hint() -> Option<u8> {
    let (puzzle, solution, position) = GAME.with_borrow(Clone::clone)?;
    if position.empty_cells().is_empty() {
        return Some(0);
    }
    let task = FindVariantHint {
        puzzle: puzzle.clone(),
        solution: solution.clone(),
        position,
        uses_notes: true,
    };
    let Slice::Done(Some(card)) = task.work() else { return None };
    let Effect::Step { place, eliminate } = card.effect else { return None };
    let mut grid = card.position.grid().clone();
    for placed in place {
        grid.set(placed.cell, Some(placed.digit));
    }
    let kept = |cell| {
        let candidates = card.position.candidates(cell).iter();
        candidates.filter(|&digit| !eliminate.contains(&Candidate::new(cell, digit))).collect()
    };
    GAME.set(Some((puzzle, solution, Position::narrowed(&grid, kept))));
    Some(1)
}
