//! New 9×9 puzzles. The tutor fills each by sound steps alone, so each has exactly one solution.

mod cages;
mod marks;

use loshu_game::{Random, random_stream};
use loshu_sudoku::{Candidate, Cell, Digit, Level};
use rand::seq::{IteratorRandom, SliceRandom};

use crate::{Kind, Position, Puzzle, Rule, Search, Solution, Tutor};

const SIZE: usize = 9;
const GUESSES_TO_FILL: u64 = 2000;
/// A puzzle that the tutor can finish takes the solver few guesses.
const GUESSES_TO_PROVE: u64 = 100;
/// A Novice keeps enough givens to start from.
const NOVICE_GIVENS: usize = 22;

/// The rules that puzzles can be made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Cages that cover the grid, with givens only for a Novice.
    Killer,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// Some of the white and black dots.
    Kropki,
    /// Some greater-than signs.
    GreaterThan,
    /// Some even and odd cells.
    EvenOdd,
    /// No digit repeats a knight's move away.
    AntiKnight,
    /// Four windows.
    Windoku,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::GreaterThan,
        Self::EvenOdd,
        Self::AntiKnight,
        Self::Windoku,
    ];

    /// The lower-case name used in the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::GreaterThan => "greater-than",
            Self::EvenOdd => "even-odd",
            Self::AntiKnight => "anti-knight",
            Self::Windoku => "windoku",
        }
    }

    /// The family that has all of a puzzle's rules, whatever its size.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let family = |rule: &Rule| match rule.kind {
            Kind::Cage => Some(Self::Killer),
            Kind::Thermo => Some(Self::Thermo),
            Kind::Arrow => Some(Self::Arrow),
            Kind::WhiteDot | Kind::BlackDot | Kind::AllWhiteDots | Kind::AllBlackDots => {
                Some(Self::Kropki)
            }
            Kind::GreaterThan => Some(Self::GreaterThan),
            Kind::Even | Kind::Odd => Some(Self::EvenOdd),
            Kind::AntiKnight => Some(Self::AntiKnight),
            Kind::Windoku => Some(Self::Windoku),
            _ => None,
        };
        let first = family(puzzle.rules().first()?)?;
        puzzle.rules().iter().all(|rule| family(rule) == Some(first)).then_some(first)
    }

    /// The levels that it can be made at, the easiest first.
    pub fn levels(self) -> &'static [Level] {
        &[Level::Novice, Level::Medium, Level::Hard, Level::Expert]
    }

    /// One try at a puzzle, with bounded work. Count `attempt` up from 0 until one succeeds; the same
    /// arguments give the same puzzle. No try succeeds at a level that the family lacks.
    pub fn attempt(self, level: Level, seed: u64, attempt: u64) -> Option<Puzzle> {
        self.levels().contains(&level).then_some(())?;
        let random = &mut random_stream(seed, attempt);
        let mut puzzle = Puzzle::new(SIZE).ok()?;
        match self {
            Self::AntiKnight => puzzle.add(Rule::new(Kind::AntiKnight, [], None)).ok()?,
            Self::Windoku => puzzle.add(Rule::new(Kind::Windoku, [], None)).ok()?,
            _ => {}
        }
        let solution = random_solution(&puzzle, random)?;
        let rules = match self {
            Self::Killer => cages::lay(&solution, level, random)?,
            Self::Thermo => marks::thermometers(&solution, random),
            Self::Arrow => marks::arrows(&solution, random),
            Self::Kropki => marks::dots(&solution, random),
            Self::GreaterThan => marks::signs(&solution, random),
            Self::EvenOdd => marks::parities(&solution, random),
            Self::AntiKnight | Self::Windoku => Vec::new(),
        };
        rules.into_iter().try_for_each(|rule| puzzle.add(rule)).ok()?;
        if self == Self::Killer && level > Level::Novice && !is_plainly_unique(&puzzle) {
            return None;
        }
        let tutor = Tutor::new(&puzzle, &solution);
        match (self, level) {
            (Self::Killer, Level::Novice) => add_givens(&mut puzzle, &solution, &tutor, random)?,
            (Self::Killer, _) => {}
            _ => carve(&mut puzzle, &solution, &tutor, level, random),
        }
        let is_at_level = tutor.level_from(start_of(&puzzle, &tutor), level) == Ok(level);
        (is_at_level && needs_its_rules(&puzzle)).then_some(puzzle)
    }
}

/// Digits are scattered at random, and the solver finishes the grid if it can.
fn random_solution(puzzle: &Puzzle, random: &mut Random) -> Option<Solution> {
    // These two rules leave so few grids that more digits would seldom be part of one.
    let scattered = if puzzle.rules().is_empty() { 18 } else { 7 };
    let (mut seeded, mut position) = (puzzle.clone(), Position::new(puzzle));
    for cell in shuffled_cells(random).into_iter().take(scattered) {
        let digit: Digit = position.candidates(cell).iter().choose(random)?;
        position.place(Candidate::new(cell, digit));
        seeded.givens.insert(cell, digit);
    }
    Search::first(&seeded, GUESSES_TO_FILL)
}

fn shuffled_cells(random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<_> = crate::puzzle::cells(SIZE).collect();
    cells.shuffle(random);
    cells
}

/// `tutor` was made before the puzzle had givens.
fn start_of(puzzle: &Puzzle, tutor: &Tutor) -> Position {
    let mut position = tutor.start();
    for (&cell, &digit) in &puzzle.givens {
        position.place(Candidate::new(cell, digit));
    }
    position
}

fn is_plainly_unique(puzzle: &Puzzle) -> bool {
    Search::new(puzzle).count(2, GUESSES_TO_PROVE) == Some(1)
}

fn needs_its_rules(puzzle: &Puzzle) -> bool {
    let mut bare = puzzle.clone();
    bare.rules.clear();
    Search::new(&bare).count(2, GUESSES_TO_FILL) == Some(2)
}

/// Gives a digit wherever a Novice would be stuck.
fn add_givens(
    puzzle: &mut Puzzle,
    solution: &Solution,
    tutor: &Tutor,
    random: &mut Random,
) -> Option<()> {
    while let Err(left) = tutor.level_from(start_of(puzzle, tutor), Level::Novice) {
        let cell = left.iter().choose(random)?;
        puzzle.givens.insert(cell, solution.digit(cell));
    }
    Some(())
}

/// From the full grid, takes away each digit that the steps of `level` can do without.
fn carve(
    puzzle: &mut Puzzle,
    solution: &Solution,
    tutor: &Tutor,
    level: Level,
    random: &mut Random,
) {
    puzzle.givens = puzzle.cells().map(|cell| (cell, solution.digit(cell))).collect();
    for cell in shuffled_cells(random) {
        if level == Level::Novice && puzzle.givens.len() == NOVICE_GIVENS {
            break;
        }
        puzzle.givens.remove(&cell);
        // The solver says no much sooner than the tutor does.
        if !is_plainly_unique(puzzle) || tutor.level_from(start_of(puzzle, tutor), level).is_err() {
            puzzle.givens.insert(cell, solution.digit(cell));
        }
    }
}
