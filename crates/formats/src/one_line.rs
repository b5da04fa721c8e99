//! Records that fit on one line: a bare puzzle, or one among the fields of a list.

use loshu_sudoku::{Cell, Digit, DigitSet, Grid, ParsePositionError, Position, ShapeKind};

use crate::dialect::{Dialect, is_empty_mark};
use crate::{Cause, Puzzle, links, tatham};

pub struct Record {
    pub puzzle: Puzzle,
    /// Its solution stands on the same line.
    pub has_solution: bool,
}

/// `None` when the line has nothing that could be a whole puzzle.
pub fn read(line: usize, text: &str, dialect: &Dialect) -> Option<Result<Record, Cause>> {
    let text = text.trim();
    let alone = |puzzle| Record { puzzle, has_solution: false };
    if text.starts_with(':')
        && text.split(':').nth(3).is_some_and(|grid| grid.len() > 40 && !grid.contains("--"))
    {
        return Some(library_line(line, text).map(alone));
    }
    let mut named = text
        .split_whitespace()
        .filter_map(|word| links::read(line, word).or_else(|| tatham::read(line, word)));
    if let Some(puzzle) = named.next() {
        return Some(if named.next().is_some() {
            Err(Cause::TwoPuzzles)
        } else {
            puzzle.map(alone)
        });
    }
    // A name before a colon holds for the line.
    let named = text.split_once(':').and_then(|(name, _)| Dialect::named(name.trim()));
    let dialect = match &named {
        Some(Err(cause)) => return Some(Err(cause.clone())),
        named => named.iter().flatten().next().unwrap_or(dialect),
    };
    let fields =
        without_comment(text).split(|c: char| c.is_whitespace() || ",;|\"'[]=".contains(c));
    if fields.clone().any(is_rounded) {
        return Some(Err(Cause::Rounded));
    }
    let read: Vec<_> =
        fields.filter_map(|field| read_field(line, field, dialect)).take(8).collect();
    let (full, mut others): (Vec<_>, Vec<_>) = read
        .into_iter()
        .partition(|read| read.as_ref().is_ok_and(|puzzle| puzzle.clues.is_complete()));
    // A long id beside a good puzzle is no fault, but a spoilt puzzle beside its solution is.
    if others.iter().any(Result::is_ok) {
        others.retain(Result::is_ok);
        if others.iter().any(|other| *other != others[0]) {
            return Some(Err(Cause::TwoPuzzles));
        }
    }
    let has_solution = !full.is_empty() && !others.is_empty();
    Some(others.into_iter().chain(full).next()?.map(|puzzle| Record { puzzle, has_solution }))
}

/// `#12` is a puzzle's number, and starts no comment.
pub fn without_comment(text: &str) -> &str {
    let is_label = |rest: &str| {
        rest.len() < rest.trim_start_matches(char::is_numeric).len() + 10
            && rest.starts_with(char::is_numeric)
    };
    let start =
        text.match_indices('#').find(|&(offset, _)| offset > 20 || !is_label(&text[offset + 1..]));
    start.map_or(text, |(offset, _)| &text[..offset])
}

fn read_field(line: usize, field: &str, dialect: &Dialect) -> Option<Result<Puzzle, Cause>> {
    let (label, field) = field.rsplit_once(':').unwrap_or(("", field));
    if let Some(named) = Dialect::named(label).filter(|_| !field.is_empty()) {
        return Some(
            named.and_then(|dialect| dialect.grid(field)).map(|clues| Puzzle::new(line, clues)),
        );
    }
    // Where zeros are the empty cells, a last dot or question mark ends a sentence.
    let bare = field.trim_start_matches('(').trim_end_matches(['.', '?', '!', ')']);
    let field = if bare.contains('0') && bare.bytes().all(|byte| byte.is_ascii_digit()) {
        bare
    } else {
        field
    };
    let cells = dialect.size().pow(2);
    let is_long = field.len() > (cells / 2).max(2 * dialect.size());
    // Rows parted by slashes are read as a row of all the cells.
    let is_parted = field.contains('/') && dialect.kind != ShapeKind::Jigsaw;
    let is_rule =
        !field.contains(|c| dialect.digit(c).is_some() || c == '0') && field.contains(|c| c != '.');
    if !is_long
        || is_parted
        || is_rule
        || 5 * field.chars().filter(|&c| dialect.is_cell(c)).count() < 4 * field.chars().count()
    {
        return None;
    }
    Some(match (dialect.kind, field.len()) {
        (ShapeKind::Classic, 729) => nine_places_a_cell(line, field),
        _ => dialect.grid(field).map(|clues| Puzzle::new(line, clues)),
    })
}

/// Like `5.0703E+79`.
fn is_rounded(field: &str) -> bool {
    field.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        mantissa.parse::<f32>().is_ok()
            && exponent.starts_with('+')
            && exponent.parse().is_ok_and(|power: u8| (50..=80).contains(&power))
    })
}

/// HoDoKu's form: a plus sign marks an entry, and the next field lists struck candidates.
fn library_line(line: usize, text: &str) -> Result<Puzzle, Cause> {
    let position: Position = text.parse().map_err(|error| match error {
        ParsePositionError::Grid(error) => Cause::Grid(error),
        ParsePositionError::Candidate(word) => Cause::Cell(word),
        _ => Cause::Damaged,
    })?;
    let mut parts = text.split(':').nth(3).unwrap_or("").split('+');
    let start = parts.next().unwrap_or("").to_owned();
    let clues = parts.fold(start, |clues, part| clues + "." + part.get(1..).unwrap_or(""));
    let puzzle = Puzzle::new(line, clues.parse()?).with_entries(position.grid());
    Ok(if position.eliminated().is_empty() {
        puzzle
    } else {
        puzzle.with_notes(&|cell| position.candidates(cell))
    })
}

fn nine_places_a_cell(line: usize, field: &str) -> Result<Puzzle, Cause> {
    let mut marks = [DigitSet::EMPTY; 81];
    for (index, symbol) in field.chars().enumerate().filter(|&(_, symbol)| !is_empty_mark(symbol)) {
        let digit = Digit::from_symbol(symbol).filter(|digit| digit.number() == index % 9 + 1);
        marks[index / 9] |= digit.ok_or_else(|| Cause::Cell(symbol.into()))?.into();
    }
    let notes = |cell: Cell| marks[cell.row() * 9 + cell.column()];
    let mut clues = Grid::empty(ShapeKind::Classic);
    clues.shape().cells().iter().for_each(|cell| clues.set(cell, notes(cell).only()));
    Ok(Puzzle { is_pencilled: true, ..Puzzle::new(line, clues) }.with_notes(&notes))
}
