//! Writes `data/variants.txt`: the Killer lessons' positions and puzzles, and an example for each
//! introduction. The same code finds the same material.

use std::fmt::Write;

use loshu_course::{INTRODUCTIONS, Introduction, KILLER_LESSONS, KillerLesson};
use loshu_game::{Random, random_stream};
use loshu_sudoku::{Candidate, Cell, Digit, Level};
use loshu_variants::{
    Family, Kind, Position, Puzzle, Rule, Search, Solution, Technique, Told, Tutor, Verdict, solve,
};
use rand::seq::{IteratorRandom, SliceRandom};

/// A drill asks for no more strikes than this.
const MOST_STRUCK: usize = 4;
/// A sample keeps enough givens for a first try at its rule.
const FEWEST_GIVENS: usize = 18;

fn main() -> std::io::Result<()> {
    let mut lines = String::new();
    let mut add = |name: &str, part: &str, (steps, puzzle): (usize, Puzzle)| {
        println!("{name} {part}");
        writeln!(lines, "{name} {part} {steps} {puzzle}").expect("a string takes any text");
    };
    for (lesson, level) in KILLER_LESSONS.iter().zip([Level::Novice, Level::Medium, Level::Hard]) {
        let name = lesson.name();
        let mut puzzles = generated(Family::Killer, level.max(Level::Medium), name);
        let examples =
            puzzles.find_map(|puzzle| examples(lesson, &puzzle)).expect("there is no last puzzle");
        examples.into_iter().for_each(|example| add(name, "idea", example));
        for (index, &technique) in lesson.drilled.iter().enumerate() {
            // The first drills stay within one house, and the last ones reach over several.
            let is_wanted = |told: &Told| {
                is_plain(told)
                    && (technique != Technique::SingleInnie
                        || (told.explanation.focus.len() > 9) == (index > 2))
            };
            let drill = puzzles.find_map(|puzzle| moment(&puzzle, technique, &is_wanted));
            add(name, "drill", drill.expect("there is no last puzzle"));
        }
        let whole = generated(Family::Killer, level, "whole").find(|puzzle| {
            let tutor = tutor_of(puzzle);
            let is_taught = |it| lesson.techniques.contains(&it) || it == Technique::CageCandidates;
            tutor.steps().any(|step| step.technique == lesson.techniques[0])
                && tutor.hardest().is_some_and(is_taught)
        });
        add(name, "puzzle", (0, whole.expect("there is no last puzzle")));
    }
    for introduction in INTRODUCTIONS {
        add(introduction.name(), "idea", example(introduction));
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/variants.txt"), lines)
}

fn seed_of(name: &str) -> u64 {
    name.bytes().map(u64::from).sum()
}

fn generated(family: Family, level: Level, name: &str) -> impl Iterator<Item = Puzzle> + use<> {
    let seed = seed_of(name);
    (0..).filter_map(move |attempt| family.attempt(level, seed, attempt))
}

fn tutor_of(puzzle: &Puzzle) -> Tutor {
    let Verdict::Unique(solution) = solve(puzzle) else { panic!("{puzzle} is not proper") };
    Tutor::new(puzzle, &solution)
}

fn says(told: &Told, words: &str) -> bool {
    told.story.frames.iter().any(|frame| frame.text.clone().in_english().contains(words))
}

/// Few cells, few strikes, and no list of sets to wade through.
fn is_plain(told: &Told) -> bool {
    let is_short =
        told.explanation.sentence.clone().in_english().len() < 520 && told.story.frames.len() <= 10;
    let has_few_cells = told.story.labels.len() <= 6 && told.explanation.focus.len() <= 18;
    is_short
        && has_few_cells
        && told.step.eliminate.len() <= MOST_STRUCK
        && !says(told, "Go through")
}

/// The first moment of the tutor's own path at which the technique's first step `is_wanted`.
fn moment(
    puzzle: &Puzzle,
    technique: Technique,
    is_wanted: &dyn Fn(&Told) -> bool,
) -> Option<(usize, Puzzle)> {
    let (tutor, mut position) = (tutor_of(puzzle), Position::new(puzzle));
    let steps = tutor.steps().position(|step| {
        let is_due = step.technique == technique
            || (technique.level() >= Level::Hard && step.technique.level() >= Level::Hard)
            || matches!(
                technique,
                Technique::Rule(_) | Technique::LastCell | Technique::SingleInnie
            );
        let first =
            is_due.then(|| tutor.instances(technique, &position).into_iter().next()).flatten();
        let is_found = first.is_some_and(|first| is_wanted(&tutor.tell(&position, &first)));
        position.apply(&step);
        is_found
    })?;
    Some((steps, puzzle.clone()))
}

/// A cage with one combination; an innie and then an outie; and otherwise any plain step.
fn examples(lesson: &KillerLesson, puzzle: &Puzzle) -> Option<Vec<(usize, Puzzle)>> {
    let example = |(index, &technique): (usize, &Technique)| {
        moment(puzzle, technique, &|told| match technique {
            Technique::Combinations => says(told, "just one way") && told.story.labels.len() == 2,
            Technique::CageCandidates => is_plain(told) && says(told, "is out"),
            Technique::SingleInnie => {
                is_plain(told)
                    && told.story.labels.len() == 1
                    && told.explanation.focus.len() == 9
                    && says(told, ["innie", "outie"][index])
            }
            _ => is_plain(told),
        })
    };
    lesson.techniques.iter().enumerate().map(example).collect()
}

fn example(introduction: &Introduction) -> (usize, Puzzle) {
    let (name, technique) = (introduction.name(), introduction.techniques[0]);
    let mut puzzles: Box<dyn Iterator<Item = Puzzle>> =
        match (introduction.family, introduction.kinds) {
            (Some(family), _) => Box::new(generated(family, Level::Novice, name)),
            (None, []) => Box::new(generated(Family::Killer, technique.level(), name)),
            (None, kinds) => Box::new((0..).filter_map(move |attempt| {
                sample(kinds, &mut random_stream(seed_of(name), attempt))
            })),
        };
    let is_wanted = |told: &Told| match introduction.kinds.first() {
        None => is_plain(told) && says(told, "1 to 9") == (technique == Technique::Difference),
        Some(Kind::AntiKnight) => !told.needs_candidates && says(told, "knight"),
        Some(Kind::AntiKing) => !told.needs_candidates && says(told, "corner"),
        Some(Kind::Windoku | Kind::ExtraRegion) => {
            !told.needs_candidates && says(told, "extra region")
        }
        Some(Kind::FallingDiagonal) => !told.needs_candidates && says(told, "diagonal"),
        Some(Kind::GreaterThan) => says(told, "chain"),
        Some(_) => told.explanation.sentence.clone().in_english().len() < 340,
    };
    puzzles
        .find_map(|puzzle| moment(&puzzle, technique, &is_wanted))
        .expect("there is no last puzzle")
}

/// The rules of a sample that hold before its digits are known.
fn layout(kind: Kind) -> &'static str {
    match kind {
        Kind::AntiKing => ";anti-king",
        Kind::NonConsecutive => ";non-consecutive",
        Kind::FallingDiagonal => ";falling-diagonal;rising-diagonal",
        Kind::ExtraRegion => {
            ";extra-region:r2c2r2c3r2c4r3c2r3c3r3c4r4c2r4c3r4c4;extra-region:r6c6r6c7r6c8r7c6r7c7r7c8r8c6r8c7r8c8"
        }
        Kind::Whisper => {
            ";whisper:r2c2r2c3r2c4r3c5;whisper:r4c2r5c2r6c3r7c3;whisper:r3c7r4c7r5c8r6c8;whisper:r7c5r8c6r8c7r8c8"
        }
        Kind::Renban => {
            ";renban:r2c2r2c3r2c4;renban:r4c2r5c2r6c3r7c3;renban:r3c7r4c7r5c8r6c8\
             ;renban:r8c6r8c7r8c8;renban:r4c5r5c5r6c5"
        }
        Kind::Palindrome => {
            ";palindrome:r1c4r2c4r3c3r4c2r4c1;palindrome:r6c9r6c8r7c7r8c6r9c6;palindrome:r2c6r3c6r3c7r4c7r4c8"
        }
        _ => "",
    }
}

