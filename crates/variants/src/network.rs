//! A puzzle's rules as houses, peers and constraints. The solver and the tutor both work on this.

use loshu_sudoku::{Cell, CellSet};

use crate::constraints::{Chain, Constraint};
use crate::digits::{self, Mask};
use crate::notes::{CELLS, Notes};
use crate::puzzle::neighbours;
use crate::{Kind, Puzzle, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseName {
    Box(usize),
    Region(usize),
    Row(usize),
    Column(usize),
    Diagonal(usize),
    Extra,
    /// It follows from the other houses, and isn't drawn.
    Implied,
}

/// Cells that hold every digit once.
#[derive(Clone, Copy, Debug)]
pub struct House {
    pub name: HouseName,
    pub cells: CellSet,
}

/// A constraint, with the rule that asks for it.
#[derive(Clone, Debug)]
pub struct Clue {
    pub rule: Rule,
    pub constraint: Constraint,
}

#[derive(Clone, Debug)]
pub struct Network {
    pub size: usize,
    pub cells: CellSet,
    pub houses: Vec<House>,
    pub clues: Vec<Clue>,
    peers: Vec<CellSet>,
    /// Where each rule of two cells lies, for the rules about missing marks.
    marks: Vec<(Kind, CellSet)>,
}

impl Network {
    pub fn new(puzzle: &Puzzle) -> Self {
        let pairs = puzzle.rules().iter().filter(|rule| rule.cells.len() == 2);
        let mut network = Self {
            size: puzzle.size(),
            cells: puzzle.cells().collect(),
            houses: Vec::new(),
            clues: Vec::new(),
            peers: vec![CellSet::EMPTY; CELLS],
            marks: pairs.map(|rule| (rule.kind, rule.area())).collect(),
        };
        let name = if puzzle.has_usual_boxes() { HouseName::Box } else { HouseName::Region };
        for (index, &region) in puzzle.regions().iter().enumerate() {
            network.add_house(name(index), region);
        }
        let places = 0..puzzle.size();
        for row in places.clone() {
            let cells = places.clone().map(|column| Cell::new(row, column));
            network.add_house(HouseName::Row(row), cells.collect());
        }
        for column in places.clone() {
            let cells = places.clone().map(|row| Cell::new(row, column));
            network.add_house(HouseName::Column(column), cells.collect());
        }
        for (index, rule) in puzzle.rules().iter().enumerate() {
            if !puzzle.rules()[..index].contains(rule) {
                rule.constrain(&mut network);
            }
        }
        let mut clues = std::mem::take(&mut network.clues);
        for clue in &mut clues {
            clue.constraint.learn_peers(&network);
        }
        Self { clues, ..network }
    }

    pub fn digits(&self) -> Mask {
        digits::up_to(self.size)
    }

    /// Every digit in every cell.
    pub fn blank_notes(&self) -> Notes {
        Notes::new(self.digits())
    }

    /// The cells that must differ from `cell`.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Those of every cell, by its index.
    pub fn all_peers(&self) -> &[CellSet] {
        &self.peers
    }

    /// The cells that must differ from every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells - self.peers(cell) == cell.into())
    }

    pub fn differ(&mut self, cells: CellSet) {
        for cell in cells {
            self.peers[cell.index()] |= cells - cell.into();
        }
    }

    pub fn add_house(&mut self, name: HouseName, cells: CellSet) {
        if self.houses.iter().all(|house| house.cells != cells) {
            self.differ(cells);
            self.houses.push(House { name, cells });
        }
    }

    /// Cells that all differ. With enough of them, they are a house.
    pub fn add_region(&mut self, cells: CellSet) {
        if cells.len() == self.size {
            self.add_house(HouseName::Extra, cells);
        } else {
            self.differ(cells);
        }
    }

    pub fn require(&mut self, rule: &Rule, constraint: Constraint) {
        self.clues.push(Clue { rule: rule.clone(), constraint });
    }

    /// Each cell of `line` and the next must hold digits that `allows` accepts.
    pub fn relate(&mut self, rule: &Rule, line: &[Cell], allows: impl Fn(i32, i32) -> bool) {
        self.require(rule, Constraint::Chain(Chain::new(line, self.size, allows)));
    }

    /// The same, for all cells that share an edge and have none of `marks` on it.
    pub fn relate_unmarked(&mut self, rule: &Rule, marks: &[Kind], allows: fn(i32, i32) -> bool) {
        for pair in neighbours(self.size) {
            let edge: CellSet = pair.into_iter().collect();
            if !marks.iter().any(|&kind| self.marks.contains(&(kind, edge))) {
                self.relate(rule, &pair, allows);
            }
        }
    }
}
