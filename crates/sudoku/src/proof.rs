//! Reasoning from an assumption, as forcing chains and trial and error report it.

use crate::{Candidate, Cell, Digit, House, Step};

/// That a candidate is true, or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

/// Why the branches of a step cover every possibility.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The only branch ends in a contradiction, so its assumption is wrong.
    Contradiction,
    /// The candidate is true or false.
    Either(Candidate),
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit stands somewhere in the house.
    House(House, Digit),
}

/// An assumption, which is the first inference, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub inferences: Vec<Inference>,
    /// The candidate that came out both true and false.
    pub contradiction: Option<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub fact: Fact,
    pub reason: Reason,
    /// Earlier facts of this branch, or of a branch around it.
    pub parents: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Assumed,
    /// The parent is true, and shares a cell or a house with it.
    Excluded,
    /// The last place for its digit in the house or, with no house, the last digit in its cell.
    Last(Option<House>),
    Pattern(Box<Step>),
    /// Assuming it true leads to a contradiction.
    Refuted(Box<Branch>),
}

impl Branch {
    /// Its own assumption and all those inside it.
    pub fn assumptions(&self) -> usize {
        1 + self.inner().map(Self::assumptions).sum::<usize>()
    }

    /// Its own inferences and all those inside it.
    pub fn length(&self) -> usize {
        self.inferences.len() + self.inner().map(Self::length).sum::<usize>()
    }

    fn inner(&self) -> impl Iterator<Item = &Self> {
        self.inferences.iter().filter_map(|inference| match &inference.reason {
            Reason::Refuted(branch) => Some(&**branch),
            _ => None,
        })
    }
}
