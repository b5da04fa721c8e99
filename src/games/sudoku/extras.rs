//! The game's own dialogs and screens. A first board needs none of them, so they are fetched after it.

use loshu_sudoku::{Level, ShapeKind};
use yew::prelude::*;

use super::desk::Gridded;
use super::hint::ShownHint;
use super::hint_view::{HintWords, HintWordsProps, Painter, PainterProps, ReturningHint};
use super::importer::{Destination, Importer};
use super::key_sheet::key_sheet;
use super::review::{ReviewProps, ReviewScreen};
use super::walkthrough::{Walkthrough, WalkthroughProps};
use super::{Action, Sheet, Sudoku};
use crate::platform::lazy::lazy;
use crate::play::{Command, Scene};
use crate::words::Words;

#[derive(Clone, PartialEq)]
enum Extra {
    HintPicture(Box<PainterProps>),
    HintWords(HintWordsProps),
    WalkThrough(Box<WalkthroughProps>),
    Dialogs { sheet: Option<Sheet>, shape: ShapeKind, destination: Option<Destination> },
}

#[derive(Clone, PartialEq)]
struct ExtraProps {
    t: Words,
    extra: Extra,
    on_action: Callback<Action>,
}

/// `rules` are the figures of any rules beyond the houses.
pub fn walk_through<G: Gridded>(scene: &Scene<G>, rules: Html) -> Html {
    let puzzle = scene.round.puzzle().clone();
    let props = WalkthroughProps {
        t: scene.t,
        puzzle: G::clues(&puzzle).clone(),
        rules,
        find_steps: Callback::from(move |()| G::find_steps(&puzzle)),
        has_letters: !scene.settings.cell_names,
        on_close: scene.act(|| Action::Show(None)),
    };
    fetch_and_draw(Extra::WalkThrough(Box::new(props)), scene)
}

pub(super) fn hint_picture(props: PainterProps) -> Html {
    let t = props.subject.t;
    draw_when_fetched(ExtraProps {
        t,
        extra: Extra::HintPicture(Box::new(props)),
        on_action: Callback::noop(),
    })
}

pub(super) fn hint_words<G: Gridded>(hint: &ShownHint, scene: &Scene<G>) -> Html {
    let props = HintWordsProps {
        t: scene.t,
        hint: hint.clone(),
        has_letters: !scene.settings.cell_names,
        has_course: scene.offers.other_pages,
        on_deeper: scene.command(Command::Hint),
        on_action: scene.wires.on_action.clone(),
    };
    fetch_and_draw(Extra::HintWords(props), scene)
}

pub fn dialogs<G: Gridded>(
    sheet: Option<Sheet>,
    destination: Destination,
    scene: &Scene<G>,
) -> Html {
    let shape = G::clues(scene.round.puzzle()).shape().kind();
    let destination = scene.offers.own_puzzles.then_some(destination);
    fetch_and_draw(Extra::Dialogs { sheet, shape, destination }, scene)
}

fn fetch_and_draw<G: Gridded>(extra: Extra, scene: &Scene<G>) -> Html {
    draw_when_fetched(ExtraProps { t: scene.t, extra, on_action: scene.wires.on_action.clone() })
}

fn draw_when_fetched(props: ExtraProps) -> Html {
    lazy!(sudoku_extras, ExtraProps, draw)(props)
}

fn draw(ExtraProps { t, extra, on_action }: ExtraProps) -> Html {
    let on_close = on_action.reform(|()| Action::Show(None));
    match extra {
        Extra::HintPicture(props) => html! { <Painter ..*props /> },
        Extra::HintWords(props) => html! { <HintWords ..props /> },
        Extra::WalkThrough(props) => html! { <Walkthrough ..*props /> },
        Extra::Dialogs { sheet, shape, destination } => {
            let open_for = match sheet {
                Some(Sheet::OwnPuzzle(shape)) => Some(shape),
                _ => None,
            };
            let on_show =
                on_action.reform(|shape: Option<_>| Action::Show(shape.map(Sheet::OwnPuzzle)));
            let on_open = on_action.reform(|(puzzle, note)| Action::Open(puzzle, note));
            html! {
                <>
                    <ReturningHint on_action={&on_action} />
                    <div>
                        if let Some(destination) = destination {
                            <Importer {t} {open_for} {destination} {on_show} {on_open} />
                        }
                    </div>
                    if sheet == Some(Sheet::Keys) {
                        {key_sheet(t, shape, on_close)}
                    }
                </>
            }
        }
    }
}

pub(super) fn review(level: Level, scene: &Scene<Sudoku>) -> Html {
    lazy!(sudoku_extras, ReviewProps, |props| html! { <ReviewScreen ..props /> })(ReviewProps {
        t: scene.t,
        puzzle: scene.round.puzzle().clone(),
        level,
        deeds: scene.round.game().deeds().collect(),
        has_letters: !scene.settings.cell_names,
        links_to_lessons: scene.offers.other_pages,
        on_close: scene.act(|| Action::Show(None)),
    })
}
