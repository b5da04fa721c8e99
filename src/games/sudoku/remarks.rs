//! What the game says to the player beside the board.

use loshu_sudoku::{Board, House, HouseKind, NoteKind, ShapeKind, Verdict};
use yew::prelude::*;

use super::desk::{Desk, Gridded};
use super::pen::Refusal;
use super::{Notice, Sudoku, cells, extras};
use crate::components::{message, text_button, visit};
use crate::platform::address::Page;
use crate::play;
use crate::store::collection;
use crate::words::{FaultWords, SudokuWords};

type Scene<'a> = play::Scene<'a, Sudoku>;

fn say(tone: &'static str, text: &str) -> Html {
    message(tone, text, Html::default())
}

/// A refused digit, a hint, or the answer to the player's last action.
pub fn of_desk<G: Gridded>(desk: &Desk, scene: &play::Scene<G>) -> Option<Html> {
    if let Some(refusal) = desk.pen.refusal {
        return Some(refused(desk, scene, refusal));
    }
    if let Some(hint) = desk.hint.as_ref().filter(|_| !scene.round.is_paused()) {
        return Some(extras::hint_words(hint, scene));
    }
    // A stray key must not hide the result.
    let notice = desk.notice.as_ref().filter(|_| !scene.round.is_won())?;
    Some(notice_remark(desk, scene, notice))
}

pub(super) fn remark(game: &Sudoku, scene: &Scene) -> Option<Html> {
    if let Some(remark) = of_desk(&game.desk, scene) {
        return Some(remark);
    }
    let verdict = game.desk.impropriety().filter(|_| !scene.round.is_solved())?;
    Some(improper(scene, verdict))
}

pub(super) fn guidance(game: &Sudoku, scene: &Scene) -> Html {
    let (t, shape) = (scene.t, scene.category.variant);
    if scene.round.game().moves_made() == 0 {
        return say("quiet", t.rules(shape));
    }
    // On a phone, the notes of a 16×16 are too small to read in their cell.
    let Some(cell) = game.desk.pen.selection.first().filter(|_| shape == ShapeKind::Sixteen) else {
        return Html::default();
    };
    let notes =
        Board::new(scene.round.puzzle(), scene.round.marks()).notes(NoteKind::Candidate, cell);
    html! {
        if !notes.is_empty() {
            <p aria-hidden="true">{t.notes_here()}{" "}<b>{t.respell(&cells::spaced(notes))}</b></p>
        }
    }
}

fn refused<G: Gridded>(
    desk: &Desk,
    scene: &play::Scene<G>,
    Refusal { digit, twins }: Refusal,
) -> Html {
    let shape = G::clues(scene.round.puzzle()).shape();
    let houses = desk.pen.selection.iter().flat_map(|cell| shape.houses_of(cell));
    let shared = houses.filter(|&house| !(shape.cells_of(house) & twins).is_empty());
    // A row or a column is easier to scan than a box.
    match shared.map(House::kind).min_by_key(|&kind| kind == HouseKind::Box) {
        Some(house) => say("", &scene.t.already_there(shape.kind(), house, digit)),
        None => say("", &scene.t.already_by_rule(digit)),
    }
}

fn notice_remark<G: Gridded>(desk: &Desk, scene: &play::Scene<G>, notice: &Notice) -> Html {
    let t = scene.t;
    match notice {
        Notice::Credit(credit) => say("quiet", credit),
        Notice::PickCellFirst => say("", t.select_first()),
        Notice::NoHint => say("", t.no_hint()),
        Notice::Given => say("", t.given_stays()),
        Notice::Typing => say("", &t.typing_is_on(t.typing_short())),
        Notice::Checked => {
            let board = G::board_of(scene.round.puzzle(), scene.round.marks());
            match desk.solution().map_or(0, |solution| board.mistakes(solution).len()) {
                0 => say("success", t.all_right()),
                count => say("error", &t.mistakes(count as u64)),
            }
        }
    }
}

fn improper(scene: &Scene, verdict: &Verdict) -> Html {
    let (t, puzzle) = (scene.t, scene.round.puzzle());
    let why = t.why_improper(puzzle, verdict);
    let text = match verdict {
        Verdict::Multiple(..) if scene.round.marks().is_blank() => {
            format!("{why} {}", t.differ_here())
        }
        Verdict::None if puzzle.plainest_clash().is_some() => format!("{} {why}", t.no_solution()),
        _ => why,
    };
    message("error", &text, edit_button(scene))
}

/// Leads from an improper puzzle to the editor, which looks for the slip in it.
pub fn edit_button<G: Gridded>(scene: &play::Scene<G>) -> Html {
    let link = format!("{}?p={}", Page::EDIT.link(), G::link_form(scene.round.puzzle()));
    html! {
        if scene.offers.own_puzzles {
            {text_button(scene.t.edit_clues(), "", visit(link))}
        }
    }
}

/// After a win: back to the collection that the puzzle may be from, or else on to a new one.
pub fn onward_button<G: Gridded>(scene: &play::Scene<G>) -> Html {
    if scene.offers.other_pages && scene.category.level.is_none() && collection::exists() {
        return text_button(scene.t.to_collection(), "primary", visit(Page::COLLECTION.link()));
    }
    scene.next_puzzle_button()
}
