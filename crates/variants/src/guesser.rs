//! Chooses guesses by where the search has failed lately.

use loshu_sudoku::{Cell, CellSet};
use serde::{Deserialize, Serialize};

use crate::digits::{Mask, has_several, lowest, numbers, only};
use crate::network::Network;
use crate::notes::{CELLS, Notes, per_cell};

/// Each failure weighs this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.005;
/// All weights are scaled down before they could overflow.
const HEAVIEST: f32 = 1e20;
/// How much of the worst digit's trouble counts for a cell that may hold it.
const DIGIT_SHARE: f32 = 0.15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Guesser {
    #[serde(with = "per_cell")]
    cells: [f32; CELLS],
    /// By number, from 1.
    digits: [f32; 17],
    weight: f32,
}

impl Guesser {
    pub fn new() -> Self {
        Self { cells: [0.0; CELLS], digits: [0.0; 17], weight: 1.0 }
    }

    /// Shares one failure among a constraint's cells.
    pub fn blame_cells(&mut self, cells: CellSet) {
        let share = self.weight / cells.len() as f32;
        for cell in cells {
            self.cells[cell.index()] += share;
        }
    }

    /// Placing `digit` in `cell`, or striking it, has failed.
    pub fn blame_guess(&mut self, cell: Cell, digit: Mask) {
        self.cells[cell.index()] += self.weight;
        self.digits[lowest(digit) as usize] += self.weight;
        self.weight *= GROWTH;
        if self.weight > HEAVIEST {
            for trouble in self.cells.iter_mut().chain(&mut self.digits) {
                *trouble /= self.weight;
            }
            self.weight = 1.0;
        }
    }

    /// The candidate with the most trouble for each alternative to it. `None` for a full grid.
    pub fn guess(&self, network: &Network, notes: &Notes) -> Option<(Cell, Mask)> {
        let worst = self.worst_of(network.digits());
        let bonus = self.digits[lowest(worst) as usize] * DIGIT_SHARE;
        let paired = digits_with_two_places(network, notes);
        let open = network.cells.iter().filter(|&cell| has_several(notes[cell]));
        let scored = open.map(|cell| {
            let (pool, choices) = match (notes[cell].count_ones(), paired[cell.index()]) {
                (count @ 2, _) | (count, 0) => (notes[cell], count),
                (_, paired) => (paired, 2),
            };
            let trouble = self.cells[cell.index()] + if pool & worst == 0 { 0.0 } else { bonus };
            (trouble / choices as f32, cell, pool)
        });
        let (_, cell, pool) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((cell, self.worst_of(pool)))
    }

    fn worst_of(&self, pool: Mask) -> Mask {
        let trouble = |&number: &i32| self.digits[number as usize];
        numbers(pool).min_by(|a, b| trouble(b).total_cmp(&trouble(a))).map_or(0, only)
    }
}

/// For each cell, its candidates that have just one other place in one of its houses.
fn digits_with_two_places(network: &Network, notes: &Notes) -> [Mask; CELLS] {
    let mut paired = [0; CELLS];
    for house in &network.houses {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for cell in house.cells {
            thrice |= twice & notes[cell];
            twice |= once & notes[cell];
            once |= notes[cell];
        }
        for cell in house.cells {
            paired[cell.index()] |= notes[cell] & twice & !thrice;
        }
    }
    paired
}
