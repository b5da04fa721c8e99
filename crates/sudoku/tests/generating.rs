mod support;

use loshu_sudoku::{Cell, Level, Order, Symmetry, count_solutions, grade, novice_puzzle};
use support::oracle;

#[test]
fn each_level_is_delivered_with_one_solution_and_symmetric_clues() {
    for (level, tenths, clues) in [
        (Level::Novice, 10..=15, 36..=50),
        (Level::Medium, 17..=28, 28..=34),
        (Level::Hard, 30..=44, 24..=30),
        (Level::Expert, 45..=70, 17..=40),
        (Level::Master, 71..=90, 17..=40),
    ] {
        for seed in 0..20 {
            let puzzle =
                (0..).find_map(|attempt| Order::level(level).attempt(seed, attempt)).unwrap();
            assert_eq!(oracle(&puzzle.to_string(), 2).len(), 1, "{puzzle}");
            assert!(tenths.contains(&grade(&puzzle).rating.tenths()), "{puzzle}");
            assert!(clues.contains(&puzzle.filled().len()), "{puzzle}");
            let turned =
                puzzle.filled().iter().map(|cell| Cell::new(8 - cell.row(), 8 - cell.column()));
            assert_eq!(puzzle.filled(), turned.collect());
        }
    }
}

#[test]
fn the_quick_first_puzzle_is_a_proper_novice() {
    for puzzle in (0..200).map(novice_puzzle) {
        assert_eq!(oracle(&puzzle.to_string(), 2).len(), 1, "{puzzle}");
        assert_eq!(grade(&puzzle).rating.level(), Level::Novice);
        assert!(puzzle.filled().len() >= 36);
    }
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    let mut order = Order::default();
    (order.minimal, order.symmetry) = (true, Symmetry::None);
    for seed in 0..60 {
        let puzzle = order.attempt(seed, 0).unwrap();
        assert_eq!(count_solutions(&puzzle, 2), 1);
        for cell in puzzle.filled() {
            let mut thinner = puzzle.clone();
            thinner.set(cell, None);
            assert_eq!(count_solutions(&thinner, 2), 2, "{puzzle} without {cell}");
        }
    }
}
