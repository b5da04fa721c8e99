//! Generated puzzles are proper, of the level asked for, and need their rules.

use loshu_sudoku::{Candidate, CellSet, Level};
use loshu_variants::{Family, Puzzle, Tutor, Verdict, solve};

fn make(family: Family, level: Level) -> Puzzle {
    let puzzle = (0..2000).find_map(|attempt| family.attempt(level, 3, attempt)).unwrap();
    let Verdict::Unique(solution) = solve(&puzzle) else { panic!("{puzzle} is not proper") };
    assert_eq!(Tutor::new(&puzzle, &solution).hardest().unwrap().level(), level, "{puzzle}");
    puzzle
}

#[test]
fn killer_cages_cover_the_grid_and_only_a_novice_has_givens() {
    for &level in Family::Killer.levels() {
        let puzzle = make(Family::Killer, level);
        let caged: Vec<_> = puzzle.rules().iter().flat_map(|cage| cage.cells.clone()).collect();
        assert_eq!((caged.len(), CellSet::from_iter(caged).len()), (81, 81));
        assert!(level == Level::Novice || puzzle.cells().all(|cell| puzzle.given(cell).is_none()));
    }
}

#[test]
fn the_givens_alone_are_not_enough() {
    for (&family, &level) in Family::ALL.iter().zip(Level::ALL[..3].iter().cycle()) {
        let (puzzle, mut bare) = (make(family, level), Puzzle::new(9).unwrap());
        for given in
            puzzle.cells().filter_map(|cell| Some(Candidate::new(cell, puzzle.given(cell)?)))
        {
            bare.give(given).unwrap();
        }
        assert!(matches!(solve(&bare), Verdict::Multiple(..)), "{puzzle}");
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_again() {
    assert_eq!(make(Family::Killer, Level::Novice), make(Family::Killer, Level::Novice));
}
