//! The sketch on the grid, with whatever the advice points to.

use loshu_editor::{Clue, Count, Diagnosis, Sketch, Tool};
use loshu_sudoku::{Cell, CellSet, Digit, DigitSet};
use loshu_table::{Spot, Table};
use yew::prelude::*;

use super::advice::Request;
use super::state::{Action, Editor};
use super::view::Scene;
use crate::components::{CellView, Grid, Note};
use crate::games::sudoku::cells::cell_at;
use crate::games::variants::{RuleOverlay, spoken};
use crate::words::Words;

const TINTS: [&str; 5] = ["tint-1", "tint-2", "tint-3", "tint-4", "tint-5"];

pub fn board(scene: &Scene) -> Html {
    let (t, editor) = (scene.t, scene.editor);
    let (sketch, cursor) = (editor.sketch(), editor.pen.cursor);
    let highlights = highlights(t, editor);
    let has_own_regions = !sketch.has_usual_boxes();
    let puzzle = sketch.in_usual_boxes();
    let cells = Table::from_fn(sketch.size(), sketch.size(), |spot| {
        let cell = cell_at(spot);
        let mut view = content(t, editor, cell);
        view.selected = cell == cursor;
        add_region(t, &mut view, editor, cell, has_own_regions);
        let rules = spoken::of_cell(t, &puzzle, cell);
        view.say(&rules, !rules.is_empty());
        for (class, words, cells) in &highlights {
            view.mark(class, cells.contains(cell));
            view.say(words, cells.contains(cell) && !words.is_empty());
        }
        view
    });
    let rule_index = |clue| if let Clue::Rule(index) = clue { Some(index) } else { None };
    let in_red = blamed(editor).into_iter().chain(spare(editor).iter().copied());
    let broken: Vec<_> = in_red.filter_map(rule_index).collect();
    html! {
        <Grid
            key={scene.id}
            label={t.sudoku_board()}
            class="sudoku playing"
            {cells}
            cursor={spot_of(cursor)}
            overlay={html! { <RuleOverlay {puzzle} {broken} /> }}
            on_event={scene.on(Action::Grid)}
        />
    }
}

fn spot_of(cell: Cell) -> Spot {
    Spot::new(cell.row(), cell.column())
}

/// The clues that the words blame for there not being one solution.
fn blamed(editor: &Editor) -> Vec<Clue> {
    match &editor.advice.diagnosis {
        Some(Diagnosis::Conflict(clues)) => clues.clone(),
        _ => editor.advice.suspect().map(|suspect| suspect.clue).into_iter().collect(),
    }
}

fn spare(editor: &Editor) -> &[Clue] {
    match (&editor.advice.spare, editor.advice.request) {
        (Some(spare), Some(Request::Spare)) => &spare.clues,
        _ => &[],
    }
}

/// Each class, what a screen reader says for it, and its cells.
fn highlights(t: Words, editor: &Editor) -> [(&'static str, &'static str, CellSet); 8] {
    let (sketch, advice) = (editor.sketch(), &editor.advice);
    let cells_of = |clues: &[Clue]| clues.iter().flat_map(|&clue| sketch.cells_of(clue)).collect();
    let mut suspects = blamed(editor);
    suspects.extend(advice.suspects().iter().map(|suspect| suspect.clue));
    let first = advice.suspect().map(|suspect| sketch.cells_of(suspect.clue));
    let spare = spare(editor);
    let is_spare = |&cell: &Cell| spare.contains(&Clue::Given(cell));
    let clashes = advice.findings.as_ref().map(|findings| findings.clashes & sketch.filled());
    let uneven = sketch.puzzle().err().map(|region| region.cells);
    [
        ("held", "", editor.pen.held(sketch)),
        ("held", "", uneven.unwrap_or_default()),
        ("owed", t.edit_cell_owed(), sketch.owed(editor.symmetry)),
        ("spare", t.edit_cell_spare(), cells_of(spare)),
        ("struck", "", sketch.cells().filter(is_spare).collect()),
        ("suspect", t.edit_cell_suspect(), cells_of(&suspects)),
        ("blamed", t.edit_cell_blamed(), first.unwrap_or_default()),
        ("conflict", t.conflict(), clashes.unwrap_or_default()),
    ]
}

/// A given digit, or else what the solver has to show in the cell.
fn content(t: Words, editor: &Editor, cell: Cell) -> CellView {
    let (sketch, advice) = (editor.sketch(), &editor.advice);
    let showing = |digit: Option<Digit>| {
        let text = digit.map(|digit| sketch.symbol(digit).to_string());
        CellView::showing(t, spot_of(cell), text.unwrap_or_default())
    };
    let proposed = |digit, words| {
        let mut view = showing(Some(digit));
        view.mark("entry", true);
        view.say(words, true);
        view
    };
    let Some(findings) = advice.findings.as_ref().filter(|_| sketch.given(cell).is_none()) else {
        return showing(sketch.given(cell));
    };
    if let Some(clue) = advice.suggestion.iter().flatten().find(|clue| clue.cell == cell) {
        let mut view = proposed(clue.digit, t.edit_cell_suggested());
        view.mark("owed", true);
        return view;
    }
    let digits = findings.digits[cell.row() * sketch.size() + cell.column()];
    let mut view = showing(None);
    match (findings.count, advice.request, digits.only()) {
        (Count::Exactly(1), Some(Request::Solution), Some(digit)) => {
            return proposed(digit, t.edit_cell_solved());
        }
        (_, Some(Request::Typo | Request::Suggestion { .. }), _) | (_, _, Some(_)) => {}
        (Count::Exactly(2..), ..) | (Count::Many, Some(Request::Differences), _) => {
            add_differences(t, &mut view, sketch, digits);
        }
        _ => {}
    }
    view
}

fn add_differences(t: Words, view: &mut CellView, sketch: &Sketch, digits: DigitSet) {
    let across = (sketch.size() - 1).isqrt().max(2) + 1;
    let note = |digit: Digit| Note {
        slot: Spot::new((digit.number() - 1) / across, (digit.number() - 1) % across),
        text: sketch.symbol(digit).into(),
        class: String::new(),
    };
    view.notes = digits.iter().map(note).collect();
    view.variables = format!("--slots:{across}");
    let symbols: Vec<_> = view.notes.iter().map(|note| note.text.as_str()).collect();
    let words = t.edit_cell_differs(&symbols.join(" "));
    view.mark("differs", true);
    view.say(&words, true);
}

fn add_region(t: Words, view: &mut CellView, editor: &Editor, cell: Cell, has_own_regions: bool) {
    let (sketch, is_painting) = (editor.sketch(), editor.pen.tool == Tool::Region);
    let region = sketch.region(cell);
    for (class, step) in [("edge-top", (-1, 0)), ("edge-left", (0, -1))] {
        view.mark(class, sketch.shifted(cell, step).is_some_and(|it| sketch.region(it) != region));
    }
    let Some(region) = region.filter(|_| has_own_regions || is_painting) else { return };
    view.say(&t.in_region(region.number()), true);
    if is_painting {
        view.mark(TINTS[region.number() % TINTS.len()], true);
        let class = "corner".to_owned();
        view.notes = vec![Note { slot: Spot::default(), text: region.to_string(), class }];
    }
}
