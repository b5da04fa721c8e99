//! Links to Sudoku Exchange, SudokuWiki and Loshu itself.

use loshu_sudoku::ShapeKind;

use crate::dialect::Dialect;
use crate::{Cause, Foreign, Puzzle, tatham};

/// Sudoku Exchange packs a cell, and up to five empty ones after it, into one of these.
const PACKING: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// `None` for a word that is no link to a puzzle.
pub fn read(line: usize, word: &str) -> Option<Result<Puzzle, Cause>> {
    if ["sudokupad.", "f-puzzles.com", "crackingthecryptic."].iter().any(|site| word.contains(site))
    {
        return Some(Err(Foreign::SudokuPad.into()));
    }
    if let Some((_, id)) = word.split_once("solo.html#") {
        return tatham::read(line, &unescaped(id));
    }
    let query = word
        .split_once('?')
        .map_or("", |(_, query)| query)
        .split([')', ']', '>', '"', '#'])
        .next()?;
    let value = |name: &str| {
        query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(unescaped)
    };
    let classic = Dialect::new(ShapeKind::Classic);
    let clues = match (value("bd"), value("s"), value("p")) {
        (Some(_), ..) if word.to_lowercase().contains("killer") => Err(Foreign::Killer.into()),
        (Some(board), ..) if board.starts_with("S9B") || board.len() == 162 => {
            Err(Foreign::SudokuWikiPacked.into())
        }
        (Some(board), ..) if word.to_lowercase().contains("sudokux") => {
            Dialect::new(ShapeKind::Diagonal).grid(&board)
        }
        (Some(_), ..)
            if ["jigsaw", "windoku", "colour"]
                .iter()
                .any(|shape| word.to_lowercase().contains(shape)) =>
        {
            Err(Foreign::OtherShape.into())
        }
        (Some(board), ..) => classic.grid(&board),
        (_, Some(board), _) if word.contains("play/?") || board.len() > 60 => {
            classic.grid(&unpacked(&board))
        }
        (.., Some(board)) if word.contains("#/sudoku?") => {
            return Some(own_link(line, &board, &value("m").unwrap_or_default()));
        }
        // Many sites put the bare line somewhere in the address.
        _ if word.contains("://") && !word.contains([',', ';']) => word
            .split(['/', '=', '&', '#', '?'])
            .find_map(|part| classic.grid(part).ok().filter(|_| part.len() == 81))
            .map(Ok)?,
        _ => return None,
    };
    Some(clues.map(|clues| Puzzle::new(line, clues)))
}

fn own_link(line: usize, board: &str, marks: &str) -> Result<Puzzle, Cause> {
    let marks = marks.parse().map_err(|_| Cause::Damaged)?;
    Ok(Puzzle { marks: Some(Box::new(marks)), ..Puzzle::new(line, board.parse()?) })
}

fn unpacked(board: &str) -> String {
    if board.len() >= 81 {
        return board.to_owned();
    }
    let cells = |symbol| {
        PACKING
            .find(symbol)
            .map_or(String::from(symbol), |code| format!("{}{}", code % 10, "0".repeat(code / 10)))
    };
    board.chars().map(cells).collect()
}

/// Undoes the percent-encoding of ASCII signs, which is all that these links need.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let start = parts.next().unwrap_or("").to_owned();
    parts.fold(start, |text, part| {
        let escaped = part
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)));
        let (byte, rest) = escaped.unwrap_or((b'%', part));
        text + &String::from(char::from(byte)) + rest
    })
}
