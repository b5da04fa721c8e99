//! Wings: a pivot cell and two pincers that it sees, each pincer with two candidates.

use super::{Flow, Found, GO_ON};
use crate::{Candidate, CellSet, Pattern, Position, Step, Technique};

/// Pivot xy, pincers xz and yz: z leaves the cells that see both pincers.
pub fn xy(position: &Position, found: &mut Found) -> Flow {
    wing(position, Technique::XyWing, 2, found)
}

/// Pivot xyz, pincers xz and yz: z leaves the cells that see all three.
pub fn xyz(position: &Position, found: &mut Found) -> Flow {
    wing(position, Technique::XyzWing, 3, found)
}

fn wing(position: &Position, technique: Technique, pivot_size: usize, found: &mut Found) -> Flow {
    let shape = position.shape();
    let pairs = position.cells_with_count(2);
    for pivot in position.cells_with_count(pivot_size) {
        let mut pincers = (shape.peers(pivot) & pairs).iter();
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                let (xz, yz) = (position.candidates(first), position.candidates(second));
                let Some(digit) = (xz & yz).only() else { continue };
                let expected = if pivot_size == 2 { (xz | yz).without(digit) } else { xz | yz };
                if position.candidates(pivot) != expected {
                    continue;
                }
                let holders = CellSet::from_iter([pivot, first, second]) & position.places(digit);
                let victims = shape.common_peers(holders) & position.places(digit);
                let pattern = Pattern::Wing { pivot, pincers: [first, second], digit };
                let struck = Candidate::each(victims, digit).collect();
                found.offer(Step::eliminating(technique, struck, pattern))?;
            }
        }
    }
    GO_ON
}
