//! From the bytes that a player brought to one puzzle, a collection, or a fault.

use std::fmt::Write;
use std::io::BufReader;

use loshu_formats::{About, Cause, Fault, Format, Puzzle, Reader, Symbols};
use loshu_sudoku::{Grid, ShapeKind, Verdict, solve};
use loshu_text::Stream;
use loshu_words::Message;
use serde::{Deserialize, Serialize};

use crate::{list_import, variant_import};

pub const MOST_FAULTS_LISTED: usize = 20;
/// In bytes: room for all that the longest list or document may hold.
pub const LARGEST_COLLECTION: usize = 32 << 20;
/// In bytes: how much is decoded at a time.
const PIECE: usize = 1 << 16;

/// What a file or a paste turned out to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Import {
    /// Exactly one puzzle.
    Puzzle(Box<Imported>),
    /// Two or more.
    Collection(Collection),
    /// Exactly one Killer or variant puzzle.
    Variant {
        /// In Loshu's own form.
        text: String,
        /// Why it may not be worth playing.
        warning: Option<Message>,
    },
    /// Why a Killer or variant puzzle can't be played.
    Refused(Message),
    /// The first fault, where at most one puzzle could be read.
    Failed(Fault),
    /// It has no puzzle, and nothing that was meant as one.
    Blank,
    /// It has too long a line, or too many puzzles.
    TooLarge,
}

/// One puzzle, which may be improper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// The digits that were given.
    pub clues: Grid,
    /// In their link form.
    pub marks: String,
    /// Whether it has one solution.
    pub verdict: Verdict,
    /// The file's title and author.
    pub about: About,
    /// How it was written down.
    pub format: Format,
    /// The symbols that it was written in.
    pub symbols: Symbols,
}

/// The puzzles of a file, in the form in which they are stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// It may be empty.
    pub title: String,
    /// It may be empty.
    pub author: String,
    /// A line for each puzzle: its text form, a space, and any marks in their link form.
    pub puzzles: String,
    /// How many records were left out.
    pub unread: usize,
    /// Why, for the first few of them.
    pub faults: Vec<Fault>,
    /// Those of the file's last puzzle, which its others are taken to share.
    #[serde(default)]
    pub symbols: Symbols,
    /// For a series, a line for each of its puzzles, as [`loshu_collection::Label`] prints.
    #[serde(default)]
    pub labels: String,
    /// In place of `faults`, for a series or a list with variants.
    #[serde(default)]
    pub other_faults: Vec<Message>,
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

#[derive(Default)]
struct Reading {
    collection: Collection,
    count: usize,
    last: Option<Puzzle>,
    about: About,
}

/// `shape` holds for each puzzle of its size that doesn't name its own. Other sizes are told.
pub fn import(bytes: &[u8], shape: ShapeKind, is_for_editing: bool) -> Import {
    if let Some(import) =
        list_import::import(bytes, shape).or_else(|| variant_import::import(bytes, is_for_editing))
    {
        return import;
    }
    let Some(mut reading) = read(bytes, shape) else { return Import::TooLarge };
    // A chosen shape may hide another: a jigsaw has a classic puzzle's size, and a 4×4 has as
    // many cells as a row of a 16×16.
    if reading.count == 0
        && shape != ShapeKind::Classic
        && let Some(plain) = read(bytes, ShapeKind::Classic)
        && plain.count > plain.collection.unread
    {
        reading = plain;
    }
    let Reading { mut collection, count, last, about } = reading;
    if count > 1 {
        collection.symbols = last.as_ref().map(|last| last.symbols).unwrap_or_default();
        if let Some(last) = last
            && let Some((clues, marks)) = crate::retold::one_puzzle(&collection, &last)
        {
            let verdict = solve(&clues);
            let Puzzle { format, symbols, .. } = last;
            return Import::Puzzle(Box::new(Imported {
                clues,
                marks,
                verdict,
                about,
                format,
                symbols,
            }));
        }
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
        (None, Some(puzzle)) => Import::Puzzle(Box::new(Imported {
            marks: puzzle.marks().to_string(),
            verdict: solve(&puzzle.clues),
            clues: puzzle.clues,
            about,
            format: puzzle.format,
            symbols: puzzle.symbols,
        })),
    }
}

/// `None` for a file past a limit.
fn read(bytes: &[u8], shape: ShapeKind) -> Option<Reading> {
    let mut reader = Reader::new(shape).with_any_size().with_any_symbols();
    let mut reading = Reading::default();
    for text in Stream::new(BufReader::with_capacity(PIECE, bytes)) {
        reader.read(&text.ok()?);
        reading.take_from(&mut reader)?;
    }
    reader.finish();
    reading.take_from(&mut reader)?;
    reading.about = reader.about().clone();
    Some(reading)
}

impl Reading {
    /// `None` once there are too many puzzles.
    fn take_from(&mut self, reader: &mut Reader) -> Option<()> {
        for record in reader {
            match record {
                Ok(puzzle) => self.add_puzzle(puzzle),
                Err(fault) => self.add_fault(fault),
            }
        }
        (self.collection.puzzles.len() <= LARGEST_COLLECTION).then_some(())
    }

    /// A puzzle that is drawn again takes the place of its line.
    fn add_puzzle(&mut self, puzzle: Puzzle) {
        let lines = &mut self.collection.puzzles;
        if puzzle.is_restated {
            let last_start = lines.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1);
            lines.truncate(last_start);
        } else {
            self.count += 1;
        }
        let _ = writeln!(lines, "{} {}", puzzle.clues, puzzle.marks());
        self.last = Some(puzzle);
    }

    fn add_fault(&mut self, fault: Fault) {
        self.collection.unread += 1;
        if self.collection.faults.len() < MOST_FAULTS_LISTED {
            self.collection.faults.push(fault);
        }
    }
}
