//! The tasks of Killer and variant Sudoku. They answer in classic Sudoku's types, on the puzzle's
//! [grid](Puzzle::grid), so that the page draws both alike.

use loshu_sudoku::{Grid, Level, Position, Verdict as GridVerdict};
use loshu_task::{Slice, Task, Worker};
use loshu_variants::{Family, Hint, Puzzle, Search, Told, Tutor, Verdict};
use serde::{Deserialize, Serialize};

use crate::proof::{BRIEF, Proof, THOROUGH};
use crate::teaching::{self, Card, Effect};

/// Every family and level is met within a small part of it.
const MOST_ATTEMPTS: u64 = 20_000;

pub fn card(Told { position, explanation, story, step, needs_candidates, .. }: Told) -> Card {
    Card {
        position,
        explanation,
        story,
        technique: Some(step.technique.name().to_owned()),
        effect: Effect::Step { place: step.place, eliminate: step.eliminate },
        needs_candidates,
    }
}

/// Finds whether a puzzle has no solution, one or several.
#[derive(Serialize, Deserialize)]
pub struct SolveVariant(Proof);

impl SolveVariant {
    /// The task from its first guess.
    pub fn new(puzzle: Puzzle) -> Self {
        Self(Proof::new(puzzle, THOROUGH))
    }

    /// The same, but it gives up after about a second.
    pub fn briefly(puzzle: Puzzle) -> Self {
        Self(Proof::new(puzzle, BRIEF))
    }
}

impl Task for SolveVariant {
    const NAME: &str = "solve-variant";
    const WORKER: Worker = Worker::Engine;
    type Answer = GridVerdict;

    fn work(self) -> Slice<Self> {
        self.0.advance(Self, |puzzle, verdict| match verdict {
            Verdict::Unique(only) => GridVerdict::Unique(only.on_grid_of(puzzle)),
            Verdict::Multiple(first, second) => {
                GridVerdict::Multiple(first.on_grid_of(puzzle), second.on_grid_of(puzzle))
            }
            _ => GridVerdict::None,
        })
    }
}

/// Finds a proper puzzle's level and solution.
#[derive(Serialize, Deserialize)]
pub struct GradeVariant(Proof);

impl GradeVariant {
    /// The task from its first guess.
    pub fn new(puzzle: Puzzle) -> Self {
        Self(Proof::new(puzzle, THOROUGH))
    }
}

impl Task for GradeVariant {
    const NAME: &str = "grade-variant";
    const WORKER: Worker = Worker::Engine;
    type Answer = Option<(Level, Grid)>;

    fn work(self) -> Slice<Self> {
        let slice = self.0.advance(Self, |puzzle, verdict| {
            let Verdict::Unique(solution) = verdict else { return None };
            let hardest = Tutor::new(puzzle, &solution).hardest();
            let level = hardest.map_or(Level::Novice, |technique| technique.level());
            Some((level, solution.on_grid_of(puzzle)))
        });
        match slice {
            // A booklet leaves such a puzzle out, and goes on to the next.
            Slice::GaveUp => Slice::Done(None),
            other => other,
        }
    }
}

/// Makes the puzzle that a family, a level and a seed give. Its progress is the attempts made.
#[derive(Serialize, Deserialize)]
pub struct MakeVariant {
    family: String,
    level: Level,
    seed: u64,
    attempts_made: u64,
}

impl MakeVariant {
    /// The task from its first attempt.
    pub fn new(family: Family, level: Level, seed: u64) -> Self {
        Self { family: family.name().to_owned(), level, seed, attempts_made: 0 }
    }
}

impl Task for MakeVariant {
    const NAME: &str = "make-variant";
    const WORKER: Worker = Worker::Engine;
    type Answer = Puzzle;

    fn work(self) -> Slice<Self> {
        let family = Family::ALL.iter().find(|family| family.name() == self.family);
        let Some(family) = family.filter(|_| self.attempts_made < MOST_ATTEMPTS) else {
            return Slice::GaveUp;
        };
        let done = self.attempts_made + 1;
        match family.attempt(self.level, self.seed, self.attempts_made) {
            Some(puzzle) => Slice::Done(puzzle),
            None => Slice::Unfinished { done, next: Self { attempts_made: done, ..self } },
        }
    }
}

/// Finds the player's first mistake, or else the easiest step, in a proper puzzle.
#[derive(Serialize, Deserialize)]
pub struct FindVariantHint {
    /// The rules and the givens.
    pub puzzle: Puzzle,
    /// Its one solution, as [`SolveVariant`] gave it.
    pub solution: Grid,
    /// What the player knows.
    pub position: Position,
    /// Whether the player has written any candidates.
    pub uses_notes: bool,
}

/// `None` if the grid doesn't solve the puzzle.
fn tutor_of(puzzle: &Puzzle, solution: &Grid) -> Option<Tutor> {
    let mut filled = puzzle.clone();
    solution.entries().try_for_each(|entry| filled.give(entry)).ok()?;
    let Verdict::Unique(solution) = Search::new(&filled).verdict(0)? else { return None };
    Some(Tutor::new(puzzle, &solution))
}

impl Task for FindVariantHint {
    const NAME: &str = "variant-hint";
    const WORKER: Worker = Worker::Engine;
    type Answer = Option<Card>;

    fn work(self) -> Slice<Self> {
        let tutor = tutor_of(&self.puzzle, &self.solution);
        Slice::Done(tutor.and_then(|tutor| tutor.hint(&self.position)).map(|hint| match hint {
            Hint::Mistake(mistake) => teaching::mistake_card(mistake, &self.position),
            Hint::Step(told) => {
                let needs_candidates = told.needs_candidates || self.uses_notes;
                Card { needs_candidates, ..card(*told) }
            }
        }))
    }
}

/// Finds every step from the givens to the solution. An improper puzzle has none.
#[derive(Serialize, Deserialize)]
pub struct WalkThroughVariant(Proof);

impl WalkThroughVariant {
    /// The task from its first guess.
    pub fn new(puzzle: Puzzle) -> Self {
        Self(Proof::new(puzzle, THOROUGH))
    }
}

impl Task for WalkThroughVariant {
    const NAME: &str = "variant-walk-through";
    const WORKER: Worker = Worker::Engine;
    type Answer = Vec<Card>;

    fn work(self) -> Slice<Self> {
        self.0.advance(Self, |puzzle, verdict| {
            let Verdict::Unique(solution) = verdict else { return Vec::new() };
            Tutor::new(puzzle, &solution).walk_through().map(card).collect()
        })
    }
}
