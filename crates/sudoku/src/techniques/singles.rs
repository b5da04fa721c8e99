//! Singles: a house with one cell left, a digit with one place, a cell with one digit.

use super::{Flow, Found, GO_ON};
use crate::{Candidate, Pattern, Position, Step, Technique};

pub fn full_house(position: &Position, found: &mut Found) -> Flow {
    for house in position.shape().houses() {
        let empty = position.shape().cells_of(house) & position.empty_cells();
        if empty.len() == 1
            && let Some(cell) = empty.first()
            && let Some(digit) = position.candidates(cell).only()
        {
            let pattern = Pattern::Single { house: Some(house) };
            found.offer(Step::placing(
                Technique::FullHouse,
                Candidate::new(cell, digit),
                pattern,
            ))?;
        }
    }
    GO_ON
}

/// Boxes come first; a single that shows only in a line rates 1.5 instead of 1.2.
pub fn hidden(position: &Position, found: &mut Found) -> Flow {
    let shape = position.shape();
    for house in shape.houses() {
        for digit in shape.digits().iter() {
            let seats = position.seats(house, digit);
            if seats.is_power_of_two()
                && let Some(cell) = shape.seated(house, seats).next()
            {
                let pattern = Pattern::Single { house: Some(house) };
                let step =
                    Step::placing(Technique::HiddenSingle, Candidate::new(cell, digit), pattern);
                found.offer(step.harder_by(if house.is_box() { 0 } else { 3 }))?;
            }
        }
    }
    GO_ON
}

pub fn naked(position: &Position, found: &mut Found) -> Flow {
    for cell in position.empty_cells() {
        if let Some(digit) = position.candidates(cell).only() {
            let pattern = Pattern::Single { house: None };
            found.offer(Step::placing(
                Technique::NakedSingle,
                Candidate::new(cell, digit),
                pattern,
            ))?;
        }
    }
    GO_ON
}
