//! Levels, hints and marking, for the classic problem.

use loshu_table::{Spot, Table};

use crate::{Goal, Problem, ProblemError, Solution, Walk};

/// What a learner did instead of adding a cell to its better neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    TookTheSmaller,
    ForgotTheCell,
    AddedBoth,
    /// Added the neighbour's own number, from A, rather than its sum from B.
    UsedA,
    Other,
}

impl Problem {
    /// A table with one best route, on which always taking the larger neighbour loses at
    /// least N points, however its ties are broken. Tables below 3×3 are plain random.
    pub fn level(size: usize, seed: u64) -> Result<Self, ProblemError> {
        for stream in 0.. {
            let problem = Self::random_from_stream(size, seed, stream)?;
            let [best, lucky_greedy] =
                [false, true].map(|is_greedy| problem.sums_ahead(is_greedy)[Spot::default()]);
            if size < 3
                || best - lucky_greedy >= size as i64
                    && problem.solve(Goal::Greatest).count_optimal_routes() == "1"
            {
                return Ok(problem);
            }
        }
        Err(ProblemError::ClassicSize)
    }

    /// The sum of the walker who always takes the larger neighbour, and on a tie goes right.
    pub fn greedy_sum(&self) -> i64 {
        let next = |&spot: &Spot| {
            self.exits(spot).reduce(|right, below| {
                if self.table()[below] > self.table()[right] { below } else { right }
            })
        };
        self.sum_along(&std::iter::successors(Some(Spot::default()), next).collect::<Vec<_>>())
    }

    /// For each cell, the most that can be collected from it on, itself included.
    fn sums_ahead(&self, is_greedy: bool) -> Table {
        let (table, mut ahead) = (self.table(), self.table().clone());
        for offset in (0..table.values().len()).rev() {
            let spot = Spot::new(offset / table.columns(), offset % table.columns());
            let largest = self.exits(spot).map(|next| table[next]).max();
            let allowed =
                self.exits(spot).filter(|&next| !is_greedy || Some(table[next]) == largest);
            ahead[spot] += allowed.map(|next| ahead[next]).max().unwrap_or(0);
        }
        ahead
    }
}

impl Walk<'_> {
    /// The number, from 1, of the first move that cost points, and how many it cost.
    pub fn first_loss(&self) -> Option<(usize, i64)> {
        let (problem, ahead) = (self.problem(), self.problem().sums_ahead(false));
        let losses = self
            .cells()
            .windows(2)
            .map(|step| ahead[step[0]] - problem.table()[step[0]] - ahead[step[1]]);
        (1..).zip(losses).find(|&(_, loss)| loss > 0)
    }

    /// The cell to go back to if points have been lost, else a best next step.
    pub fn hint(&self) -> Option<Spot> {
        let ahead = self.problem().sums_ahead(false);
        self.first_loss()
            .map(|(number, _)| self.cells()[number - 1])
            .or_else(|| self.choices().max_by_key(|&next| ahead[next]))
    }
}

impl Solution<'_> {
    /// `None` when `answer` is B at `spot`.
    pub fn slip(&self, spot: Spot, answer: i64) -> Option<Slip> {
        let (problem, best) = (self.problem(), self.best(spot)?);
        let (own, sums) = (problem.table()[spot], self.neighbours(spot));
        let in_a = self
            .source(spot)
            .and_then(|source| source.of(spot, problem))
            .map(|neighbour| problem.table()[neighbour]);
        let added = Some(answer.saturating_sub(own));
        Some(match sums {
            _ if answer == best => return None,
            _ if sums.contains(&added) => Slip::TookTheSmaller,
            _ if answer == best - own => Slip::ForgotTheCell,
            [Some(above), Some(left)] if added == Some(above + left) => Slip::AddedBoth,
            _ if added == in_a => Slip::UsedA,
            _ => Slip::Other,
        })
    }
}
