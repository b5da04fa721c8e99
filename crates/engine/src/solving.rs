//! Reading, solving and rating a Sudoku that comes from outside.

use loshu_sudoku::{Grid, Rating, ShapeKind, Verdict, grade, solve};
use loshu_task::{Slice, Task, Worker};
use serde::{Deserialize, Serialize};

use crate::import::{Import, import};

/// Finds whether a puzzle has no solution, one or several.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Grid);

impl Task for Solve {
    const NAME: &str = "solve";
    const WORKER: Worker = Worker::Engine;
    type Answer = Verdict;

    fn work(self) -> Slice<Self> {
        Slice::Done(solve(&self.0))
    }
}

/// Rates a puzzle. An improper one has no rating.
#[derive(Serialize, Deserialize)]
pub struct Rate(pub Grid);

/// A proper puzzle's rating and solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    /// That of its hardest step.
    pub rating: Rating,
    /// Its one solution.
    pub solution: Grid,
}

impl Task for Rate {
    const NAME: &str = "rate";
    const WORKER: Worker = Worker::Engine;
    type Answer = Option<Rated>;

    fn work(self) -> Slice<Self> {
        Slice::Done(match solve(&self.0) {
            Verdict::Unique(solution) => Some(Rated { rating: grade(&self.0).rating, solution }),
            _ => None,
        })
    }
}

/// Reads what a player has pasted, dropped or picked.
#[derive(Serialize, Deserialize)]
pub struct ReadSudoku {
    /// The text or the file, in any encoding.
    pub bytes: Vec<u8>,
    /// The shape of the puzzles that don't name their own.
    pub shape: ShapeKind,
    /// A variant is then taken as it is, however many solutions it has.
    pub is_for_editing: bool,
}

impl Task for ReadSudoku {
    const NAME: &str = "read-sudoku";
    const WORKER: Worker = Worker::Engine;
    type Answer = Import;

    fn work(self) -> Slice<Self> {
        Slice::Done(import(&self.bytes, self.shape, self.is_for_editing))
    }
}
