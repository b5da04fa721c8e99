//! From cell borders to walls.

use std::ops::Range;

use calamine::{Border, BorderStyle, StyleRange};
use loshu_route::{Problem, Side};
use loshu_table::{Spot, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    #[default]
    None,
    Hair,
    Dotted,
    Thin,
    Medium,
    Thick,
}

/// How much a line stands out: by its width, then by its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    width: Width,
    tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Tone {
    #[default]
    Pale,
    Dark,
    Coloured,
}

impl Weight {
    /// The colour is red, green and blue.
    pub fn new(width: Width, colour: [u8; 3]) -> Self {
        let [least, most] =
            [colour.iter().min(), colour.iter().max()].map(|part| part.copied().unwrap_or(0));
        // People draw thin white lines to hide the grid.
        if least >= 250 && width <= Width::Thin {
            return Self::default();
        }
        let tone = match () {
            () if width == Width::None || least >= 128 => Tone::Pale,
            () if most - least >= 128 => Tone::Coloured,
            () => Tone::Dark,
        };
        Self { width, tone }
    }

    fn is_light(self) -> bool {
        self.width <= Width::Thin
    }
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
        let weight = |border: &Border| {
            let width = match border.style {
                BorderStyle::None => Width::None,
                BorderStyle::Hair => Width::Hair,
                BorderStyle::Dotted
                | BorderStyle::Dashed
                | BorderStyle::DashDot
                | BorderStyle::DashDotDot => Width::Dotted,
                BorderStyle::Thin => Width::Thin,
                BorderStyle::Thick | BorderStyle::Double => Width::Thick,
                _ => Width::Medium,
            };
            Weight::new(width, border.color.map_or([0; 3], |c| [c.red, c.green, c.blue]))
        };
        let (rows, columns) = self.extent();
        for (row, column) in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            let style = styles.get((row as u32, column as u32));
            if let Some(b) = style.and_then(|style| style.borders.as_ref()) {
                self.set(row, column, [&b.left, &b.top, &b.right, &b.bottom].map(weight));
            }
        }
    }

    /// Lines are walls where they stand out from the table's grid or its ruling.
    pub fn build_walls(&self, problem: &mut Problem) {
        let edges = Side::ALL.map(|side| self.edges(side));
        let grid = grid_weight(edges.iter().flatten().map(|&(_, weight)| weight).collect());
        let line_counts = [self.sides.columns() - 1, self.sides.rows() - 1];
        for ((side, edges), lines) in Side::ALL.into_iter().zip(edges).zip(line_counts) {
            let lightest = edges.iter().map(|&(_, weight)| weight).min();
            let ruling =
                lightest.filter(|weight| weight.is_light() && lines > 1).unwrap_or_default();
            edges.iter().for_each(|&(spot, weight)| {
                problem.set_wall(spot, side, weight > grid.max(ruling))
            });
        }
    }

    /// The inner edges on one side of the cells. A file keeps a border on either of its two cells.
    fn edges(&self, side: Side) -> Vec<(Spot, Weight)> {
        let edge = |spot: Spot| {
            let (next, far, near) = match side {
                Side::Right => (Spot::new(spot.row, spot.column + 1), 2, 0),
                Side::Below => (Spot::new(spot.row + 1, spot.column), 3, 1),
            };
            Some((spot, self.sides[spot][far].max(self.sides.get(next)?[near])))
        };
        self.sides.spots().filter_map(edge).collect()
    }
}

/// Light lines are a grid where they cover over three quarters of the edges, and heavy ones
/// only where they cover all.
fn grid_weight(mut weights: Vec<Weight>) -> Weight {
    weights.sort_unstable();
    let usual = weights.get(weights.len().saturating_sub(1) / 4).copied().unwrap_or_default();
    match weights.first() {
        Some(&lightest) if !usual.is_light() && (lightest.is_light() || weights.len() >= 4) => {
            lightest
        }
        _ if usual.is_light() => usual,
        _ => Weight::default(),
    }
}
