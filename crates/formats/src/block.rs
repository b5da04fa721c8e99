//! Rows gathered into grids. A grid with a row too many or too few is a fault as a whole,
//! so that the rows of two grids are never taken for one.

use loshu_sudoku::{Cell, Digit, DigitSet, Grid, ShapeKind};

use crate::dialect::{Dialect, is_empty_mark};
use crate::row::Row;
use crate::{Cause, Fault};

/// The signs that posters put beside candidates.
const DECORATIONS: &str = "*#^@-()<>?&%$~=";

pub struct Block {
    pub line: usize,
    /// The cells that have one digit.
    pub digits: Grid,
    /// In a pencil-mark grid, each cell's candidates.
    pub marks: Option<Vec<DigitSet>>,
    /// Those of the digits that an `.sdx` file marks as the player's.
    pub entries: Vec<Cell>,
}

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
        (self.rows.len() > 100 * size).then(|| self.rows.drain(..size).collect())
    }

    /// Whether a blank line or a rule here ends the run.
    pub fn ends_at_gap(&mut self, is_rule: bool, dialect: &Dialect) -> bool {
        if self.rows.len() == 1 && is_ruler(&self.rows[0], dialect) && is_rule {
            self.rows.clear();
        }
        let (count, band) = (self.rows.len(), dialect.kind.box_size().map_or(1, |(rows, _)| rows));
        self.rules_in_gap += usize::from(is_rule);
        let is_even = match self.spacing {
            Some(spacing) => count % spacing == 0,
            None => count == 1 || count == band,
        };
        self.spacing = self.spacing.or(Some(count)).filter(|_| count > 0);
        let is_row = |row: &Row| row.cells.len().abs_diff(dialect.size()) <= 1;
        !is_even
            || count % dialect.size() == 0
            || self.rules_in_gap > 1
            || !self.rows.iter().any(is_row)
    }

    pub fn end(&mut self, dialect: &Dialect) -> Vec<Result<Block, Fault>> {
        let (mut rows, size) = (std::mem::take(self).rows, dialect.size());
        drop_labels(&mut rows, size);
        let mut rows = &rows[..];
        if rows.len() % size == 1 && rows.len() > size && is_ruler(&rows[0], dialect) {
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

/// `rows` hold all the cells: a row each, or all in one.
pub fn read(rows: &[Row], dialect: &Dialect) -> Result<Block, Fault> {
    let size = dialect.size();
    let empty = dialect.grid(&".".repeat(size * size)).map_err(|cause| cause.at(rows[0].line))?;
    let texts = || rows.iter().flat_map(|row| &row.cells);
    // With no letters, the 12 of a 16×16 is one digit and not two candidates.
    let has_numbers = dialect.kind == ShapeKind::Sixteen
        && !texts().any(|text| text.contains(|c: char| c.is_alphabetic() && !is_empty_mark(c)));
    let (mut marks, mut entries, mut cells) =
        (Vec::new(), Vec::new(), empty.shape().cells().iter());
    for row in rows {
        if row.cells.len() != size * size / rows.len() {
            return Err(Cause::RowLength { found: row.cells.len(), expected: size }.at(row.line));
        }
        for (text, cell) in row.cells.iter().zip(&mut cells) {
            let entry = text.strip_prefix('u').filter(|digit| digit.len() == 1);
            entries.extend(entry.map(|_| cell));
            let number =
                text.parse().ok().filter(|_| has_numbers).and_then(Digit::new).map(DigitSet::from);
            let digits = number.or_else(|| {
                candidates(entry.unwrap_or(text), dialect)
                    .filter(|digits| !has_numbers || digits.is_empty())
            });
            marks.push(
                digits.ok_or_else(|| Cause::Cell(loshu_text::excerpt(text, 20)).at(row.line))?,
            );
        }
    }
    let mut digits = empty.clone();
    empty
        .shape()
        .cells()
        .iter()
        .zip(&marks)
        .for_each(|(cell, marks)| digits.set(cell, marks.only()));
    let (groups, blanks) = (
        marks.iter().filter(|marks| marks.len() > 1).count(),
        marks.iter().filter(|marks| marks.is_empty()).count(),
    );
    // Among many empty cells, a group of digits is a slip and no pencil mark.
    if let Some(slip) = marks.iter().position(|marks| marks.len() > 1).filter(|_| blanks > groups) {
        let text = texts().nth(slip).cloned().unwrap_or_default();
        return Err(Cause::Cell(text).at(rows[slip * rows.len() / marks.len()].line));
    }
    Ok(Block { line: rows[0].line, digits, marks: (groups > 0).then_some(marks), entries })
}

/// `None` for a group with a strange sign or a repeated digit.
fn candidates(text: &str, dialect: &Dialect) -> Option<DigitSet> {
    if text.chars().all(is_empty_mark) && text.len() <= 2 {
        return Some(DigitSet::EMPTY);
    }
    let is_decoration = |sign: char| {
        DECORATIONS.contains(sign) || sign.is_ascii_alphabetic() && dialect.digit(sign).is_none()
    };
    let signs: Vec<char> = text.chars().filter(|&sign| !is_decoration(sign)).collect();
    let digits: DigitSet = signs.iter().filter_map(|&sign| dialect.digit(sign)).collect();
    (digits.len() == signs.len() && !digits.is_empty()).then_some(digits)
}

/// The digits that pencil marks have placed. A lone digit that a peer still lists among
/// others is only a last candidate.
pub fn settled(shaped: &Grid, marks: &dyn Fn(Cell) -> DigitSet) -> Grid {
    let (shape, mut grid) = (shaped.shape(), shaped.emptied());
    for cell in shape.cells() {
        let lists = |peer, digit| marks(peer).len() > 1 && marks(peer).contains(digit);
        grid.set(
            cell,
            marks(cell)
                .only()
                .filter(|&digit| !shape.peers(cell).iter().any(|peer| lists(peer, digit))),
        );
    }
    grid
}
