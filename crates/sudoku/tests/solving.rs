mod support;

use loshu_game::random_stream;
use loshu_sudoku::{Cell, Digit, Grid, Order, ParseGridError, Verdict, count_solutions, solve};
use rand::RngExt;
use support::oracle;

#[test]
fn agrees_with_the_oracle_on_spoiled_puzzles() {
    let mut verdicts = [0; 3];
    for seed in 0..600 {
        let mut random = random_stream(seed, 1);
        let mut grid = Order::default().attempt(seed, 0).unwrap();
        for _ in 0..random.random_range(0..4) {
            let cell = Cell::new(random.random_range(0..9), random.random_range(0..9));
            let digit = Digit::new(random.random_range(1..10)).filter(|_| grid.get(cell).is_none());
            // Mostly digits that clash with nothing, so that only a search finds the flaw.
            grid.set(
                cell,
                digit.filter(|&digit| seed % 8 == 0 || grid.allowed(cell).contains(digit)),
            );
        }
        let expected = oracle(&grid.to_string(), 20);
        assert_eq!(count_solutions(&grid, 20), expected.len() as u64, "{grid}");
        verdicts[expected.len().min(2)] += 1;
        match solve(&grid) {
            Verdict::None => assert!(expected.is_empty(), "{grid}"),
            Verdict::Unique(solution) => assert_eq!(expected, [solution.to_string()]),
            Verdict::Multiple(first, second) => {
                assert_ne!(first, second);
                for solution in [first, second] {
                    assert_eq!(oracle(&solution.to_string(), 1).len(), 1);
                    assert!(grid.entries().all(|clue| solution.get(clue.cell) == Some(clue.digit)));
                }
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn grids_that_trouble_other_solvers() {
    let count = |text: &str| count_solutions(&text.parse().unwrap(), 5);
    assert_eq!(
        count("001000000200000000003000000400000005005000600600000040007103000800000000009020000"),
        5
    );
    assert_eq!(
        count("008600700900020000000000800000050046300000010000009000046800000000000900070000000"),
        1
    );
    assert_eq!(
        count("349618572782359000651742389273895000195476238864231957527164893918523764436987125"),
        2
    );
    assert_eq!(
        count(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."),
        0
    );
    assert_eq!(count(&".".repeat(81)), 5);
}

#[test]
fn faulty_text_is_named() {
    let error = |text: &str| text.parse::<Grid>().unwrap_err();
    assert_eq!(error(&"0".repeat(80)), ParseGridError::Length { found: 80, expected: 81 });
    assert_eq!(error("12й"), ParseGridError::Symbol { position: 3, symbol: 'й' });
}
