//! The ways out of the editor: to the game, a link, a site, a collection and paper.

use loshu_editor::Sketch;
use loshu_paper::{sudoku_svg, variant_svg};
use loshu_sudoku::{Board, Candidate, Digit};
use yew::prelude::*;

use super::state::Editor;
use super::view::{Scene, difficulty_name};
use crate::components::{CopyBox, Paper, Printable, link_box, message, visit};
use crate::games::{sudoku::Sudoku, variants};
use crate::pages::collection::AddToCollection;
use crate::platform::address::Page;
use crate::platform::shell;
use crate::play::Catalogue;

/// The game that plays a sketch, and the puzzle as that game's links name it. Such a text has
/// nothing that an address or an attribute would need escaped.
pub fn game_of(sketch: &Sketch) -> Option<(Page, String)> {
    Some(match sketch.grid() {
        Some(grid) => (Page::SUDOKU, Sudoku::link_form(&grid)),
        None => (Page::VARIANTS, variants::link_form(&sketch.puzzle().ok()?)),
    })
}

/// `None` until there is a puzzle to play.
pub fn play(editor: &Editor) -> Option<Callback<()>> {
    let (game, text) = game_of(editor.sketch()).filter(|_| editor.is_puzzle())?;
    Some(visit(format!("{}?p={text}&again", game.link())))
}

fn warning(scene: &Scene) -> Html {
    html! {
        if scene.editor.advice.solution().is_none() {
            {message("error", scene.t.edit_improper(), Html::default())}
        }
    }
}

pub fn link(scene: &Scene) -> Html {
    let (t, Some((game, text))) = (scene.t, game_of(scene.editor.sketch())) else {
        return Html::default();
    };
    html! {
        <>
            {warning(scene)}
            {link_box(t, t.edit_link_to_play(), &format!("{}?p={text}", game.link()))}
            {link_box(t, t.edit_link_to_edit(), &format!("{}?p={text}", Page::EDIT.link()))}
        </>
    }
}

pub fn snippet(scene: &Scene) -> Html {
    let (t, Some((game, text))) = (scene.t, game_of(scene.editor.sketch())) else {
        return Html::default();
    };
    let Some(site) = shell::site_address() else {
        return message("", t.embedding_needs_host(), Html::default());
    };
    let text = format!(
        "<script src=\"{site}embed.js\"></script>\n<loshu-puzzle kind=\"{}\" puzzle=\"{text}\"></loshu-puzzle>",
        game.name()
    );
    html! { <>{warning(scene)}<CopyBox {t} label={t.snippet()} {text} /></> }
}

pub fn collect(scene: &Scene) -> Html {
    let (t, sketch) = (scene.t, scene.editor.sketch());
    let puzzle = match (sketch.grid(), sketch.puzzle()) {
        (Some(grid), _) => grid.to_string(),
        (None, Ok(puzzle)) => puzzle.to_string(),
        (None, Err(_)) => return Html::default(),
    };
    html! { <>{warning(scene)}<AddToCollection {t} {puzzle} /></> }
}

pub fn paper(scene: &Scene) -> Html {
    let (t, sketch, advice) = (scene.t, scene.editor.sketch(), &scene.editor.advice);
    let level = advice.difficulty().map(|difficulty| difficulty_name(t, difficulty));
    let mut caption = vec![level.unwrap_or_else(|| t.sudoku().to_owned())];
    if let (None, Ok(puzzle)) = (sketch.grid(), sketch.puzzle()) {
        caption[0].push('.');
        caption.extend(puzzle.statements().iter().map(|(_, statement)| t.say(statement)));
    }
    let printable = picture(sketch, &[]).map(|puzzle| Printable {
        caption: caption.join(" "),
        puzzle,
        solution: advice.solution().and_then(|solution| picture(sketch, &solution)),
    });
    let (items, on_close) = (Vec::from_iter(printable), scene.show(None));
    html! { <Paper {t} {items} is_ready=true {on_close}>{warning(scene)}</Paper> }
}

/// `answers` are in reading order, and are written as a player's would be.
fn picture(sketch: &Sketch, answers: &[Digit]) -> Option<AttrValue> {
    let mut solved = sketch.clone();
    sketch.cells().zip(answers).for_each(|(cell, &digit)| solved.give(Candidate::new(cell, digit)));
    let marks = Board::marks_of_solution;
    let (puzzle, filled) = (sketch.puzzle().ok()?, solved.puzzle().ok()?);
    let (grids, own_grids) = (sketch.grid().zip(solved.grid()), (puzzle.grid(), filled.grid()));
    Some(AttrValue::from(match &grids {
        Some((clues, solved)) => sudoku_svg(clues, &marks(clues, solved)),
        None => variant_svg(&puzzle, &marks(&own_grids.0, &own_grids.1)),
    }))
}
