use loshu_game::{Marks, Puzzle as _};
use loshu_sudoku::{Cell, CellSet, Digit, NoteKind};
use loshu_variants::Playable;

const CAGED: &str = "variant:4;cage=6:r2c2r2c3r3c3;cage=7:r1c1r1c2;thermo:r4c1r4c2";

fn write(game: &Playable, entries: &[(usize, usize, usize)]) -> Marks {
    let mut marks = Marks::default();
    for &(row, column, digit) in entries {
        let (cell, digit) = (Cell::new(row - 1, column - 1), Digit::new(digit).unwrap());
        let played = game.board(&marks).enter(cell, digit, true).regardless;
        marks.apply(&played);
    }
    marks
}

fn cells(places: &[(usize, usize)]) -> CellSet {
    places.iter().map(|&(row, column)| Cell::new(row - 1, column - 1)).collect()
}

#[test]
fn a_cage_refuses_a_repeat_that_no_house_forbids() {
    let game: Playable = CAGED.parse().unwrap();
    let marks = write(&game, &[(2, 2, 1)]);
    let (board, cell, one) = (game.board(&marks), Cell::new(2, 2), Digit::new(1).unwrap());
    assert_eq!(board.enter(cell, one, true).clashes, cells(&[(2, 2)]));
    assert!(!board.position().candidates(cell).contains(one));
}

#[test]
fn a_broken_rule_is_named_with_its_cells() {
    let game: Playable = CAGED.parse().unwrap();
    let marks = write(&game, &[(4, 1, 3), (4, 2, 2), (1, 1, 4)]);
    let breaches = game.breaches(&game.board(&marks));
    assert_eq!((breaches.rules, breaches.cells), (vec![2], cells(&[(4, 1), (4, 2)])));
}

#[test]
fn a_full_grid_wins_only_if_it_keeps_every_rule() {
    let rows = ["1234", "3412", "2143", "4321"];
    let digit = |row: usize, column: usize| usize::from(rows[row].as_bytes()[column] - b'0');
    let all: Vec<_> = (0..16).map(|at| (at / 4 + 1, at % 4 + 1, digit(at / 4, at % 4))).collect();
    for (text, is_won) in [("variant:4;cage=3:r1c1r1c2", true), ("variant:4;even:r1c1", false)] {
        let game: Playable = text.parse().unwrap();
        assert_eq!(game.is_solved(&write(&game, &all)), is_won, "{text}");
        assert_eq!(game.describe(&write(&game, &all)), rows.concat());
    }
}

#[test]
fn combinations_follow_entries_and_notes() {
    let game: Playable = "variant:9;cage=10:r1c1r1c2".parse().unwrap();
    let cage = game.cage_around(cells(&[(1, 2)])).unwrap();
    let count = |marks: &Marks| game.combinations(&game.board(marks), cage).len();
    let mut marks = write(&game, &[(1, 9, 9)]);
    assert_eq!((count(&Marks::default()), count(&marks)), (4, 3));
    let two = Digit::new(2).unwrap();
    let noted = game.board(&marks).toggle_notes(NoteKind::Candidate, cells(&[(1, 1)]), two);
    marks.apply(&noted.careful);
    assert_eq!(count(&marks), 1);
}

#[test]
fn a_total_counts_whole_cages_and_filled_cells() {
    let game: Playable = CAGED.parse().unwrap();
    let marks = write(&game, &[(1, 3, 2)]);
    let total = |places| game.total(&game.board(&marks), cells(places));
    assert_eq!(total(&[(1, 1), (1, 2), (1, 3)]), Some(9));
    assert_eq!(total(&[(1, 1), (1, 3)]), None);
}
