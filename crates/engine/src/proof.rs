//! The search for a variant's verdict, in slices. Every task that needs a solution begins with it.

use loshu_task::{Slice, Task};
use loshu_variants::{Paused, Puzzle, Search, Verdict};
use serde::{Deserialize, Serialize};

/// In guesses, as are the others. It takes about a tenth of a second.
const SLICE: u64 = 10_000;
/// Over a minute of work, and several times what the slowest published Killers take.
pub const THOROUGH: u64 = 10_000_000;
/// For a check that holds the board up. The game proves the puzzle thoroughly once it is open.
pub const BRIEF: u64 = 100_000;

#[derive(Serialize, Deserialize)]
pub struct Proof {
    puzzle: Puzzle,
    guesses_left: u64,
    paused: Option<Box<Paused>>,
}

impl Proof {
    pub fn new(puzzle: Puzzle, guesses: u64) -> Self {
        Self { puzzle, guesses_left: guesses, paused: None }
    }

    /// One slice of the task that `task` makes of a proof. After the last, `answer` has the verdict.
    pub fn advance<T: Task>(
        self,
        task: fn(Self) -> T,
        answer: fn(&Puzzle, Verdict) -> T::Answer,
    ) -> Slice<T> {
        let Self { puzzle, guesses_left, paused } = self;
        let mut search = match paused {
            Some(paused) => Search::resume(&puzzle, *paused),
            None => Search::new(&puzzle),
        };
        if let Some(verdict) = search.verdict(SLICE.min(guesses_left)) {
            return Slice::Done(answer(&puzzle, verdict));
        }
        match guesses_left.saturating_sub(SLICE) {
            0 => Slice::GaveUp,
            guesses_left => {
                let paused = Some(Box::new(search.pause()));
                Slice::Unfinished { done: 0, next: task(Self { puzzle, guesses_left, paused }) }
            }
        }
    }
}
