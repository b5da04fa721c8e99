//! OpenSudoku's XML, in both its versions.

use loshu_sudoku::{Cell, Digit, Grid, ShapeKind};
use quick_xml::events::{BytesStart, Event};

use crate::puzzle::tidy_name;
use crate::{About, Cause, Fault, Foreign, Puzzle};

const DEEPEST: usize = 32;
const MOST_FAULTS: usize = 1000;

/// Passes on each game, and returns the first flaw in the XML itself. No entity that a
/// file defines is ever expanded.
pub fn read(
    text: &str,
    first_line: usize,
    about: &mut About,
    take: &mut dyn FnMut(Result<Puzzle, Fault>),
) -> Result<(), Fault> {
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut line, mut counted, mut depth, mut faults) = (first_line, 0, 0_usize, 0);
    loop {
        let start = reader.buffer_position() as usize;
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        let broken = Cause::Xml.at(line);
        let (element, is_open) = match reader.read_event().map_err(|_| broken.clone())? {
            Event::Start(element) => (element, true),
            Event::Empty(element) => (element, false),
            Event::End(_) => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Event::Eof if depth > 0 => return Err(broken),
            Event::Eof => return Ok(()),
            _ => continue,
        };
        let name = element.name();
        match name.as_ref() {
            "opensudoku" => {}
            _ if depth == 0 => return Err(Cause::from(Foreign::OtherXml).at(line)),
            "game" => {
                let data = attribute(&element, "data").ok_or(Cause::NoPuzzle);
                let game = data.and_then(|data| game(line, &data)).map_err(|cause| cause.at(line));
                faults += usize::from(game.is_err());
                take(game);
            }
            "folder" if about.title.is_empty() => {
                about.title = tidy_name(&attribute(&element, "name").unwrap_or_default())
            }
            field @ ("name" | "author") if is_open => {
                let raw = reader.read_text(name).map_err(|_| broken)?;
                *if field == "name" { &mut about.title } else { &mut about.author } =
                    tidy_name(&content(&raw));
                continue;
            }
            _ => {}
        }
        depth += usize::from(is_open);
        if depth > DEEPEST || faults > MOST_FAULTS {
            return Err(Cause::Xml.at(line));
        }
    }
}

fn content(raw: &str) -> String {
    match raw.trim().strip_prefix("<![CDATA[").and_then(|text| text.strip_suffix("]]>")) {
        Some(text) => text.to_owned(),
        None => quick_xml::escape::unescape(raw).map_or(raw.to_owned(), String::from),
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(content(&element.try_get_attribute(name).ok()??.value))
}

/// 81 digits; or a version, then each cell's value, notes and whether it can be edited.
fn game(line: usize, data: &str) -> Result<Puzzle, Cause> {
    let Some(rest) = data.trim_start().strip_prefix("version:") else {
        return Ok(Puzzle::new(line, Grid::from_line(ShapeKind::Classic, data)?));
    };
    let (version, cells) = rest.trim_start().split_once(char::is_whitespace).ok_or(Cause::Xml)?;
    if !matches!(version, "1" | "2" | "3") {
        return Err(Foreign::OpenSudokuVersion.into());
    }
    let fields: Vec<&str> = cells.split('|').map(str::trim).take(3 * 81).collect();
    let cells = fields.as_chunks::<3>().0;
    let grid = |wanted: fn(&str) -> bool| {
        let text: String = cells
            .iter()
            .map(|[value, _, editable]| if wanted(editable) { *value } else { "0" })
            .collect();
        Grid::from_line(ShapeKind::Classic, &text)
    };
    if cells.iter().any(|[value, ..]| value.len() != 1) {
        return Err(Cause::Xml);
    }
    let notes = |cell: Cell| {
        let text = cells[cell.row() * 9 + cell.column()][1];
        let is_noted = |digit: &Digit| match version {
            "1" => text.contains(digit.symbol()),
            _ => text.parse().is_ok_and(|mask: u16| mask >> (digit.number() - 1) & 1 != 0),
        };
        ShapeKind::Classic.digits().iter().filter(is_noted).collect()
    };
    Ok(Puzzle::new(line, grid(|editable| editable == "0")?)
        .with_entries(&grid(|_| true)?)
        .with_notes(&notes))
}
