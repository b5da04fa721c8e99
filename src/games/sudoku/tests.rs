use loshu_game::Outcome;
use loshu_sudoku::{Board, Cell, NoteKind};

use super::hint::Depth;
use super::*;
use crate::platform::feedback::Cue;
use crate::play::Command;
use crate::play::testing::{Bench, Event};

pub const P: &str =
    "050703060007000800000816000000030000005000100730040086906000204840572093000409000";
const SOLVED: &str =
    "158723469367954821294816375619238547485697132732145986976381254841572693523469718";

fn open(puzzle: &str) -> Bench<Sudoku> {
    Bench::open(puzzle)
}

fn notes_in_corner_cell(bench: &Bench<Sudoku>) -> String {
    let round = &bench.state.round;
    cells::spaced(
        Board::new(round.puzzle(), round.marks()).notes(NoteKind::Candidate, Cell::new(0, 0)),
    )
}

#[test]
fn a_clash_is_refused_and_shown_until_the_next_input() {
    let mut bench = open(P);
    bench.tap(1, 1);
    bench.type_keys("5");
    assert!(bench.board().starts_with(".5"));
    assert_eq!(bench.state.rules.desk.pen.refusal.unwrap().twins, Cell::new(0, 1).into());
    bench.command(Command::Undo);
    assert_eq!(bench.state.rules.desk.pen.refusal, None);

    bench.change_settings(|settings| settings.allow_clashes = true);
    bench.type_keys("5");
    assert!(bench.board().starts_with("55"));
}

#[test]
fn digit_first_writes_with_a_tap_and_keeps_its_digit() {
    let mut bench = open(P);
    bench.change_settings(|settings| settings.digit_first = true);
    bench.act(Action::Digit(Digit::new(1).unwrap()));
    bench.tap(1, 1);
    bench.tap(4, 2);
    assert_eq!((&bench.board()[..1], &bench.board()[28..29]), ("1", "1"));
}

#[test]
fn a_tool_brings_out_the_tools_and_goes_with_them() {
    let mut bench = open(P);
    bench.type_keys("v");
    assert_eq!(
        (bench.state.settings.show_tools, bench.state.rules.desk.pen.mode),
        (true, Mode::PaintCells)
    );
    bench.change_settings(|settings| settings.show_tools = false);
    assert_eq!(bench.state.rules.desk.pen.mode, Mode::Digit);
}

#[test]
fn a_hint_counts_once_and_the_fourth_tap_applies_it() {
    let mut bench = open(P);
    for depth in [Depth::Nudge, Depth::Name, Depth::Picture] {
        bench.command(Command::Hint);
        assert_eq!(bench.state.rules.desk.hint.as_ref().unwrap().depth, depth);
    }
    bench.command(Command::Hint);
    assert!(bench.state.rules.desk.hint.is_none());
    let game = bench.state.round.game();
    assert_eq!((game.hints(), game.moves_made()), (1, 1));
}

#[test]
fn a_hint_that_comes_after_the_board_has_changed_is_neither_shown_nor_counted() {
    let mut bench = open(P);
    bench.is_slow = true;
    bench.command(Command::Hint);
    bench.tap(1, 1);
    bench.type_keys("1");
    bench.deliver();
    assert!(bench.state.rules.desk.hint.is_none());
    assert_eq!(bench.state.round.game().hints(), 0);
}

#[test]
fn solve_is_no_win_and_its_undo_counts_as_a_hint() {
    let mut bench = open(P);
    bench.act(Action::Solve);
    assert_eq!(
        (&*bench.board(), bench.state.round.game().outcome()),
        (SOLVED, Some(Outcome::Revealed))
    );
    bench.command(Command::Undo);
    let game = bench.state.round.game();
    assert_eq!((game.outcome(), game.hints()), (None, 1));
}

#[test]
fn an_improper_puzzle_stays_marked_after_a_move() {
    let mut bench = open(&format!("5{}", &P[1..]));
    bench.tap(1, 3);
    bench.type_keys("8");
    assert_eq!(bench.state.rules.desk.impropriety(), Some(&Verdict::None));
}

