//! Boards as SVG, for printing and saving. They use only `path` and `text`, with plain
//! attributes, which is all that `web/files.js` can turn into a PNG.

use std::fmt::{Display, Write};

use loshu_game::Marks;
use loshu_sudoku::{Board, Cell, Digit, Grid, House, NoteKind, ShapeKind};
use loshu_table::{Spot, Table};

const CELL: usize = 60;
const MARGIN: usize = 3;

/// An empty grid, with a heavy line between cells of different regions.
fn open_svg(size: Spot, region_of: &dyn Fn(Spot) -> Option<House>) -> String {
    let (width, height) = (size.column * CELL, size.row * CELL);
    let across = (1..size.row).map(|line| format!("M{MARGIN} {}h{width}", MARGIN + line * CELL));
    let down = (1..size.column).map(|line| format!("M{} {MARGIN}v{height}", MARGIN + line * CELL));
    let thin: String = across.chain(down).collect();
    let mut thick =
        format!("M{MARGIN} {MARGIN}h{width}M{MARGIN} {MARGIN}v{height}m0 0h{width}m0 0v-{height}");
    for spot in Table::from_fn(size.row, size.column, drop).spots() {
        let above = Spot::new(spot.row.saturating_sub(1), spot.column);
        let left = Spot::new(spot.row, spot.column.saturating_sub(1));
        for (_, way) in [(above, 'h'), (left, 'v')]
            .into_iter()
            .filter(|&(other, _)| region_of(other) != region_of(spot))
        {
            let _ = write!(
                thick,
                "M{} {}{way}{CELL}",
                MARGIN + spot.column * CELL,
                MARGIN + spot.row * CELL
            );
        }
    }
    let (right, bottom) = (width + 2 * MARGIN, height + 2 * MARGIN);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {right} {bottom}" font-family="sans-serif" text-anchor="middle" stroke-linecap="square"><path d="M0 0h{right}v{bottom}H0z" fill="#fff"/><path d="{thin}" stroke="#888" stroke-width="1"/><path d="{thick}" stroke="#000" stroke-width="3"/>"##
    )
}

/// `(x, y)` is the text's place within the cell.
fn write_text(
    svg: &mut String,
    spot: Spot,
    (x, y): (usize, usize),
    size: usize,
    colour: &str,
    number: &dyn Display,
) {
    let (x, y) = (MARGIN + spot.column * CELL + x, MARGIN + spot.row * CELL + y);
    let _ =
        write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{number}</text>"#);
}

pub fn table_svg(table: &Table, zero_is_blank: bool) -> String {
    let mut svg = open_svg(Spot::new(table.rows(), table.columns()), &|_| None);
    let size = (84
        / table.values().iter().map(|number| number.to_string().len()).max().unwrap_or(1))
    .min(28);
    for spot in table.spots().filter(|&spot| table[spot] != 0 || !zero_is_blank) {
        write_text(&mut svg, spot, (30, 30 + size * 36 / 100), size, "#000", &table[spot]);
    }
    svg + "</svg>"
}

pub fn sudoku_svg(puzzle: &Grid, marks: &Marks) -> String {
    let (board, shape) = (Board::new(puzzle, marks), puzzle.shape());
    let mut svg = open_svg(Spot::new(shape.size(), shape.size()), &|spot| {
        shape.box_of(Cell::new(spot.row, spot.column))
    });
    if shape.kind() == ShapeKind::Diagonal {
        let far = MARGIN + shape.size() * CELL;
        let _ = write!(
            svg,
            r##"<path d="M{MARGIN} {MARGIN}L{far} {far}M{far} {MARGIN}L{MARGIN} {far}" stroke="#bbb" stroke-width="1.5"/>"##
        );
    }
    let step = 54 / shape.kind().notes_across();
    for cell in shape.cells() {
        let mut text = |x, y, size, colour, digit: Digit| {
            write_text(
                &mut svg,
                Spot::new(cell.row(), cell.column()),
                (x, y),
                size,
                colour,
                &digit,
            );
        };
        if let Some(digit) = board.digits().get(cell) {
            text(30, 43, 36, if board.is_clue(cell) { "#000" } else { "#1f57b8" }, digit);
        }
        for digit in
            (board.notes(NoteKind::Candidate, cell) | board.notes(NoteKind::Corner, cell)).iter()
        {
            let (line, place) = shape.kind().note_slot(digit);
            text(3 + place * step + step / 2, line * step + step, step * 5 / 6, "#555", digit);
        }
    }
    svg + "</svg>"
}
