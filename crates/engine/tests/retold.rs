//! A puzzle that a post gives twice.

use loshu_engine::{HANDLERS, Import, ReadSudoku};
use loshu_sudoku::ShapeKind;
use loshu_task::Errand;

const P: &str = "050703060007000800000816000000030000005000100730040086906000204840572093000409000";

fn import(text: &str) -> Import {
    let task = ReadSudoku { bytes: text.into(), shape: ShapeKind::Classic, is_for_editing: false };
    Errand::new(&task).run_here(HANDLERS).unwrap()
}

fn drawn(line: &str) -> String {
    (0..9).map(|row| line[9 * row..][..9].replace('0', ".") + "\n").collect()
}

/// The marks, if the text is one puzzle with the clues of `P`.
fn marks_in(text: &str) -> Option<String> {
    let Import::Puzzle(puzzle) = import(text) else { return None };
    assert_eq!(puzzle.clues, P.parse().unwrap());
    Some(puzzle.marks)
}

#[test]
fn a_grid_followed_by_itself_or_by_a_later_position_is_one_puzzle() {
    let (grid, further) = (drawn(P), format!("1{}", &P[1..]));
    assert_eq!(marks_in(&format!("{grid}\n{grid}")).unwrap(), "");
    assert_eq!(marks_in(&format!("{P}\n{further}")).unwrap(), "0.0.1");
    let post = format!("The puzzle:\n{grid}\nI am stuck here:\n{}", drawn(&further));
    assert_eq!(marks_in(&post).unwrap(), "0.0.1");
}

#[test]
fn other_pairs_are_collections() {
    let (further, sparse) = (format!("1{}", &P[1..]), format!("05{}", "0".repeat(79)));
    for text in [format!("{further}\n{P}"), format!("{sparse}\n{P}")] {
        assert!(matches!(import(&text), Import::Collection(_)));
    }
}