#[test]
fn filled_notes_are_one_move() {
    let mut bench = open(P);
    bench.type_keys("f");
    assert_eq!(notes_in_corner_cell(&bench), "1 2 4");
    bench.command(Command::Undo);
    assert_eq!(notes_in_corner_cell(&bench), "");
}

fn all_notes(bench: &Bench<Sudoku>) -> Vec<String> {
    let board = Board::new(bench.state.round.puzzle(), bench.state.round.marks());
    let cells = board.digits().shape().cells();
    cells.iter().map(|cell| cells::spaced(board.notes(NoteKind::Candidate, cell))).collect()
}

#[test]
fn a_wrong_digit_gives_back_the_notes_that_it_took_however_it_goes() {
    let notes_after = |keys: &str| {
        let mut bench = open(P);
        bench.tap(1, 1);
        bench.type_keys(keys);
        all_notes(&bench)
    };
    assert_eq!(notes_after("f2hhhh"), notes_after("f"));
    assert_eq!(notes_after("2fhhhh"), notes_after("f"));
    assert_eq!(notes_after("f21"), notes_after("f1"));
    // Erase leaves its own cell blank.
    assert_eq!(notes_after("f20")[1..], notes_after("f")[1..]);
}

#[test]
fn a_note_that_the_player_struck_stays_struck() {
    let mut bench = open(P);
    bench.tap(1, 3);
    bench.type_keys("fn2n");
    bench.tap(1, 1);
    bench.type_keys("20");
    assert_eq!(all_notes(&bench)[2], "1 4 8 9");
}

#[test]
fn an_entry_that_completes_houses_or_a_digit_makes_them_glow_and_a_clash_does_not() {
    let mut bench = open(&format!("00{}", &SOLVED[2..]));
    bench.change_settings(|settings| settings.allow_clashes = true);
    bench.tap(1, 1);
    bench.type_keys("2");
    assert_eq!(
        (bench.state.rules.desk.pen.finished.len(), bench.news.cue),
        (0, Some(Cue::Refused))
    );
    bench.type_keys("1");
    // Column 1 and the nine 1s share a cell. The row and the box still lack one.
    assert_eq!(
        (bench.state.rules.desk.pen.finished.len(), bench.news.cue),
        (17, Some(Cue::Finished))
    );
    bench.tap(1, 2);
    assert!(bench.state.rules.desk.pen.finished.is_empty());
    bench.type_keys("5");
    assert_eq!(bench.news.cue, Some(Cue::Won));
}

#[test]
fn an_input_that_writes_nothing_says_why() {
    let mut bench = open(P);
    let told = |bench: &Bench<Sudoku>| bench.state.rules.desk.notice.clone();
    let one = || Action::Digit(Digit::new(1).unwrap());
    bench.tap(1, 2);
    for key in ["1", "0"] {
        bench.type_keys(key);
        assert_eq!(told(&bench), Some(Notice::Given), "{key}");
    }
    bench.act(one());
    assert_eq!(told(&bench), Some(Notice::Given));

    bench.tap(1, 1);
    for action in [Action::ToggleTyping, one()] {
        bench.act(action);
        assert_eq!(told(&bench), Some(Notice::Typing));
    }
    assert!(!bench.state.round.game().is_started());
    for action in [Action::ToggleTyping, one()] {
        bench.act(action);
        assert_eq!(told(&bench), None);
    }

    // From now on a button that is pressed on a given is meant to mark its digit.
    bench.tap(1, 2);
    bench.act(one());
    assert_eq!((told(&bench), &bench.board()[..2]), (None, "15"));
}

#[test]
fn a_search_that_finds_no_hint_says_so_or_says_that_the_puzzle_is_improper() {
    for (puzzle, notice) in [(P, Some(Notice::NoHint)), ("4x4:1...............", None)] {
        let mut bench = open(puzzle);
        bench.send(Event::Answer(Action::Hinted(None)));
        let desk = &bench.state.rules.desk;
        assert_eq!(desk.impropriety().is_some(), notice.is_none());
        assert_eq!(desk.notice, notice);
    }
}
