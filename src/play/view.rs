//! How the frame lays a game out, and what it says itself.

use loshu_game::Outcome;
use yew::prelude::*;

use super::frame::{Frame, Message};
use super::menu::menu;
use super::sheets::{SheetProps, Shown};
use super::source::PuzzleSource;
use super::state::{Notice, State};
use super::toolbar::{Availability, Caption, Toolbar};
use super::{Command, Look, Scene, Sheet};
use crate::components::{PauseCover, Timing, keep_focus, message, text_button};

pub fn frame<G: Look>(frame: &Frame<G>, ctx: &Context<Frame<G>>) -> Html {
    let t = ctx.props().t;
    let waiting = frame.making.view(t).or_else(|| frame.errands.view(t));
    let Some(state) = &frame.state else {
        let again = || {
            text_button(t.new_game(), "primary", ctx.link().callback(|()| Message::Resume(None)))
        };
        return placeholder(waiting.unwrap_or_else(again));
    };
    let scene = Scene {
        t: t.with_respelling(state.respelling()),
        round: &state.round,
        category: state.category,
        settings: state.settings,
        offers: state.setup.offers,
        next_puzzle: state.setup.offers_new_game().then(|| match state.setup.source {
            // The next puzzle of the day would be this one again.
            PuzzleSource::Daily => Command::NewGame,
            _ => Command::NextGame,
        }),
        wires: &frame.wires,
    };
    let beside = if frame.is_settled { ctx.props().beside.clone() } else { Html::default() };
    let screen = match state.sheet {
        Some(Sheet::Print) => sheet(state, &scene, Shown::Sheet(Sheet::Print)),
        _ => state.rules.screen(&scene).unwrap_or_else(|| stage(state, &scene, waiting, beside)),
    };
    let dialog = match state.sheet {
        None | Some(Sheet::Print) => Html::default(),
        Some(Sheet::Menu) => menu(&scene, state.rules.menu(&scene)),
        Some(other) => sheet(state, &scene, Shown::Sheet(other)),
    };
    // Yew 0.23 panics if a new component is placed before an empty one whose own neighbour has just
    // gone. An element round each part gives it a fixed neighbour.
    html! {
        <>
            {screen}
            <div>if frame.is_settled { {state.rules.dialogs(&scene)} }</div>
            <div>{dialog}</div>
        </>
    }
}

/// Holds a game's place until there is a puzzle.
pub fn placeholder(status: Html) -> Html {
    html! {
        <div class="game">
            <div class="caption" />
            <div class="board"><div class="cover" /></div>
            <div class="aside"><div role="status">{status}</div></div>
        </div>
    }
}

fn stage<G: Look>(state: &State<G>, scene: &Scene<G>, waiting: Option<Html>, beside: Html) -> Html {
    let rules = &state.rules;
    let board = if scene.round.is_paused() {
        html! { <PauseCover t={scene.t} on_resume={scene.command(Command::TogglePause)} /> }
    } else {
        rules.board(scene)
    };
    let status = waiting.unwrap_or_else(|| status(state, scene));
    let class = match (scene.round.is_won(), state.is_celebrating) {
        (false, _) => "game",
        (true, false) => "game won",
        (true, true) => "game won celebrating",
    };
    html! {
        <>
            <div {class}>
                {caption(state, scene)}
                <div class="board">{board}</div>
                {toolbar(state, scene)}
                <div class="aside">
                    <div role="status">{status}</div>
                    <div class="beside">{beside}</div>
                </div>
                <div class="controls" onmousedown={keep_focus}>{rules.panel(scene)}</div>
            </div>
            {rules.below_stage(scene)}
        </>
    }
}

fn caption<G: Look>(state: &State<G>, scene: &Scene<G>) -> Html {
    let (round, game) = (scene.round, scene.round.game());
    let is_timed = scene.offers.timer;
    html! {
        <Caption
            t={scene.t}
            title={state.rules.caption(scene)}
            day={round.day()}
            timing={(is_timed && !scene.settings.hide_timer).then(|| Timing::of(game))}
            is_paused={(is_timed && !round.is_won()).then(|| round.is_paused())}
            on_command={&scene.wires.on_command}
        />
    }
}

fn toolbar<G: Look>(state: &State<G>, scene: &Scene<G>) -> Html {
    html! {
        <Toolbar
            t={scene.t}
            new_game={Availability::of(scene.next_puzzle.is_some(), true)}
            undo={Availability::of(true, scene.round.can_undo())}
            redo={Availability::of(true, scene.round.game().can_redo())}
            hint={Availability::of(scene.offers.hints, state.can_hint())}
            on_command={&scene.wires.on_command}
        />
    }
}

fn status<G: Look>(state: &State<G>, scene: &Scene<G>) -> Html {
    let (t, round) = (scene.t, scene.round);
    let say = |text| message("", text, Html::default());
    let offer = |text, label, command| {
        message("offer", text, text_button(label, "primary", scene.command(command)))
    };
    match &state.notice {
        Some(Notice::BadLink(reason)) => message("error", &t.bad_link(reason), Html::default()),
        Some(Notice::BookmarkSet) => say(t.bookmark_set()),
        Some(Notice::Cleared) => say(t.board_cleared()),
        Some(Notice::PositionTaken) => offer(t.position_taken(), t.back_to_mine(), Command::Undo),
        Some(Notice::TodayWaits) => offer(t.today_waits(), t.play_today(), Command::PlayToday),
        Some(Notice::Copied) if !round.is_won() => say(t.link_copied()),
        Some(Notice::Copied) | None => match (state.rules.remark(scene), round.game().outcome()) {
            (Some(remark), _) => remark,
            _ if !round.is_solved() => state.rules.guidance(scene),
            (None, Some(Outcome::Revealed)) => say(t.solution_shown()),
            (None, None) => message("", t.nothing_to_solve(), scene.next_puzzle_button()),
            (None, Some(Outcome::Solved)) => {
                let (words, next) =
                    (state.rules.words_after_win(scene), state.rules.button_after_win(scene));
                sheet(
                    state,
                    scene,
                    Shown::Result { words, next, is_copied: state.notice.is_some() },
                )
            }
        },
    }
}

fn sheet<G: Look>(state: &State<G>, scene: &Scene<G>, shown: Shown) -> Html {
    G::sheet(SheetProps {
        shown,
        t: scene.t,
        setup: state.setup.clone(),
        puzzle: scene.round.puzzle().clone(),
        game: scene.round.game().clone(),
        category: state.category,
        wires: scene.wires.clone(),
    })
}
