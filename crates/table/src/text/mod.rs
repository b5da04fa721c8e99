//! Reading a table from text, as people type it and programs write it.

mod brackets;
mod error;
mod fields;
mod layout;
mod number;

use std::cell::LazyCell;
use std::str::FromStr;

use crate::Table;
pub use error::{Flaw, ReadError};
use fields::Separator;
use layout::Layout;
pub use number::read_number;

/// The most rows or columns that are read.
pub const LARGEST_SIDE: usize = 5_000;

/// Some text, and the number of the line where it begins.
type Line<'a> = (usize, &'a str);

/// Reads a row per line, rows in brackets, or one line of rows parted by `/`. Titles, labels
/// and empty rows are passed over. Nothing else is: a cell that isn't a whole number is an
/// error, and so is whatever could be read in two ways.
impl FromStr for Table {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let lines = lines_of(text)?;
        let separator = Separator::of(&lines);
        let Layout { body, skipped_columns, first_label } = Layout::of(&lines, separator)?;
        if body.len() > LARGEST_SIDE {
            return Err(ReadError::TooLarge);
        }
        let (mut values, mut width) = (Vec::new(), None);
        let first_bars = body.first().map_or_else(Vec::new, |&(_, text)| separator.bars(text));
        for (row, &(line, text)) in (1..).zip(body) {
            let at = |column, flaw| ReadError::At { line, row, column, flaw };
            let mut fields = separator.split(text)?;
            let with_empty_ends = fields.len().saturating_sub(skipped_columns);
            while fields.pop_if(|field| field.is_empty()).is_some() {}
            let (labels, cells) = fields.split_at(skipped_columns.min(fields.len()));
            if !layout::are_labels(labels, first_label.map(|first| first + row as i64 - 1)) {
                return Err(at(1, Flaw::Labels));
            }
            for (column, cell) in (1..).zip(cells) {
                if column > 1 && separator.has_cut_thousands(cells[column - 2], cell) {
                    return Err(at(
                        column - 1,
                        Flaw::Ambiguous(format!("{},{cell}", cells[column - 2])),
                    ));
                }
                values.push(read_number(cell).map_err(|flaw| at(column, flaw))?);
            }
            let (found, expected) = (cells.len(), *width.get_or_insert(cells.len()));
            if found > LARGEST_SIDE {
                return Err(ReadError::TooLarge);
            } else if found < expected && with_empty_ends > found {
                return Err(at(found + 1, Flaw::Gap));
            } else if found != expected {
                return Err(at(found.min(expected) + 1, Flaw::Ragged { found, expected }));
            }
            let bars = separator.bars(text);
            let is_stray = |bar: &&usize| {
                bars.binary_search(bar).is_ok() != first_bars.binary_search(bar).is_ok()
            };
            if let Some(&bar) = bars.iter().chain(&first_bars).filter(is_stray).min() {
                return Err(at(bar.saturating_sub(skipped_columns).max(1), Flaw::Wall));
            }
        }
        let table =
            width.and_then(|width| Self::from_values(width, values)).ok_or(ReadError::Empty)?;
        if let Some(line) = layout::second_table(body, table.columns()) {
            return Err(ReadError::SecondTable { line });
        }
        // The form on one line is our own, and any table must read back from it.
        if text.trim().contains(['\n', '\r']) && layout::ends_in_totals(&table) {
            return Err(ReadError::Sums);
        }
        Ok(table)
    }
}

/// The lines that say something: no empty rows, rules or comments.
fn lines_of(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    if let Some(rows) = brackets::rows(text)? {
        return Ok(rows);
    }
    let is_numbers =
        |line: &&str| line.split_whitespace().all(number::is_numeric) && !line.trim().is_empty();
    let width = LazyCell::new(|| {
        let first = loshu_text::lines(text).find(is_numbers);
        first.map(|line| line.split_whitespace().take(LARGEST_SIDE).count())
    });
    // People mark a blocked cell with the sign that begins a comment.
    let is_blocked_row = |line: &str| {
        line.strip_prefix("# ").is_some_and(|rest| {
            is_numbers(&rest) && Some(line.split_whitespace().count()) == *width
        })
    };
    let says_something = |&(_, line): &Line| {
        line.contains(char::is_alphanumeric) && (!is_comment(line) || is_blocked_row(line))
            || is_unknown(line)
    };
    let numbered = (1..).zip(loshu_text::lines(text)).filter(says_something);
    // Twice the limit leaves room for any title, and is still too many rows.
    let lines: Vec<Line> = numbered.take(2 * LARGEST_SIDE).collect();
    let rows_in = |line, sign| {
        (1..).zip(str::split(line, sign)).filter(says_something).take(2 * LARGEST_SIDE).collect()
    };
    Ok(match lines[..] {
        [(_, only)] if only.contains('/') => rows_in(only, '/'),
        [(_, only)]
            if only.contains(';')
                && only.split_terminator(';').all(fields::has_several_numbers) =>
        {
            rows_in(only, ';')
        }
        _ => lines,
    })
}

/// One with words alone is kept, as a title: its `#` may head a column of row numbers.
fn is_comment(line: &str) -> bool {
    line.starts_with("# ") && line.contains(char::is_numeric) || line.starts_with("//")
}

/// A row of placeholders, like `? ? ?` or `- - -`, is no rule.
fn is_unknown(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some()
        && words.all(|word| matches!(word, "?" | "-" | "–" | "—" | "−" | "." | "_" | "*"))
}
