//! W-wing: two cells with the same two candidates, and a strong link on one of the two
//! digits whose ends see one cell each. One of the cells holds the other digit.

use super::{Flow, Found, GO_ON};
use crate::{Candidate, Cell, CellSet, Digit, Node, Pattern, Position, Step, Technique};

pub fn find(position: &Position, found: &mut Found) -> Flow {
    let shape = position.shape();
    let mut pairs = position.cells_with_count(2).iter();
    while let Some(first) = pairs.next() {
        let digits = position.candidates(first);
        let is_twin = |&cell: &Cell| {
            position.candidates(cell) == digits && !shape.peers(first).contains(cell)
        };
        for second in pairs.clone().filter(is_twin) {
            for (digit, link_digit) in digits.iter().zip(digits.iter().cycle().skip(1)) {
                let victims = shape.peers(first) & shape.peers(second) & position.places(digit);
                if victims.is_empty() {
                    continue;
                }
                let Some((near, far)) = bridge(position, first, second, link_digit) else {
                    continue;
                };
                let cells = [first, first, near, far, second, second];
                let digits = [digit, link_digit, link_digit, link_digit, link_digit, digit];
                let nodes = cells
                    .into_iter()
                    .zip(digits)
                    .map(|(cell, digit)| Node { cells: cell.into(), digit });
                let pattern = Pattern::Chain { nodes: nodes.collect(), closed: false };
                found.offer(Step::eliminating(
                    Technique::WWing,
                    Candidate::each(victims, digit).collect(),
                    pattern,
                ))?;
            }
        }
    }
    GO_ON
}

/// The only two places for `digit` in some house, seen by `first` and by `second`.
fn bridge(position: &Position, first: Cell, second: Cell, digit: Digit) -> Option<(Cell, Cell)> {
    let shape = position.shape();
    let links =
        shape.houses().map(|house| position.places_in(house, digit)).filter(|link| link.len() == 2);
    links.filter(|link| !link.meets(CellSet::from_iter([first, second]))).find_map(|link| {
        let far_from = |near: Cell| ((link - near.into()) & shape.peers(second)).first();
        (link & shape.peers(first)).iter().find_map(|near| Some((near, far_from(near)?)))
    })
}