/// The clues of a sample that are read off its digits.
fn clues(kind: Kind, solution: &Solution) -> Vec<Rule> {
    let number = |cell: &Cell| solution.digit(*cell).number() as u32;
    let cells = || (0..81).map(|index| Cell::new(index / 9, index % 9));
    let pairs = (0..9).flat_map(|line| {
        (0..8).flat_map(move |at| {
            [
                [Cell::new(line, at), Cell::new(line, at + 1)],
                [Cell::new(at, line), Cell::new(at + 1, line)],
            ]
        })
    });
    let total = |cells: &[Cell]| Some(cells.iter().map(number).sum());
    let marks = pairs.filter_map(|pair| match (kind, number(&pair[0]), number(&pair[1])) {
        (Kind::Xv, a, b) if matches!(a + b, 5 | 10) => Some(Rule::new(kind, pair, Some(a + b))),
        (Kind::AllBlackDots, a, b) if a == 2 * b || b == 2 * a => {
            Some(Rule::new(Kind::BlackDot, pair, None))
        }
        (Kind::AllWhiteDots, a, b) if a.abs_diff(b) == 1 && a + b > 3 => {
            Some(Rule::new(Kind::WhiteDot, pair, None))
        }
        _ => None,
    });
    let mut rules: Vec<_> = marks.collect();
    match kind {
        Kind::AllXv | Kind::AllWhiteDots | Kind::AllBlackDots => {
            rules.push(Rule::new(kind, [], None))
        }
        Kind::Sandwich => rules.extend((0..18).map(|line| {
            let line: Vec<_> =
                cells().filter(|cell| cell.row() == line || cell.column() + 9 == line).collect();
            let filling =
                total(line.split(|cell| matches!(number(cell), 1 | 9)).nth(1).unwrap_or_default());
            Rule::new(kind, line, filling)
        })),
        Kind::LittleKiller => rules.extend([1, 2, 3, 13, 14, 15].map(|sum| {
            let line: Vec<_> = cells().filter(|cell| cell.row() + cell.column() == sum).collect();
            Rule::new(kind, line.clone(), total(&line))
        })),
        Kind::Without => rules.extend(
            cells().step_by(4).map(|cell| Rule::new(kind, [cell], Some(number(&cell) % 9 + 1))),
        ),
        _ => {}
    }
    rules
}

