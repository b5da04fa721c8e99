//! A dated series of puzzles: a file with a date, a puzzle, a title and an author to a row.
//! It is CSV as a spreadsheet saves it, or JSON. A puzzle stays text here, so a series can hold any kind.
//!
//! ```
//! let series = loshu_series::read(b"Puzzle;Date\r\n1,2/3,4;05.01.2027\r\n5,6/7,8;soon\r\n")?;
//! assert_eq!(series.rows[0].day.to_string(), "2027-01-05");
//! assert_eq!(series.rows[0].puzzle, "1,2/3,4");
//! assert!(series.faults[0].to_string().starts_with("line 3: “soon” is not a date"));
//! # Ok::<(), loshu_series::Fault>(())
//! ```

#![warn(missing_docs)]

mod columns;
mod dates;
mod fault;
mod json;
mod rows;
mod table;
mod write;

use loshu_game::Day;
use loshu_words::Message;

pub use dates::{days_from, parse_day};
pub use fault::{Fault, Place};
pub use write::{to_csv, to_json};

/// In bytes. A larger file is refused.
pub const LARGEST_FILE: usize = 4 << 20;

/// One day's puzzle. A cell that the file leaves out is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Where the file has it.
    pub place: Place,
    /// The day on which it appears.
    pub day: Day,
    /// Its text, which is neither empty nor checked.
    pub puzzle: String,
    /// What it is called.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// How hard it is said to be, in the file's own word and in lower case.
    pub level: String,
}

/// What a file holds. A bad row spoils no other day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The good rows, in the order of their days. No day comes twice.
    pub rows: Vec<Row>,
    /// What is wrong with the others, in the order of the file.
    pub faults: Vec<Fault>,
}

/// Reads a file in any usual encoding. It is an error if the file is no series at all.
pub fn read(bytes: &[u8]) -> Result<Series, Fault> {
    if bytes.len() > LARGEST_FILE {
        return Err(Fault::of_file(Message::series_too_large(LARGEST_FILE >> 20)));
    }
    if loshu_text::is_spreadsheet(bytes) {
        return Err(Fault::of_file(Message::series_is_workbook()));
    }
    let text = loshu_text::decode(bytes);
    let text = loshu_text::lines(&text).map(without_remark).collect::<Vec<_>>().join("\n");
    let records = match text.trim_start().chars().next() {
        None => Vec::new(),
        Some('[' | '{') => json::records(&text)?,
        // Some servers answer any address with their front page.
        Some('<') => return Err(Fault::of_file(Message::series_is_web_page())),
        Some(_) => table::records(&text)?,
    };
    if records.is_empty() {
        return Err(Fault::of_file(Message::series_is_empty()));
    }
    Ok(rows::check(records))
}

/// A comment, or a fence that was copied with the text, leaves an empty line, so the others keep their numbers.
fn without_remark(line: &str) -> &str {
    if ["//", "```"].iter().any(|start| line.trim_start().starts_with(start)) { "" } else { line }
}
