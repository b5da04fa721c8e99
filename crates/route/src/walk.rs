//! The route as a game: the player's own walk through the table.

use loshu_game::{Layer, Marks, Move, Puzzle};
use loshu_table::Spot;

use crate::{Goal, Problem};

// Saved games depend on this number.
const VISITED: Layer = Layer::new(0);

impl Puzzle for Problem {
    const KIND: &'static str = "route";

    fn is_solved(&self, marks: &Marks) -> bool {
        let walk = Walk::new(self, marks);
        walk.is_over() && Some(walk.sum()) == self.solve(Goal::Greatest).sum()
    }

    /// The steps taken: `R` for right, `D` for down.
    fn describe(&self, marks: &Marks) -> String {
        let walk = Walk::new(self, marks);
        walk.cells
            .windows(2)
            .map(|step| if step[0].row == step[1].row { 'R' } else { 'D' })
            .collect()
    }
}

/// The cells walked so far. The start is always among them.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    problem: &'a Problem,
    cells: Vec<Spot>,
}

impl<'a> Walk<'a> {
    pub fn new(problem: &'a Problem, marks: &Marks) -> Self {
        let is_visited = |&spot: &Spot| marks.get(VISITED, problem.table().offset(spot)) != 0;
        let next = |&spot: &Spot| problem.exits(spot).find(is_visited);
        Self { problem, cells: std::iter::successors(Some(Spot::new(0, 0)), next).collect() }
    }

    pub(crate) fn problem(&self) -> &Problem {
        self.problem
    }

    pub fn cells(&self) -> &[Spot] {
        &self.cells
    }

    /// Where the walker stands.
    pub fn head(&self) -> Spot {
        self.cells[self.cells.len() - 1]
    }

    /// The cells that the walker can step to.
    pub fn choices(&self) -> impl Iterator<Item = Spot> {
        self.problem.exits(self.head())
    }

    pub fn sum(&self) -> i64 {
        self.problem.sum_along(&self.cells)
    }

    pub fn is_over(&self) -> bool {
        self.choices().next().is_none()
    }

    /// The move that takes the walker to `target`: back along the walk, or on in a straight
    /// line to the right or down. `None` for any other cell.
    pub fn go_to(&self, target: Spot) -> Option<Move> {
        let table = self.problem.table();
        let mut played = Move::default();
        if let Some(index) = self.cells.iter().position(|&spot| spot == target) {
            for &dropped in &self.cells[index + 1..] {
                played.write(VISITED, table.offset(dropped), 0);
            }
            return Some(played);
        }
        let mut head = self.head();
        let is_in_line = |spot: &Spot| spot.row == target.row || spot.column == target.column;
        is_in_line(&head).then_some(())?;
        while head != target {
            head = self.problem.exits(head).find(is_in_line)?;
            played.write(VISITED, table.offset(head), 1);
        }
        Some(played)
    }
}
