//! Which lines and columns are the table, and which are its titles and labels.

use super::fields::Separator;
use super::number::{is_numeric, read_number};
use super::{Flaw, Line, ReadError};
use crate::{Spot, Table};

/// What people call a column of row numbers.
const INDEX_NAMES: [&str; 9] = ["", "#", "№", "n", "no", "id", "index", "row", "строка"];

const TOTALS: [&str; 6] = ["total", "totals", "sum", "итого", "всего", "сумма"];

pub struct Layout<'a> {
    pub body: &'a [Line<'a>],
    /// The margin and the labels on the left.
    pub skipped_columns: usize,
    /// The first row's number, where the last of those columns counts the rows.
    pub first_label: Option<i64>,
}

impl<'a> Layout<'a> {
    pub fn of(lines: &'a [Line<'a>], separator: Separator) -> Result<Self, ReadError> {
        let cells_of = |&(_, line): &Line<'a>| {
            let mut cells = separator.split(line).unwrap_or_default();
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            cells
        };
        // The middle row of numbers shows how wide a row is.
        let numeric: Vec<_> =
            lines.iter().filter(|(_, line)| line.contains(|c: char| c.is_ascii_digit())).collect();
        let middle = cells_of(numeric.get(numeric.len() / 2).ok_or(ReadError::Empty)?);
        let width = middle.len();
        // Like `N = 3` or `Answer: 38 22`, unless the rows themselves are written so.
        let is_statement = |cells: &[&str]| {
            cells.first().is_some_and(|first| is_label(first))
                && cells.iter().any(|cell| cell.ends_with(':') || cell.contains('='))
        };
        let is_remark = |line: &Line<'a>| !is_statement(&middle) && is_statement(&cells_of(line));
        let start = lines
            .iter()
            .take_while(|line| is_remark(line) || is_prose(&cells_of(line), width))
            .take_while(|line| !holds_row(&cells_of(line), width))
            .count();
        let is_footnote = |line: &&Line<'a>| {
            let cells = cells_of(line);
            is_remark(line)
                || cells.len() != width && is_prose(&cells, width) && !is_numeric(cells[0])
        };
        let (titles, rest) = lines.split_at(start);
        let mut body = &rest[..rest.len() - rest.iter().rev().take_while(is_footnote).count()];
        let mut rows: Vec<Vec<&str>> = body.iter().take(5).map(cells_of).collect();
        if rows.len() > 1 && states_size(&rows[0], body.len() - 1, rows[1].len()) {
            (body, _) = (&body[1..], rows.remove(0));
        }
        let blanks = |row: &Vec<&str>| row.iter().take_while(|cell| cell.is_empty()).count();
        let margin = rows.iter().map(blanks).min().ok_or(ReadError::Empty)?;
        let mut header = titles.last().map(cells_of);
        if rows.len() > 2 && is_numbered(&rows, margin) {
            (body, header) = (&body[1..], Some(vec![""; rows[1].len()]));
            rows.remove(0);
        }

        let column =
            |index: usize| rows.iter().map(move |row| row.get(index).copied().unwrap_or(""));
        let is_words = |&index: &usize| column(index).all(is_label);
        let words = (margin..width.saturating_sub(1)).take_while(is_words).count()
            * usize::from(rows.len() > 1);
        let counting = counts_from(column(margin + words))
            .filter(|_| rows.len() > 1 && margin + words + 1 < width);
        let corner = match &header {
            Some(header) if header.len() + 1 == width && width > 2 => Some(String::new()),
            Some(header) if header.len() == width => {
                header.get(margin).map(|name| name.to_lowercase())
            }
            _ => None,
        };
        let mut names = header
            .iter()
            .flatten()
            .copied()
            .chain(body.last().map(cells_of).and_then(|row| row.get(margin).copied()));
        if let Some(name) =
            names.find(|name| TOTALS.contains(&&*name.trim_end_matches(':').to_lowercase()))
        {
            return Err(ReadError::Totals(name.to_owned()));
        }
        // A sign that follows the count, and no other number, sets it apart.
        let is_listed = |&(_, line): &Line| {
            let rest = line.trim().trim_start_matches(char::is_numeric).trim_start();
            rest.chars()
                .next()
                .is_some_and(|sign| ".):|".contains(sign) && rest.matches(sign).count() == 1)
        };
        let first_label = match corner {
            _ if width > 2 && body.iter().take(5).all(is_listed) => counting,
            // "Row 1", "Row 2" between spaces.
            _ if words > 0 => {
                counting.filter(|_| column(margin).all(|word| word == rows[0][margin]))
            }
            Some(name) if INDEX_NAMES.contains(&&*name) || name.contains(['\\', '/']) => counting,
            Some(_) if counting.is_some() && rows.len() > 2 => {
                return Err(ReadError::At {
                    line: body[0].0,
                    row: 1,
                    column: 1,
                    flaw: Flaw::Labels,
                });
            }
            _ => None,
        };
        Ok(Self {
            body,
            skipped_columns: margin + words + usize::from(first_label.is_some()),
            first_label,
        })
    }
}

