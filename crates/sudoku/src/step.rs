//! One deduction, with the reason for it as data.

use crate::{
    Basis, Branch, Candidate, Cell, CellSet, Digit, DigitSet, House, Position, Rating, Technique,
};

/// What a technique proves in a position, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    pub pattern: Pattern,
}

/// One digit in one cell, or in a few cells of a house taken as "one of these".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

/// The cells, digits and houses that make a step work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The only place left in a house or, with no house, the only digit left in a cell.
    Single {
        house: Option<House>,
    },
    /// The eliminations of `first` leave a hidden single in `house`.
    Direct {
        first: Box<Step>,
        house: House,
    },
    /// All places for `digit` in `from` lie in `into` as well.
    Intersection {
        digit: Digit,
        from: House,
        into: House,
    },
    /// As many cells of a house as digits, which belong to each other.
    Subset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
    },
    /// The places for `digit` in the base houses lie in the cover houses, but for the fins.
    Fish {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
        fins: CellSet,
    },
    /// Strong and weak links in turn, a strong one first and last, so one end holds. In a
    /// closed chain the ends are weakly linked too.
    Chain {
        nodes: Vec<Node>,
        closed: bool,
    },
    /// Whatever the pivot holds, `digit` lands in the pattern.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// The sum of a house, less its placed digits and a pair (which may be no cells).
    Sum {
        house: House,
        pair: CellSet,
        digits: DigitSet,
    },
    /// The two colours of a cluster, and perhaps those of a second. When there are two
    /// clusters, the first colours of each see each other.
    Colouring {
        digit: Digit,
        colours: Vec<CellSet>,
    },
    /// Cells that can't all hold `digits`. Those of the roof have other candidates too.
    Deadly {
        cells: CellSet,
        digits: DigitSet,
        roof: CellSet,
        escape: Escape,
    },
    /// The candidates that keep the position from being a bivalue universal grave.
    Grave {
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// Two almost locked sets, and the digits that can't be in both.
    AlmostLocked {
        sets: [CellSet; 2],
        links: DigitSet,
    },
    /// Cells where a line and a box cross, with helpers from each, in that order.
    SueDeCoq {
        houses: [House; 2],
        core: CellSet,
        helpers: [CellSet; 2],
    },
    /// No way to fill `cells` may leave a witness without candidates.
    Exclusion {
        cells: CellSet,
        witnesses: CellSet,
    },
    Forcing {
        basis: Basis,
        branches: Vec<Branch>,
    },
}

/// How a puzzle avoids a pattern that would give it two solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Only one cell has other candidates.
    OneCell,
    /// There is only one other candidate, in several cells.
    OneDigit(Digit),
    /// The other candidates form a naked subset with `cells`.
    Subset { house: House, cells: CellSet, digits: DigitSet },
    /// In these houses, `digit` has no place outside the pattern.
    Locked { digit: Digit, houses: Vec<House> },
}

impl Step {
    pub(crate) fn placing(technique: Technique, placed: Candidate, pattern: Pattern) -> Self {
        Self { place: vec![placed], ..Self::eliminating(technique, Vec::new(), pattern) }
    }

    pub(crate) fn eliminating(
        technique: Technique,
        eliminate: Vec<Candidate>,
        pattern: Pattern,
    ) -> Self {
        Self { technique, rating: technique.base_rating(), place: Vec::new(), eliminate, pattern }
    }

    /// Adds tenths to the technique's base rating.
    pub(crate) fn harder_by(self, tenths: u8) -> Self {
        Self { rating: Rating::from_tenths(self.rating.0 + tenths), ..self }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.place.is_empty() && self.eliminate.is_empty()
    }

    pub fn apply(&self, position: &mut Position) {
        self.eliminate.iter().for_each(|&struck| position.eliminate(struck));
        self.place.iter().for_each(|&placed| position.place(placed));
    }
}
