//! Arrays as Python, JSON, NumPy, C and MATLAB write them.

use super::{LARGEST_SIDE, Line, ReadError};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// What the innermost brackets hold; `None` for text that is no array.
pub fn rows(text: &str) -> Result<Option<Vec<Line<'_>>>, ReadError> {
    let Some(start) = start_of_array(text) else { return Ok(None) };
    let mut line = loshu_text::lines(&text[..=start]).count();
    let (mut rows, mut depth, mut open_row) = (Vec::new(), 0, None);
    let (mut is_nested, mut is_comment) = (false, false);
    for (offset, symbol) in
        text[start..].char_indices().map(|(offset, symbol)| (start + offset, symbol))
    {
        line += usize::from(symbol == '\n');
        is_comment = symbol != '\n' && (is_comment || starts_comment(&text[offset..]));
        if is_comment {
            continue;
        } else if OPENING.contains(&symbol) {
            is_nested |= depth > 0;
            let drops_numbers = open_row.is_some_and(|(_, from)| has_digit(&text[from..offset]));
            (depth, open_row) = (depth + 1, Some((line, offset + 1)));
            if depth > 2 || drops_numbers {
                return Err(ReadError::Brackets { line });
            }
        } else if CLOSING.contains(&symbol) {
            if let Some((line, from)) = open_row.take() {
                // In one pair of brackets, a semicolon or a line without a last comma ends a row.
                let mut last = ' ';
                let parts = text[from..offset].split(|c: char| {
                    let ends_row = c == ';' || c == '\n' && last != ',';
                    last = if c.is_whitespace() { last } else { c };
                    ends_row && depth == 1
                });
                let parts = parts.filter(|part| depth > 1 || !part.trim().is_empty());
                rows.extend(parts.take(2 * LARGEST_SIDE).map(|part| (line, part)));
            }
            depth -= 1;
            // Rows may each have their own brackets, with none round them all.
            let next = text[offset + 1..]
                .trim_start_matches(|c: char| c.is_whitespace() || ",;/".contains(c));
            let has_rival = || match is_nested {
                true => next.starts_with(OPENING) || nested_array(next).is_some(),
                false => next.starts_with('"') && next.contains('['),
            };
            if depth == 0 && has_rival() {
                return Err(ReadError::Brackets { line });
            } else if depth == 0 && !next.starts_with(OPENING) {
                let has_more_numbers = loshu_text::lines(&text[offset..]).skip(1).any(has_digit)
                    || next.starts_with(char::is_numeric);
                return Ok((!has_more_numbers).then_some(rows));
            }
        } else if open_row.is_none() && symbol.is_alphanumeric() {
            return Err(ReadError::Brackets { line });
        }
        if rows.len() > LARGEST_SIDE {
            return Err(ReadError::TooLarge);
        }
    }
    Err(ReadError::Brackets { line })
}

/// Where the first square bracket that opens another stands.
fn nested_array(text: &str) -> Option<usize> {
    let mut openings = text.match_indices('[').map(|(offset, _)| offset);
    openings.find(|&offset| text[offset + 1..].trim_start().starts_with('['))
}

fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The first square or curly bracket that opens numbers or more brackets, after any `=`.
/// One that comes after a line of numbers belongs to a cell or a footnote.
fn start_of_array(text: &str) -> Option<usize> {
    let opens_array = |&(offset, _): &(usize, &str)| {
        let inside = text[offset + 1..].trim_start();
        // Like `a[3][3]`, or a console's `Out[3]:`.
        let after_number = inside.trim_start_matches(char::is_numeric);
        let is_dimension = after_number.starts_with("][")
            || after_number.starts_with("]:")
            || text[..offset].ends_with(']');
        let inside = inside.strip_prefix('"').unwrap_or(inside);
        !is_dimension
            && !starts_comment(text[..offset].rsplit('\n').next().unwrap_or("").trim())
            && inside.starts_with(|c: char| {
                c.is_ascii_digit() || "-−".contains(c) || OPENING.contains(&c)
            })
    };
    let (first, _) = text.match_indices(['[', '{']).take(8).find(opens_array)?;
    // Beside a table, flat arrays are its labels or other data.
    let start = nested_array(&text[first..]).map_or(first, |offset| first + offset);
    let is_numbers = |line: &str| has_digit(line) && !line.contains(char::is_alphabetic);
    (!loshu_text::lines(&text[..first]).any(is_numbers)).then_some(start)
}
