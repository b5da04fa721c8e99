//! From the bytes that a player brought to one puzzle, a collection, or a fault.

use std::fmt::Write;
use std::io::BufReader;

use loshu_formats::{About, Cause, Fault, Puzzle, Reader};
use loshu_sudoku::{Grid, ShapeKind, Verdict, solve};
use loshu_text::Stream;
use serde::{Deserialize, Serialize};

const MOST_FAULTS_LISTED: usize = 20;
/// In bytes: some 770,000 classic puzzles.
const LARGEST_COLLECTION: usize = 64_000_000;
/// Text that is no puzzle of the shape asked for is tried as these, whose sizes differ.
const TOLD_BY_SIZE: [ShapeKind; 5] =
    [ShapeKind::Classic, ShapeKind::Four, ShapeKind::Six, ShapeKind::Sixteen, ShapeKind::Latin];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Import {
    Puzzle(Box<Imported>),
    Collection(Collection),
    Failed(Fault),
    Blank,
    /// It has too long a line, or too many puzzles.
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub clues: Grid,
    /// In their link form.
    pub marks: String,
    pub verdict: Verdict,
    pub about: About,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub title: String,
    pub author: String,
    /// A line for each puzzle: its text form, a space, and any marks in their link form.
    pub puzzles: String,
    /// How many records were left out, and the first few of them.
    pub unread: usize,
    pub faults: Vec<Fault>,
}

impl Collection {
    /// Where each puzzle's entry begins.
    pub fn starts(&self) -> Vec<usize> {
        let ends = self.puzzles.match_indices('\n').map(|(end, _)| end + 1);
        [0].into_iter().chain(ends).filter(|&start| start < self.puzzles.len()).collect()
    }

    /// The clues and the marks of the entry at one of the [starts](Self::starts).
    pub fn entry(&self, start: usize) -> (&str, &str) {
        self.puzzles[start..]
            .lines()
            .next()
            .and_then(|line| line.split_once(' '))
            .unwrap_or_default()
    }
}

struct Reading {
    collection: Collection,
    count: usize,
    last: Option<Puzzle>,
    about: About,
}

pub fn import(bytes: &[u8], shape: ShapeKind) -> Import {
    let Some(mut reading) = read(bytes, shape) else { return Import::TooLarge };
    if reading.count == 0 {
        let start = &bytes[..bytes.len().min(1 << 16)];
        let fits = |&other: &ShapeKind| {
            read(start, other).is_some_and(|trial| trial.count > trial.collection.unread)
        };
        reading = TOLD_BY_SIZE
            .into_iter()
            .find(fits)
            .and_then(|other| read(bytes, other))
            .unwrap_or(reading);
    }
    let Reading { mut collection, count, last, about } = reading;
    if count > 1 {
        return Import::Collection(Collection {
            title: about.title,
            author: about.author,
            ..collection
        });
    }
    // Words round a single puzzle are somebody's remarks.
    collection.faults.retain(|fault| count == 0 || fault.cause != Cause::NoPuzzle);
    match (collection.faults.into_iter().next(), last) {
        (Some(fault), _) => Import::Failed(fault),
        (None, None) => Import::Blank,
        (None, Some(puzzle)) => {
            let (marks, verdict) = (puzzle.marks().to_string(), solve(&puzzle.clues));
            Import::Puzzle(Box::new(Imported { clues: puzzle.clues, marks, verdict, about }))
        }
    }
}

fn read(bytes: &[u8], shape: ShapeKind) -> Option<Reading> {
    let mut reader = Reader::new(shape);
    let mut reading = Reading {
        collection: Collection::default(),
        count: 0,
        last: None,
        about: About::default(),
    };
    for text in Stream::new(BufReader::with_capacity(1 << 16, bytes)) {
        reader.read(&text.ok()?);
        reader.by_ref().for_each(|record| reading.add(record));
        (reading.collection.puzzles.len() <= LARGEST_COLLECTION).then_some(())?;
    }
    reader.finish();
    reading.about = reader.about().clone();
    reader.for_each(|record| reading.add(record));
    Some(reading)
}

impl Reading {
    fn add(&mut self, record: Result<Puzzle, Fault>) {
        let lines = &mut self.collection.puzzles;
        match record {
            Ok(puzzle) => {
                if puzzle.is_restated {
                    lines.truncate(
                        lines.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1),
                    );
                }
                self.count += usize::from(!puzzle.is_restated);
                let _ = writeln!(lines, "{} {}", puzzle.clues, puzzle.marks());
                self.last = Some(puzzle);
            }
            Err(fault) => {
                self.collection.unread += 1;
                self.collection
                    .faults
                    .extend(Some(fault).filter(|_| self.collection.unread <= MOST_FAULTS_LISTED));
            }
        }
    }
}
