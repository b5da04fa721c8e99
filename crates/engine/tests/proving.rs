//! A variant that is slow to prove is proved in slices, and still opens.

use loshu_engine::{HANDLERS, Import, ReadSudoku, SolveVariant};
use loshu_sudoku::Verdict;
use loshu_task::{Errand, Slice, Task};

/// So many cells that must differ, with one digit too few. The solver tries every order before it knows.
fn crowded_region(count: usize) -> String {
    let cells: String = (1..=count).map(|place| format!("r{place}c{place}")).collect();
    let bans: String = (count..=16).map(|digit| format!(";without={digit}:{cells}")).collect();
    format!("variant:16;extra-region:{cells}{bans}")
}

/// How many slices came before the last, and the answer unless the task gave up.
fn run<T: Task>(mut task: T) -> (usize, Option<T::Answer>) {
    let mut slices = 0;
    loop {
        match task.work() {
            Slice::Done(answer) => return (slices, Some(answer)),
            Slice::GaveUp => return (slices, None),
            Slice::Unfinished { next, .. } => (slices, task) = (slices + 1, next),
        }
    }
}

#[test]
fn a_proof_goes_on_where_its_last_slice_stopped() {
    let task = SolveVariant::new(crowded_region(8).parse().unwrap());
    let sent = Errand::new(&task).run_here(HANDLERS);
    let (slices, verdict) = run(task);
    assert_ne!(slices, 0);
    assert_eq!([sent, verdict], [Some(Verdict::None), Some(Verdict::None)]);
}

#[test]
fn a_brief_proof_gives_up_and_a_paste_then_opens_with_no_warning() {
    let text = crowded_region(13);
    assert_eq!(run(SolveVariant::briefly(text.parse().unwrap())).1, None);
    let paste = ReadSudoku { bytes: text.into(), shape: Default::default(), is_for_editing: false };
    assert!(matches!(run(paste).1, Some(Import::Variant { warning: None, .. })));
}
