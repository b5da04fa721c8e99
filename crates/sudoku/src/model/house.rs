use serde::{Deserialize, Serialize};

use super::MAX_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HouseKind {
    Box,
    Row,
    Column,
    Diagonal,
}

/// A group of cells that holds every digit once. Its shape says which cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct House(u8);

impl House {
    /// One more than the greatest [`House::id`].
    pub(crate) const LIMIT: usize = 4 * MAX_SIZE;

    /// `index` counts from 0 among the houses of one kind.
    pub const fn new(kind: HouseKind, index: usize) -> Self {
        Self((kind as usize * MAX_SIZE + index) as u8)
    }

    pub const fn kind(self) -> HouseKind {
        [HouseKind::Box, HouseKind::Row, HouseKind::Column, HouseKind::Diagonal]
            [self.id() / MAX_SIZE]
    }

    pub const fn index(self) -> usize {
        self.id() % MAX_SIZE
    }

    pub(crate) const fn id(self) -> usize {
        self.0 as usize % Self::LIMIT
    }

    pub(crate) const fn from_id(id: usize) -> Self {
        Self(id as u8)
    }

    pub(crate) fn is_box(self) -> bool {
        self.kind() == HouseKind::Box
    }
}
