use loshu_game::{Day, Outcome};
use loshu_sudoku::Cell;
use loshu_variants::Family;

use super::*;
use crate::components::GridEvent;
use crate::games::sudoku::Action;
use crate::play::testing::{Bench, Event, daily};
use crate::play::{Catalogue, Category, Command, Level, Look, Making, Opening};
use crate::words::Words;

/// Its solution is 1234 3412 2143 4321.
const SMALL: &str =
    "variant:4;givens:......1.....4.2.;thermo:r1c1r1c2r1c3r1c4;cage=7:r2c1r2c2;cage=5:r3c2r3c3";
/// A side and regions that no classic shape has.
const ODD: &str = "variant:5;givens:.....2345134512.....51234;thermo:r1c1r1c2r1c3r1c4r1c5";

fn sums(bench: &Bench<Variants>) -> String {
    let round = &bench.state.round;
    let board = round.puzzle().board(round.marks());
    remarks::sums(Words::english(), round.puzzle(), &board, bench.state.rules.desk.pen.selection)
}

#[test]
fn hints_alone_finish_a_puzzle_of_any_size() {
    for text in [SMALL, ODD] {
        let mut bench = Bench::<Variants>::open(text);
        for _ in 0..400 {
            bench.command(Command::Hint);
        }
        assert_eq!(bench.state.round.game().outcome(), Some(Outcome::Solved), "{text}");
    }
}

#[test]
fn a_hint_mends_a_wrong_digit_and_solve_shows_the_answer() {
    let mut bench = Bench::<Variants>::open(SMALL);
    bench.tap(1, 1);
    bench.type_keys("2hhhh");
    assert!(bench.board().starts_with('.'));
    bench.act(Action::Solve);
    assert_eq!(bench.board(), "1234341221434321");
}

#[test]
fn a_puzzle_with_a_level_is_proved_on_opening_and_an_early_hint_waits_for_that() {
    let mut bench = Bench::<Variants>::open(SMALL);
    let killer = Category { variant: Some(Family::Killer), level: Some(Level::Novice) };
    bench.send(Event::Choose { category: killer, is_daily: false });
    assert!(bench.state.rules.desk.solution().is_some());

    bench.is_slow = true;
    bench.switch_to(Opening::new(SMALL.parse().unwrap(), None), None);
    bench.command(Command::Hint);
    assert!(bench.state.rules.desk.solution().is_none());
    bench.is_slow = false;
    bench.deliver();
    assert_eq!(bench.state.round.game().hints(), 1);
}

#[test]
fn a_selection_shows_its_cages_combinations_or_its_total() {
    let mut bench = Bench::<Variants>::open(SMALL);
    bench.tap(3, 2);
    assert_eq!(sums(&bench), "5 in 2 cells: 1+4 · 2+3");
    bench.type_keys("1");
    assert_eq!(sums(&bench), "4 in 1 cell: 4");
    bench.tap(2, 1);
    for column in [1, 2] {
        bench.send(Event::Grid(GridEvent::Drag(loshu_table::Spot::new(1, column))));
    }
    assert_eq!(sums(&bench), "These 3 cells add up to 8.");
}

#[test]
fn a_screen_reader_is_told_each_cells_rules() {
    let puzzle = format!("{SMALL};windoku;greater-than:r2c2r1c2").parse().unwrap();
    let said = |row, column| spoken::of_cell(Words::english(), &puzzle, Cell::new(row, column));
    assert_eq!(said(1, 1), "Cage 7: r2c1 r2c2, Windoku, r2c2 > r1c2");
    assert_eq!(said(3, 3), "");
}

#[test]
fn every_family_has_an_emblem_with_figures() {
    for variant in Variants::variants() {
        assert!(Variants::emblem(variant).regions.is_some(), "{variant:?}");
    }
}

#[test]
fn a_days_puzzles_never_change() {
    let day = Day { year: 2027, month: 1, day: 5 };
    let mut found = String::new();
    for &family in Family::ALL {
        for level in Variants::levels(Some(family)) {
            let category = Category { variant: Some(family), level: Some(level) };
            let Making::Later(errand) = daily::<Variants>(category, day) else { panic!() };
            let puzzle = errand.run_here(loshu_engine::HANDLERS).unwrap().puzzle;
            assert_eq!(Variants::category_of(&puzzle, Some(level)), category);
            let hash = loshu_game::stable_hash(&puzzle.to_string());
            found += &format!("{} {} {hash:016x}\n", family.name(), level.name());
        }
    }
    assert_eq!(found, include_str!("dailies.txt"), "{found}");
}
