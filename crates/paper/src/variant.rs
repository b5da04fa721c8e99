//! A Killer or variant puzzle as a picture.

use loshu_game::{Layer, Marks};
use loshu_sudoku::{Cell, Digit};
use loshu_table::Spot;
use loshu_variants::{Kind, Puzzle};

use crate::drawing::{CELL, DIGIT_SIZE, Drawing, Ink, MARGIN};
use crate::{figures, has_outside_clues};

const DIGITS: Layer = Layer::new(0);
/// Candidates and corner notes, each a set with digit 1 in its lowest bit.
const NOTES: [Layer; 2] = [Layer::new(1), Layer::new(2)];

/// A variant puzzle with the player's digits and notes. The marks are those of a classic game.
pub fn variant_svg(puzzle: &Puzzle, marks: &Marks) -> String {
    let mark = |layer, cell: Cell| marks.get(layer, cell.index());
    let notes = |cell| mark(NOTES[0], cell) | mark(NOTES[1], cell);
    let size = puzzle.size();
    let region_of = |spot: Spot| {
        let cell = Cell::new(spot.row, spot.column);
        puzzle.regions().iter().position(|region| region.contains(cell))
    };
    let (over, under): (Vec<_>, Vec<_>) = figures(puzzle).into_iter().partition(|it| it.is_on_top);

    let margin = if has_outside_clues(puzzle) { CELL } else { MARGIN };
    let mut drawing = Drawing::blank(size, size, margin);
    under.iter().for_each(|figure| drawing.add_element(&figure.on_paper()));
    drawing.add_lines(size, size, |one, other| region_of(one) != region_of(other));
    over.iter().for_each(|figure| drawing.add_element(&figure.on_paper()));

    // Notes keep clear of the cages' outlines and totals.
    let has_cages = puzzle.rules().iter().any(|rule| rule.kind == Kind::Cage);
    let (left, top, room) = if has_cages { (12, 17, 36) } else { (3, 0, 54) };
    let across = (size - 1).isqrt() + 1;
    let step = room / across;
    for cell in puzzle.cells() {
        let spot = Spot::new(cell.row(), cell.column());
        if let Some(digit) = puzzle.given(cell) {
            drawing.write_in_middle(spot, DIGIT_SIZE, Ink::Black, digit);
        } else if let Some(digit) = Digit::new(mark(DIGITS, cell) as usize) {
            drawing.write_in_middle(spot, DIGIT_SIZE, Ink::Blue, digit);
        } else {
            let ranks = (0..size).filter(|rank| notes(cell) >> rank & 1 == 1);
            for (rank, digit) in ranks.filter_map(|rank| Some((rank, Digit::new(rank + 1)?))) {
                let x = left + rank % across * step + step / 2;
                let y = top + (rank / across + 1) * step;
                drawing.write(spot, (x, y), step * 11 / 12, Ink::Grey, digit);
            }
        }
    }
    drawing.finish()
}
