use loshu_magic::{Alexandrov, Direction, NotSquare, check};
use loshu_table::{Spot, Table};

const PRINTED: &str = "
    51  6 69 46  1 64 53  8 71
    52  7 70 50  5 68 48  3 66
    47  2 65 54  9 72 49  4 67
    60 42 24 55 37 19 62 44 26
    61 43 25 59 41 23 57 39 21
    56 38 20 63 45 27 58 40 22
    15 78 33 10 73 28 17 80 35
    16 79 34 14 77 32 12 75 30
    11 74 29 18 81 36 13 76 31";

/// The initials of normal, semi-magic, magic, associative, pandiagonal and ideal.
fn verdict(square: &Table) -> String {
    let r = check(square).unwrap();
    let flags = [r.normal, r.semi_magic, r.magic, r.associative, r.pandiagonal, r.ideal];
    "nsmapi".chars().zip(flags).filter(|&(_, holds)| holds).map(|(initial, _)| initial).collect()
}

#[test]
fn the_construction_gives_the_printed_square() {
    let square = Alexandrov::default().square();
    assert_eq!(Ok(&square), PRINTED.parse().as_ref());
    assert_eq!(verdict(&square), "nsmapi");
}

#[test]
fn each_property_is_judged_on_its_own() {
    for (square, expected) in [
        ("4 9 2 / 3 5 7 / 8 1 6", "nsma"),
        ("7 12 1 14 / 2 13 8 11 / 16 3 10 5 / 9 6 15 4", "nsmp"),
        ("841 1 2209 / 1681 1369 1 / 529 1681 841", "s"),
        ("1 2 3 / 4 5 6 / 7 8 9", "na"),
        ("5 5 / 5 5", "smap"),
    ] {
        assert_eq!(verdict(&square.parse().unwrap()), expected, "{square}");
    }
}

#[test]
fn the_lo_shu_of_lo_shus_is_not_pandiagonal() {
    let lo_shu = Alexandrov::default().start_lo_shu().values().to_vec();
    let square = Table::from_fn(9, 9, |s| {
        9 * (lo_shu[s.row / 3 * 3 + s.column / 3] - 1) + lo_shu[s.row % 3 * 3 + s.column % 3]
    });
    assert_eq!(verdict(&square), "nsma");
}

#[test]
fn sums_do_not_overflow() {
    let report = check(&Table::from_fn(3, 3, |_| i64::MAX)).unwrap();
    assert_eq!(report.sum, 3 * i128::from(i64::MAX));
}

#[test]
fn a_rectangle_is_refused() {
    assert_eq!(check(&"1 2 3".parse().unwrap()), Err(NotSquare { rows: 1, columns: 3 }));
}

#[test]
fn failures_name_their_lines_and_numbers() {
    let report = check(&"4 9 2 / 3 5 7 / 8 1 7".parse().unwrap()).unwrap();
    let unbroken: Vec<_> = report
        .off_lines
        .iter()
        .filter(|(line, _)| !line.is_broken(3))
        .map(|(l, off)| (l.direction, l.index, *off))
        .collect();
    assert_eq!(
        unbroken,
        [(Direction::Row, 2, 1), (Direction::Column, 2, 1), (Direction::Falling, 0, 1)]
    );
    assert_eq!((report.repeated, report.missing), (vec![7], vec![6]));
    assert_eq!(report.off_pairs, [(Spot::new(0, 0), 1)]);
}
