use std::collections::HashSet;

use loshu_magic::{Alexandrov, BuildError, Orientation, build, check, slid};
use loshu_table::{Spot, Table};

/// Shares nothing with the crate's own checker.
fn is_ideal(square: &Table) -> bool {
    let (n, cells) = (square.rows(), square.values());
    let at = |row: usize, column: usize| cells[row % n * n + column % n];
    let sum: i64 = cells[..n].iter().sum();
    let lines_agree = (0..n).all(|k| {
        let line = |cell: &dyn Fn(usize) -> i64| (0..n).map(cell).sum::<i64>() == sum;
        line(&|i| at(k, i))
            && line(&|i| at(i, k))
            && line(&|i| at(i, k + i))
            && line(&|i| at(i, k + n - i))
    });
    let mut sorted = cells.to_vec();
    sorted.sort();
    let pairs_agree =
        cells.iter().zip(cells.iter().rev()).all(|(a, b)| (a + b) * n as i64 == 2 * sum);
    lines_agree && pairs_agree && sorted.windows(2).all(|pair| pair[0] < pair[1]) && sorted[0] >= 1
}

#[test]
fn every_order_from_5_to_200_is_ideal_fixed_and_random() {
    for order in 5..=200 {
        for seed in [None, Some(order as u64)] {
            let square = build(order, seed, true).unwrap();
            assert!(is_ideal(&square), "order {order}, seed {seed:?}");
            assert_eq!(
                square.values().iter().max() == Some(&((order * order) as i64)),
                order % 4 != 2
            );
        }
    }
}

#[test]
fn fixed_squares_begin_as_published() {
    let first_row =
        |order| build(order, None, true).unwrap().to_string().lines().next().unwrap().to_owned();
    assert_eq!(first_row(5), "10 18 1 14 22");
    assert_eq!(first_row(6), "33 20 29 15 34 19");
    assert_eq!(first_row(10), "99 70 101 76 92 66 102 75 96 73");
    assert_eq!(first_row(12), "79 68 81 63 83 61 73 71 75 69 80 67");
    assert_eq!(first_row(15), "14 88 56 114 172 140 213 17 45 70 102 128 154 186 196");
}

#[test]
fn impossible_orders_give_their_reasons() {
    use BuildError::*;
    let errors = [0, 2, 3, 4, 6, 2001].map(|order| build(order, None, false).unwrap_err());
    assert_eq!(
        errors,
        [OutOfRange, OrderTwo, OrderThree, OrderFour, OnlyNonTraditional, OutOfRange]
    );
}

#[test]
fn all_64_orientations_of_the_lo_shus_give_different_ideal_squares() {
    let pairs = Orientation::ALL
        .into_iter()
        .flat_map(|a| Orientation::ALL.map(|b| Alexandrov::new([a, b]).square()));
    assert_eq!(pairs.filter(is_ideal).collect::<HashSet<_>>().len(), 64);
}

#[test]
fn turning_mirroring_and_sliding() {
    let square: Table = "1 2 / 3 4".parse().unwrap();
    let turned = Orientation::default().turned();
    assert_eq!(turned.apply(&square).to_line(), "3,1/4,2");
    assert_eq!(turned.mirrored().apply(&square).to_line(), "1,3/2,4");
    let report = check(&slid(&build(7, None, false).unwrap(), Spot::new(2, 5))).unwrap();
    assert!(report.pandiagonal && !report.associative);
}

#[test]
fn order_4_has_880_squares_48_pandiagonal_48_associative_and_none_ideal() {
    let quads = (0..1 << 16).map(|code: i64| [0, 4, 8, 12].map(|shift| (code >> shift & 15) + 1));
    let used = |row: &[i64; 4]| row.iter().fold(0_u32, |used, &number| used | 1 << number);
    let rows: Vec<_> = quads
        .filter(|row| row.iter().sum::<i64>() == 34 && used(row).count_ones() == 4)
        .map(|row| (row, used(&row)))
        .collect();
    let mut counts = [0; 4];
    for &(a, in_a) in &rows {
        let rest: Vec<_> = rows.iter().filter(|row| row.1 & in_a == 0).collect();
        for &&(b, in_b) in &rest {
            for &&(c, in_c) in &rest {
                // The diagonals, with the last row written as what the columns leave.
                if in_b & in_c == 0
                    && a[0] + b[1] + c[2] == a[3] + b[3] + c[3]
                    && a[3] + b[2] + c[1] == a[0] + b[0] + c[0]
                {
                    let d = [0, 1, 2, 3].map(|column| 34 - a[column] - b[column] - c[column]);
                    let r = check(&Table::from_values(4, [a, b, c, d].concat()).unwrap()).unwrap();
                    for (count, holds) in
                        counts.iter_mut().zip([r.magic, r.pandiagonal, r.associative, r.ideal])
                    {
                        *count += usize::from(holds && r.normal);
                    }
                }
            }
        }
    }
    assert_eq!(counts, [880 * 8, 48 * 8, 48 * 8, 0]);
}
