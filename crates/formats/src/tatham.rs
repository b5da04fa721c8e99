//! Game ids of Solo, in Simon Tatham's puzzle collection.

use loshu_sudoku::{Digit, ShapeKind};

use crate::dialect::Dialect;
use crate::{Cause, Foreign, Puzzle};

/// `None` for a word that is no id.
pub fn read(line: usize, word: &str) -> Option<Result<Puzzle, Cause>> {
    let (parameters, description) = word.split_once([':', '#'])?;
    let sizes = parameters.split_once(['x', 'j']).filter(|(first, _)| first.parse::<u8>().is_ok());
    let (_, rest) =
        sizes.filter(|(_, rest)| parameters.contains('j') || rest.starts_with(char::is_numeric))?;
    // A plain line may begin with `4x4:` too, but it has neither runs nor parted numbers.
    let is_plain = !description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
        || description.contains('.');
    let kind = match parameters {
        _ if word[parameters.len()..].starts_with('#') => {
            return Some(Err(Foreign::TathamSeed.into()));
        }
        _ if is_plain => return None,
        _ if rest.contains('k') => return Some(Err(Foreign::Killer.into())),
        "2x2" => ShapeKind::Four,
        "2x3" => ShapeKind::Six,
        "3x3" => ShapeKind::Classic,
        "4x4" => ShapeKind::Sixteen,
        "3x3x" => ShapeKind::Diagonal,
        "9j" => ShapeKind::Jigsaw,
        _ => return Some(Err(Foreign::OtherShape.into())),
    };
    let text = match description.split_once(',') {
        Some((cells, borders)) if kind == ShapeKind::Jigsaw => {
            self::cells(cells).zip(regions(borders)).map(|(cells, regions)| cells + "/" + &regions)
        }
        _ => cells(description),
    };
    let clues = text.ok_or(Cause::Damaged).and_then(|text| Dialect::new(kind).grid(&text));
    Some(clues.map(|clues| Puzzle::new(line, clues)))
}

/// `a` to `z` are runs of 1 to 26, and `_` is a run of none.
fn run_length(symbol: char) -> Option<usize> {
    "_abcdefghijklmnopqrstuvwxyz".find(symbol)
}

fn cells(description: &str) -> Option<String> {
    let mut cells = String::new();
    for part in description.split_inclusive(|symbol: char| !symbol.is_ascii_digit()).take(1000) {
        let number = part.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        if !number.is_empty() {
            cells.push(Digit::new(number.parse().ok()?)?.symbol());
        }
        cells += &".".repeat(part[number.len()..].chars().next().map_or(Some(0), run_length)?);
    }
    Some(cells)
}

/// Each sign is a run of open edges and then a border: first the edges between columns, row
/// by row, then those between rows, column by column.
fn regions(borders: &str) -> Option<String> {
    let across = (0..72).map(|edge| (edge / 8 * 9 + edge % 8, 1));
    let down = (0..72).map(|edge| (edge % 8 * 9 + edge / 8, 9));
    let mut edges = across.chain(down);
    // Each cell's region is named after its first cell.
    let mut leaders: [usize; 81] = std::array::from_fn(|cell| cell);
    for symbol in borders.chars() {
        for _ in 0..run_length(symbol)? {
            let (cell, step) = edges.next()?;
            let (one, other) = (leaders[cell], leaders[cell + step]);
            leaders = leaders
                .map(|leader| if leader == one.max(other) { one.min(other) } else { leader });
        }
        edges.next();
    }
    let number = |&leader: &usize| (0..=leader).filter(|&cell| leaders[cell] == cell).count();
    leaders.iter().map(|leader| Some(Digit::new(number(leader))?.symbol())).collect()
}
