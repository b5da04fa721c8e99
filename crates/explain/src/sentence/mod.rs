//! One sentence or two about a step's own cells and digits: a module per family.

mod chains;
mod sets;
mod singles;
mod uniqueness;

use loshu_sudoku::{Basis, CellSet, House, Pattern, Step};

use crate::Picture;
use crate::words::{Case, Words};

impl Words<'_> {
    pub(crate) fn sentence(self, step: &Step) -> String {
        match step.pattern {
            Pattern::Single { .. } | Pattern::Direct { .. } | Pattern::Sum { .. } => {
                self.reason(step)
            }
            _ => format!("{} {}", self.reason(step), self.conclusion(step)),
        }
    }

    pub(crate) fn reason(self, step: &Step) -> String {
        match &step.pattern {
            &Pattern::Single { house } => self.single(step, house),
            Pattern::Direct { first, house } => self.direct(step, first, *house),
            &Pattern::Sum { house, pair, digits } => self.sum(step, house, pair, digits),
            &Pattern::Intersection { digit, from, into } => self.intersection(digit, from, into),
            &Pattern::Subset { house, cells, digits } => self.subset(house, cells, digits),
            Pattern::Fish { digit, base, cover, fins } => self.fish(*digit, base, cover, *fins),
            &Pattern::Wing { pivot, pincers, digit } => self.wing(pivot, pincers, digit),
            &Pattern::AlmostLocked { sets, links } => self.almost_locked(sets, links),
            &Pattern::SueDeCoq { houses, core, helpers } => self.sue_de_coq(houses, core, helpers),
            &Pattern::Exclusion { cells, witnesses } => self.exclusion(cells, witnesses),
            Pattern::Deadly { cells, digits, roof, escape } => {
                self.deadly(step, *cells, *digits, *roof, escape)
            }
            Pattern::Grave { extras, escape } => self.grave(extras, escape),
            Pattern::Chain { nodes, closed } => self.chain(step, nodes, *closed),
            Pattern::Colouring { digit, colours } => self.colouring(step, *digit, colours),
            Pattern::Forcing { basis, branches } => self.forcing(*basis, branches),
        }
    }

    /// Where to look, in words and as cells.
    pub(crate) fn nudge(self, step: &Step, picture: &Picture) -> (String, CellSet) {
        let shape = self.position.shape();
        let at_houses = |houses: &[House]| {
            let names = self.all(houses.iter().map(|&house| self.house(house, Case::Accusative)));
            let cells =
                houses.iter().fold(CellSet::EMPTY, |all, &house| all | shape.cells_of(house));
            (say!(self.language, "Look at {names}.", "Посмотрите на {names}."), cells)
        };
        let at_cells = |cells: CellSet| {
            let names = self.all(cells.iter().take(8));
            (say!(self.language, "Look at {names}.", "Посмотрите на {names}."), cells)
        };
        match &step.pattern {
            Pattern::Single { house: Some(house) }
            | Pattern::Direct { house, .. }
            | Pattern::Sum { house, .. }
            | Pattern::Intersection { from: house, .. }
            | Pattern::Subset { house, .. }
            | Pattern::Forcing { basis: Basis::House(house, _), .. } => at_houses(&[*house]),
            Pattern::Single { house: None } => {
                let cell = step.place[0].cell;
                let place = self.spelled(cell);
                (
                    say!(
                        self.language,
                        "Look at the cell in {place}.",
                        "Посмотрите на клетку: {place}."
                    ),
                    cell.into(),
                )
            }
            Pattern::Fish { base, .. } => at_houses(base),
            Pattern::Chain { nodes, .. } => at_cells(nodes[0].cells | nodes[nodes.len() - 1].cells),
            Pattern::Colouring { colours, .. } => at_cells(colours[0] | colours[1]),
            _ => at_cells(picture.cells),
        }
    }
}
