//! From cell borders to walls.

use std::ops::Range;

use calamine::{Border, BorderStyle, StyleRange};
use loshu_route::{Problem, Side};
use loshu_table::{Spot, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    #[default]
    None,
    Thin,
    Heavy,
}

/// Left, top, right and bottom.
pub type Sides = [Weight; 4];

/// The borders of the table's cells.
pub struct Borders {
    origin: Spot,
    sides: Table<Sides>,
}

impl Borders {
    pub fn new(origin: Spot, table: &Table) -> Self {
        Self { origin, sides: Table::from_fn(table.rows(), table.columns(), |_| Sides::default()) }
    }

    /// The sheet's rows and columns that the table covers.
    pub fn extent(&self) -> (Range<usize>, Range<usize>) {
        let Spot { row, column } = self.origin;
        (row..row + self.sides.rows(), column..column + self.sides.columns())
    }

    /// For a cell within the [extent](Self::extent).
    pub fn set(&mut self, row: usize, column: usize, sides: Sides) {
        self.sides[Spot::new(row - self.origin.row, column - self.origin.column)] = sides;
    }

    pub fn read_styles(&mut self, styles: &StyleRange) {
        let weight = |border: &Border| match border.style {
            BorderStyle::None => Weight::None,
            BorderStyle::Thin | BorderStyle::Hair | BorderStyle::Dotted | BorderStyle::Dashed => {
                Weight::Thin
            }
            _ => Weight::Heavy,
        };
        let (rows, columns) = self.extent();
        for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let style = styles.get((row as u32, column as u32));
            if let Some(b) = style.and_then(|style| style.borders.as_ref()) {
                self.set(row, column, [&b.left, &b.top, &b.right, &b.bottom].map(weight));
            }
        }
    }

    /// A file keeps a border on either of its two cells. Lines of one weight that cover
    /// most of the table are its grid, and only heavier ones are walls.
    pub fn build_walls(&self, problem: &mut Problem) {
        let edges =
            self.sides.spots().flat_map(|spot| Side::ALL.map(|side| (spot, side))).filter_map(
                |(spot, side)| {
                    let (next, far, near) = match side {
                        Side::Right => (Spot::new(spot.row, spot.column + 1), 2, 0),
                        Side::Below => (Spot::new(spot.row + 1, spot.column), 3, 1),
                    };
                    Some((spot, side, self.sides[spot][far].max(self.sides.get(next)?[near])))
                },
            );
        let edges: Vec<_> = edges.collect();
        let count = |weight| edges.iter().filter(|edge| edge.2 >= weight).count();
        let grid = match (count(Weight::Heavy), count(Weight::Thin)) {
            (heavy, _) if heavy == edges.len() && heavy >= 4 => Weight::Heavy,
            (_, lined) if 4 * lined > 3 * edges.len() => Weight::Thin,
            _ => Weight::None,
        };
        edges.iter().for_each(|&(spot, side, weight)| problem.set_wall(spot, side, weight > grid));
    }
}
