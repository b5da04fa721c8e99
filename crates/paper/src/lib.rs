//! Boards as SVG, for printing and saving.

#![warn(missing_docs)]

mod drawing;
mod rules;
mod variant;

use loshu_game::Marks;
use loshu_route::{Problem, Side};
use loshu_sudoku::{Board, Cell, Digit, Grid, NoteKind, ShapeKind};
use loshu_table::{Spot, Table};

pub use drawing::CELL;
use drawing::{DIGIT_SIZE, Drawing, Ink};
pub use rules::{Figure, Form, figures, has_outside_clues};
pub use variant::variant_svg;

/// A table of numbers, each as large as the longest allows.
pub fn table_svg(table: &Table, zero_is_blank: bool) -> String {
    let mut drawing = Drawing::grid(table.rows(), table.columns(), |_, _| false);
    let is_written = |spot| table[spot] != 0 || !zero_is_blank;
    write_numbers(&mut drawing, table, &|spot| {
        is_written(spot).then_some((table[spot], Ink::Black))
    });
    drawing.finish()
}

/// A filled square, in which the clues can be told from the answers.
pub fn filled_svg(clues: &Table, solution: &Table) -> String {
    let mut drawing = Drawing::grid(clues.rows(), clues.columns(), |_, _| false);
    let ink = |spot| if clues[spot] == 0 { Ink::Blue } else { Ink::Black };
    write_numbers(&mut drawing, clues, &|spot| Some((solution[spot], ink(spot))));
    drawing.finish()
}

/// A route problem's walls and forbidden cells, with any numbers in it and a band along a route.
pub fn route_svg(
    problem: &Problem,
    number: &dyn Fn(Spot) -> Option<i64>,
    route: &[Spot],
) -> String {
    let table = problem.table();
    let has_wall = |later: Spot, earlier: Spot| {
        problem.has_wall(earlier, if later.row == earlier.row { Side::Right } else { Side::Below })
    };
    let mut drawing = Drawing::grid(table.rows(), table.columns(), has_wall);
    drawing.add_band(route);
    for spot in table.spots().filter(|&spot| problem.is_forbidden(spot)) {
        drawing.cross_out(spot);
    }
    write_numbers(&mut drawing, table, &|spot| Some((number(spot)?, Ink::Black)));
    drawing.finish()
}

fn write_numbers(drawing: &mut Drawing, like: &Table, number: &dyn Fn(Spot) -> Option<(i64, Ink)>) {
    const LARGEST_SIZE: usize = 28;
    /// The size at which one digit would fill a cell's width.
    const WIDEST: usize = 84;

    let numbers = || like.spots().filter_map(|spot| Some((spot, number(spot)?)));
    let longest = numbers().map(|(_, (number, _))| number.to_string().len()).max().unwrap_or(1);
    for (spot, (number, ink)) in numbers() {
        drawing.write_in_middle(spot, (WIDEST / longest).min(LARGEST_SIZE), ink, number);
    }
}

/// A Sudoku with the player's digits and notes.
pub fn sudoku_svg(puzzle: &Grid, marks: &Marks) -> String {
    sudoku_svg_in(puzzle, marks, &|digit| digit.to_string())
}

/// The same in other symbols.
pub fn sudoku_svg_in(puzzle: &Grid, marks: &Marks, symbol: &dyn Fn(Digit) -> String) -> String {
    /// Notes keep this far from the cell's sides.
    const PADDING: usize = 3;

    let (board, shape) = (Board::new(puzzle, marks), puzzle.shape());
    let box_of = |spot: Spot| shape.box_of(Cell::new(spot.row, spot.column));
    let mut drawing =
        Drawing::grid(shape.size(), shape.size(), |one, other| box_of(one) != box_of(other));
    if shape.kind() == ShapeKind::Diagonal {
        drawing.add_diagonals(shape.size());
    }
    let step = (CELL - 2 * PADDING) / shape.kind().notes_across();
    for cell in shape.cells() {
        let spot = Spot::new(cell.row(), cell.column());
        if let Some(digit) = board.digits().get(cell) {
            let ink = if board.is_clue(cell) { Ink::Black } else { Ink::Blue };
            drawing.write_in_middle(spot, DIGIT_SIZE, ink, symbol(digit));
        }
        let notes = board.notes(NoteKind::Candidate, cell) | board.notes(NoteKind::Corner, cell);
        for digit in notes.iter() {
            let (line, place) = shape.kind().note_slot(digit);
            let baseline = (PADDING + place * step + step / 2, (line + 1) * step);
            drawing.write(spot, baseline, step * 5 / 6, Ink::Grey, symbol(digit));
        }
    }
    drawing.finish()
}