/// A Novice puzzle with rules that have no generator, which its givens alone don't decide.
fn sample(kinds: &[Kind], random: &mut Random) -> Option<Puzzle> {
    let mut puzzle: Puzzle = format!("variant:9{}", layout(kinds[0])).parse().ok()?;
    let mut cells: Vec<_> = puzzle.cells().collect();
    cells.shuffle(random);
    let scattered = if puzzle.rules().is_empty() { 12 } else { 5 };
    let seeds = cells[..scattered]
        .iter()
        .filter_map(|&cell| Some(Candidate::new(cell, Digit::new((1..=9).choose(random)?)?)));
    let solution = Search::list(&with_givens(&puzzle, seeds)?, 1, &mut 5000).pop()?;
    kinds
        .iter()
        .flat_map(|&kind| clues(kind, &solution))
        .try_for_each(|rule| puzzle.add(rule))
        .ok()?;
    let given = |puzzle: &Puzzle, cells: &[Cell]| {
        with_givens(puzzle, cells.iter().map(|&it| Candidate::new(it, solution.digit(it))))
    };
    for cell in cells.clone() {
        let fewer: Vec<_> = cells.iter().copied().filter(|&it| it != cell).collect();
        let carved = given(&puzzle, &fewer)?;
        let is_easy = || {
            Tutor::new(&carved, &solution)
                .steps()
                .all(|step| step.technique.level() == Level::Novice)
        };
        if fewer.len() >= FEWEST_GIVENS && matches!(solve(&carved), Verdict::Unique(_)) && is_easy()
        {
            cells = fewer;
        }
    }
    matches!(solve(&given(&Puzzle::new(9).ok()?, &cells)?), Verdict::Multiple(..))
        .then(|| given(&puzzle, &cells))?
}

fn with_givens(puzzle: &Puzzle, mut givens: impl Iterator<Item = Candidate>) -> Option<Puzzle> {
    let mut puzzle = puzzle.clone();
    givens.try_for_each(|given| puzzle.give(given)).ok()?;
    Some(puzzle)
}
