//! The candidates of every cell.

use std::ops::Index;

use loshu_sudoku::{Cell, CellSet};

use crate::digits::Mask;

/// Room for every [`Cell::index`].
pub const CELLS: usize = 256;

/// For `#[serde(with)]` on an array with an item for each cell, which is too long for serde's own.
pub mod per_cell {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::CELLS;

    pub fn serialize<T: Serialize, S: Serializer>(
        items: &[T; CELLS],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        items.as_slice().serialize(serializer)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<[T; CELLS], D::Error> {
        let items = Vec::deserialize(deserializer)?;
        items.try_into().map_err(|_| D::Error::custom("not one item for each cell"))
    }
}

/// The rules can't be met from here.
#[derive(Debug)]
pub struct Contradiction;

pub type Pruned = Result<(), Contradiction>;

#[derive(Clone, Debug)]
pub struct Notes {
    pub masks: [Mask; CELLS],
    /// The cells that have lost candidates, for whoever follows that up.
    pub changed: Vec<Cell>,
}

impl Notes {
    pub fn new(digits: Mask) -> Self {
        Self { masks: [digits; CELLS], changed: Vec::new() }
    }

    /// Keeps only those of a cell's candidates that are in `digits`. It never leaves none.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Mask) -> Pruned {
        let mask = &mut self.masks[cell.index()];
        if *mask & !digits != 0 {
            if *mask & digits == 0 {
                return Err(Contradiction);
            }
            *mask &= digits;
            self.changed.push(cell);
        }
        Ok(())
    }

    /// Those of `cells` that may hold one of `digits`.
    pub fn places(&self, cells: CellSet, digits: Mask) -> CellSet {
        cells.iter().filter(|&cell| self[cell] & digits != 0).collect()
    }

    pub fn union(&self, cells: impl IntoIterator<Item = Cell>) -> Mask {
        cells.into_iter().fold(0, |all, cell| all | self[cell])
    }
}

impl Index<Cell> for Notes {
    type Output = Mask;

    #[inline]
    fn index(&self, cell: Cell) -> &Mask {
        &self.masks[cell.index()]
    }
}