/// A row's cells left of the table hold no number, but for the row's own.
pub fn are_labels(cells: &[&str], row_number: Option<i64>) -> bool {
    match (cells.split_last(), row_number) {
        (Some((last, words)), Some(expected)) => {
            row_number_in(last) == Some(expected) && are_labels(words, None)
        }
        _ => cells.iter().all(|cell| cell.is_empty() || is_label(cell)),
    }
}

/// Whether the last cell of every row, or of every column, is the sum of the others. In
/// smaller or emptier tables that happens by chance.
pub fn ends_in_totals(table: &Table) -> bool {
    let adds_up = |lines: usize, length: usize, spot: fn(usize, usize) -> Spot| {
        let is_total = |line| {
            let parts = (0..length - 1).map(|place| i128::from(table[spot(line, place)]));
            let total = i128::from(table[spot(line, length - 1)]);
            total != 0
                && parts.clone().sum::<i128>() == total
                && parts.filter(|&part| part != 0).count() > 2
        };
        lines > 2 && (0..lines).all(is_total)
    };
    adds_up(table.rows(), table.columns(), Spot::new)
        || adds_up(table.columns(), table.rows(), |column, row| Spot::new(row, column))
}

/// The line where the second square begins, if the rows fall apart into whole squares.
pub fn second_table(body: &[Line], width: usize) -> Option<usize> {
    let mut blocks = body.chunk_by(|above, below| above.0 + 1 == below.0);
    let are_squares = width > 1 && blocks.clone().all(|block| block.len() == width);
    blocks.nth(1).filter(|_| are_squares).map(|block| block[0].0)
}

/// A whole row of numbers among words, unless they count the columns.
fn holds_row(cells: &[&str], width: usize) -> bool {
    let is_row = |run: &[&str]| run.len() == width && counts_from(run.iter().copied()).is_none();
    width > 2 && cells.split(|cell| !is_numeric(cell)).any(is_row)
}

/// Not `(17)`, `5 kg` or `NaN`, which stand for numbers.
fn is_label(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && !is_gap(cell)
}

fn is_gap(cell: &str) -> bool {
    ["nan", "n/a", "#n/a", "null", "none", "inf"].iter().any(|gap| cell.eq_ignore_ascii_case(gap))
}

/// Mostly words. A line as wide as the table needs more of them, or it is a row with a slip.
fn is_prose(cells: &[&str], width: usize) -> bool {
    // Cells like `5 kg` that fill a row are numbers with a unit.
    let begins_as_number =
        |cell: &str| is_numeric(cell) || cells.len() == width && cell.starts_with(char::is_numeric);
    let numbers = cells.iter().filter(|cell| begins_as_number(cell)).count();
    let words = cells
        .iter()
        .filter(|cell| !begins_as_number(cell) && cell.contains(char::is_alphabetic))
        .count();
    let begins_with_number = cells.first().is_some_and(|cell| is_numeric(cell));
    let has_long_word =
        cells.iter().any(|cell| cell.chars().filter(|c| c.is_alphabetic()).count() > 3);
    let is_slip = cells.len() == width && (words == 1 || begins_with_number || !has_long_word);
    words > 0
        && (numbers == 0 || words >= numbers && !is_slip)
        && !cells.iter().any(|cell| is_gap(cell))
}

/// A first line of just N, or of the rows and columns, as programming exercises have it.
fn states_size(cells: &[&str], rows: usize, columns: usize) -> bool {
    let stated: Vec<_> = cells.iter().map(|cell| cell.parse().ok()).collect();
    cells.len() != columns
        && (stated == [Some(rows), Some(columns)] || stated == [Some(rows)] && rows == columns)
}

/// The first row counts the columns, the first column counts the rows, and the corner
/// holds no number.
fn is_numbered(rows: &[Vec<&str>], margin: usize) -> bool {
    let (top, width) = (&rows[0], rows[1].len());
    let corner = top.get(margin).copied().unwrap_or("");
    let skipped = if top.len() + 1 == width { margin } else { margin + 1 };
    (top.len() + 1 == width || top.len() == width && !is_numeric(corner))
        && counts_from(top.iter().copied().skip(skipped)).is_some()
        && counts_from(rows[1..].iter().map(|row| row.get(margin).copied().unwrap_or(""))).is_some()
}

/// 0 or 1, where the cells count up from it.
fn counts_from<'a>(mut cells: impl Iterator<Item = &'a str>) -> Option<i64> {
    let first = row_number_in(cells.next()?).filter(|first| (0..=1).contains(first))?;
    cells
        .zip(first + 1..)
        .all(|(cell, expected)| row_number_in(cell) == Some(expected))
        .then_some(first)
}

fn row_number_in(cell: &str) -> Option<i64> {
    read_number(cell.trim_end_matches([')', ':'])).ok()
}
