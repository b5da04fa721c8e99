//! New fill-in puzzles: blank the cells of a square in random order, for as long as the
//! level's steps still finish it.

use loshu_game::{Random, random_stream};
use loshu_table::{Spot, Table};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::fill_in::is_ideal;
use crate::steps::solve;
use crate::{Alexandrov, FillIn, Level, Orientation, PUZZLE_ORDERS, build, check};

impl FillIn {
    pub fn exists(order: usize, level: Level) -> bool {
        PUZZLE_ORDERS.contains(&order) && (is_ideal(order) || level != Level::Medium)
    }

    /// A puzzle that needs this level's steps. `None` unless one [exists](Self::exists).
    pub fn generate(order: usize, level: Level, seed: u64) -> Option<Self> {
        let attempts = (0..).take_while(|_| Self::exists(order, level));
        attempts
            .filter_map(|attempt| carve(order, level, &mut random_stream(seed, attempt)))
            .find(|puzzle| puzzle.level() == level)
    }
}

fn carve(order: usize, level: Level, random: &mut Random) -> Option<FillIn> {
    let mut clues = match order {
        3 => {
            Orientation::ALL[random.random_range(0..8)].apply(Alexandrov::default().start_lo_shu())
        }
        4 => std::iter::repeat_with(|| order_four(random)).flatten().next()?,
        _ => build(order, Some(random.random()), false).ok()?,
    };
    let mut spots: Vec<Spot> = clues.spots().collect();
    spots.shuffle(random);
    for spot in spots {
        let number = std::mem::take(&mut clues[spot]);
        if solve(&clues, level).is_none() {
            clues[spot] = number;
        }
    }
    FillIn::new(clues).ok()
}

/// Two rows and one more cell decide a magic square of order 4, so any of them can turn up.
fn order_four(random: &mut Random) -> Option<Table> {
    let mut numbers: [i64; 16] = std::array::from_fn(|index| index as i64 + 1);
    let mut row_from = |start: usize| {
        loop {
            numbers[start..].shuffle(random);
            let row: [i64; 4] = std::array::from_fn(|index| numbers[start + index]);
            // The second row gets one draw, as the numbers left may allow none.
            if row.iter().sum::<i64>() == 34 || start > 0 {
                return row;
            }
        }
    };
    let (a, b) = (row_from(0), row_from(4));
    (b.iter().sum::<i64>() == 34).then_some(())?;
    numbers[8..].iter().find_map(|&c0| {
        let (c1, c3) = (c0 + a[0] + b[0] - a[3] - b[2], |c1: i64| {
            (34 - c0 - c1 + a[0] + b[1] - a[3] - b[3]) / 2
        });
        let c = [c0, c1, 34 - c0 - c1 - c3(c1), c3(c1)];
        let d = std::array::from_fn(|column| 34 - a[column] - b[column] - c[column]);
        Table::from_values(4, [a, b, c, d].concat())
            .filter(|square| check(square).is_ok_and(|report| report.normal && report.magic))
    })
}
