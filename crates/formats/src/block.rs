//! From a grid's rows to its digits and pencil marks.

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

/// `rows` hold all the cells: a row each, or all in one.
pub fn read(rows: &[Row], dialect: &Dialect) -> Result<Block, Fault> {
    let size = dialect.size();
    let empty = dialect.grid(&".".repeat(size * size)).map_err(|cause| cause.at(rows[0].line))?;
    let texts = || rows.iter().flat_map(|row| &row.cells);
    // With no letters, the 12 of a 16×16 is one digit and not two candidates.
    let has_numbers = dialect.kind == ShapeKind::Sixteen
        && !texts().any(|text| text.contains(|c: char| c.is_alphabetic() && !is_empty_mark(c)));
    // Beside dots, the 0 of a 16×16 is a digit in the notation 0 to F, which we don't read.
    let zero = rows.iter().find(|row| row.cells.iter().any(|cell| cell == "0"));
    if let Some(row) =
        zero.filter(|_| size == 16 && texts().any(|text| text == "." || text.is_empty()))
    {
        return Err(Cause::Cell("0".to_owned()).at(row.line));
    }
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
