//! Rows gathered into grids. A grid with a row too many or too few is a fault as a whole,
//! so that the rows of two grids are never taken for one.

use crate::block::{Block, read};
use crate::dialect::Dialect;
use crate::row::Row;
use crate::{Cause, Fault};

/// The rows since the last grid ended.
#[derive(Default)]
pub struct Run {
    rows: Vec<Row>,
    /// After how many rows the first gap came. A grid's gaps are evenly spaced.
    spacing: Option<usize>,
    rules_in_gap: usize,
}

impl Run {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn is_in_grid(&self, size: usize) -> bool {
        self.rows.last().is_some_and(|row| row.cells.len() == size)
    }

    /// Dashes or stars alone are an empty row only in a grid that marks empty cells so.
    pub fn takes_as_rule(&mut self, row: &Row) -> bool {
        let mark = |row: &Row| {
            row.cells
                .first()
                .filter(|mark| !row.has_digits() && matches!(&***mark, "-" | "*" | "_"))
                .cloned()
        };
        if row.has_digits() && !self.rows.iter().any(Row::has_digits) {
            self.rows.retain(|earlier| mark(earlier).is_none_or(|mark| row.cells.contains(&mark)));
        }
        let uses = |mark: &String| self.rows.iter().any(|earlier| earlier.cells.contains(mark));
        mark(row).is_some_and(|mark| !self.is_empty() && !uses(&mark))
    }

    /// Returns a grid's rows when so many follow it that it can't have been a row too long.
    pub fn push(&mut self, row: Row, size: usize) -> Option<Vec<Row>> {
        self.rules_in_gap = 0;
        if self.rows.len() < size
            || !row.is_empty()
            || self.rows.iter().rev().take(size).any(|row| !row.is_empty())
        {
            self.rows.push(row);
        }
        if self.rows.len() <= 100 * size {
            return None;
        }
        let is_parted = are_parted(&self.rows[..99 * size], size);
        Some(self.rows.drain(..size + usize::from(is_parted)).take(size).collect())
    }

    /// Whether a blank line or a rule here ends the run.
    pub fn ends_at_gap(&mut self, is_rule: bool, dialect: &Dialect) -> bool {
        let band = dialect.kind.box_size().map_or(1, |(rows, _)| rows);
        let is_over_grid =
            self.rows.len() == 1 && is_rule || self.rows.len() == band + 1 && band > 1;
        if is_over_grid
            && self.spacing.is_none()
            && is_heading(&self.rows[0], dialect)
            && (self.rows.len() > 1 || is_ruler(&self.rows[0], dialect))
        {
            self.rows.remove(0);
        }
        let count = self.rows.len();
        self.rules_in_gap += usize::from(is_rule);
        let is_even = match self.spacing {
            Some(spacing) => count.is_multiple_of(spacing),
            None => count == 1 || count == band,
        };
        self.spacing = self.spacing.or(Some(count)).filter(|_| count > 0);
        let is_row = |row: &Row| row.cells.len().abs_diff(dialect.size()) <= 1;
        !is_even
            || count.is_multiple_of(dialect.size())
            || self.rules_in_gap > 1
            || !self.rows.iter().any(is_row)
    }

    pub fn end(&mut self, dialect: &Dialect) -> Vec<Result<Block, Fault>> {
        let (mut rows, size) = (std::mem::take(self).rows, dialect.size());
        drop_labels(&mut rows, size);
        if rows.len() % (size + 1) == size && are_parted(&rows, size) {
            rows = rows.chunks(size + 1).flat_map(|grid| &grid[..size]).cloned().collect();
        }
        drop_margin(&mut rows, size);
        let mut rows = &rows[..];
        if rows.len() % size == 1 && rows.len() > size && is_heading(&rows[0], dialect) {
            rows = &rows[1..];
        }
        if rows.len() % size != 0 || rows.iter().all(Row::is_empty) {
            // Spare empty rows round a spreadsheet's range can go, if that leaves no doubt.
            let Some(first) = rows.iter().position(|row| !row.is_empty()) else {
                return Vec::new();
            };
            let inner =
                &rows[first..=rows.iter().rposition(|row| !row.is_empty()).unwrap_or(first)];
            rows = if inner.len() % size == 0 { inner } else { rows };
        }
        let found = rows.iter().map(|row| row.cells.len()).sum();
        let cause = match rows {
            _ if rows.len() % size == 0 => {
                return rows.chunks(size).map(|rows| read(rows, dialect)).collect();
            }
            _ if !rows.iter().any(Row::has_digits) => return Vec::new(),
            [_] if found != size => {
                Cause::Grid(loshu_sudoku::ParseGridError::Length { found, expected: size * size })
            }
            _ => Cause::Rows { found: rows.len(), expected: size },
        };
        vec![Err(cause.at(rows[0].line))]
    }
}

/// Ranges of a spreadsheet, with an empty row after each.
fn are_parted(rows: &[Row], size: usize) -> bool {
    let is_used = |row: Option<&Row>| row.is_some_and(|row| !row.is_empty());
    let is_framed =
        is_used(rows.first()) && (rows.len() % (size + 1) != size || is_used(rows.last()));
    is_framed && rows.iter().skip(size).step_by(size + 1).all(Row::is_empty)
}

/// Empty columns left of a range, where the grid fills all the others.
fn drop_margin(rows: &mut [Row], size: usize) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let blanks = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().filter(|row| !row.is_empty()).map(blanks).min().unwrap_or(0);
    if margin > 0
        && width == margin + size
        && rows.iter().all(|row| row.cells.len() + row.spare >= width)
    {
        for row in rows {
            row.cells.resize(width, String::new());
            row.cells.drain(..margin);
        }
    }
}

/// The numbers of the columns, or of the grids that follow.
fn is_heading(row: &Row, dialect: &Dialect) -> bool {
    is_ruler(row, dialect) || row.has_digits() && 3 * row.cells.len() <= dialect.size()
}

/// The numbers of the columns, perhaps after an empty corner.
fn is_ruler(row: &Row, dialect: &Dialect) -> bool {
    let cells = row.cells.iter().skip(usize::from(row.cells.first().is_some_and(String::is_empty)));
    cells.len() == dialect.size() && counts_up(cells)
}

/// From 0, 1 or A. Some lettered grids skip the I.
fn counts_up<'a>(cells: impl Iterator<Item = &'a String> + Clone) -> bool {
    let is_numbers =
        |first: usize| cells.clone().zip(first..).all(|(cell, number)| cell.parse() == Ok(number));
    let text: String = cells.clone().map(|cell| cell.to_uppercase()).collect();
    is_numbers(0) || is_numbers(1) || matches!(&*text, "ABCDEFGHI" | "ABCDEFGHJ")
}

/// Where each of a grid's rows has one cell too many, and those cells count the rows.
fn drop_labels(rows: &mut [Row], size: usize) {
    let Some(start @ (0 | 1)) = rows.len().checked_sub(size) else { return };
    let rows = &mut rows[start..];
    if rows.iter().all(|row| row.cells.len() == size + 1)
        && counts_up(rows.iter().map(|row| &row.cells[0]))
    {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}
