//! The dynamic programme: the tables B and U, and the list C.

use loshu_table::{Spot, Table};

use crate::{Problem, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Greatest,
    Least,
}

impl Goal {
    /// Whether `sum` is strictly better than `other`.
    fn prefers(self, sum: i64, other: i64) -> bool {
        if self == Self::Greatest { sum > other } else { sum < other }
    }
}

/// Where the best sum for a cell came from. The numbers are those of the table U.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Above = 0,
    Left = 1,
}

impl Source {
    /// The neighbour of `spot` on this side, unless a wall or the edge is between them.
    pub fn of(self, Spot { row, column }: Spot, problem: &Problem) -> Option<Spot> {
        let (neighbour, side) = match self {
            Self::Above => (Spot::new(row.checked_sub(1)?, column), Side::Below),
            Self::Left => (Spot::new(row, column.checked_sub(1)?), Side::Right),
        };
        (!problem.has_wall(neighbour, side)).then_some(neighbour)
    }
}

/// The best sum that reaches every cell, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<'a> {
    problem: &'a Problem,
    best: Table,
    /// `None` for a cell that no route reaches; its place in `best` means nothing.
    sources: Table<Option<Source>>,
    /// Of the best finishes, the first in reading order.
    end: Option<Spot>,
}

impl Problem {
    pub fn solve(&self, goal: Goal) -> Solution<'_> {
        let table = self.table();
        let sources = Table::from_fn(table.rows(), table.columns(), |_| None);
        let mut solution = Solution { problem: self, best: table.clone(), sources, end: None };
        for spot in table.spots() {
            // Left wins only when strictly better: a tie goes to above.
            let (source, before) = match solution.neighbours(spot) {
                [Some(above), Some(left)] if goal.prefers(left, above) => (Source::Left, left),
                [Some(above), _] => (Source::Above, above),
                [None, Some(left)] => (Source::Left, left),
                [None, None] if spot == Spot::default() => (Source::Above, 0),
                [None, None] => continue,
            };
            solution.best[spot] += before;
            solution.sources[spot] = Some(source);
            if self.is_finish(spot)
                && solution.sum().is_none_or(|sum| goal.prefers(solution.best[spot], sum))
            {
                solution.end = Some(spot);
            }
        }
        solution
    }
}

impl Solution<'_> {
    pub fn problem(&self) -> &Problem {
        self.problem
    }

    /// `None` when no route reaches a finish.
    pub fn sum(&self) -> Option<i64> {
        self.best(self.end?)
    }

    /// B: the best sum of a route that ends at `spot`, if any does.
    pub fn best(&self, spot: Spot) -> Option<i64> {
        self.sources[spot].map(|_| self.best[spot])
    }

    /// B above `spot` and to its left, where a route can come from there.
    pub fn neighbours(&self, spot: Spot) -> [Option<i64>; 2] {
        [Source::Above, Source::Left].map(|source| self.best(source.of(spot, self.problem)?))
    }

    /// U. The start counts as entered from above.
    pub fn source(&self, spot: Spot) -> Option<Source> {
        self.sources[spot]
    }

    /// C: the cells of the route, from the start. Empty when there is none.
    pub fn route(&self) -> Vec<Spot> {
        let back = |&spot: &Spot| self.sources[spot]?.of(spot, self.problem);
        let mut route: Vec<_> = std::iter::successors(self.end, back).collect();
        route.reverse();
        route
    }

    /// How many routes reach the best sum, in decimal: the count soon outgrows any integer.
    pub fn count_optimal_routes(&self) -> String {
        let mut counts = vec![Count::default(); self.best.columns()];
        let mut total = Count::default();
        for spot in self.best.spots() {
            let before = self.best(spot).map(|best| best - self.problem.table()[spot]);
            let [from_above, from_left] =
                self.neighbours(spot).map(|sum| sum.is_some() && sum == before);
            let mut count = Count(Vec::from_iter((spot == Spot::default()).then_some(1)));
            for (is_best, column) in
                [(from_above, spot.column), (from_left, spot.column.wrapping_sub(1))]
            {
                counts
                    .get(column)
                    .filter(|_| is_best)
                    .into_iter()
                    .for_each(|other| count.add(other));
            }
            if self.problem.is_finish(spot) && self.best(spot) == self.sum() {
                total.add(&count);
            }
            counts[spot.column] = count;
        }
        let digits: String = total.0.iter().rev().map(|digit| char::from(b'0' + digit)).collect();
        if digits.is_empty() { "0".to_owned() } else { digits }
    }
}

/// Decimal digits, the lowest first. Adding is all it needs, which isn't worth a big-number
/// library in the page's download.
#[derive(Clone, Default)]
struct Count(Vec<u8>);

impl Count {
    fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (place, digit) in self.0.iter_mut().enumerate() {
            let sum = *digit + other.0.get(place).unwrap_or(&0) + carry;
            (*digit, carry) = (sum % 10, sum / 10);
        }
        self.0.extend((carry > 0).then_some(carry));
    }
}
