//! The answer, or the reason why there is none, and the controls around the table.

use loshu_route::{Corner, Finish, Goal, ProblemError};
use yew::prelude::*;

use super::board::board;
use super::handout::paper;
use super::state::{Action, Extremes, Fault, OwnTable};
use crate::components::{
    Dialog, Icon, Stage, choice, forward, icon_button, link_box, message, number_field, select,
    switch, text_button, text_field,
};
use crate::pages::table_file::Files;
use crate::platform::address::Page;
use crate::platform::{intake, random_seed};
use crate::words::{FaultWords, Words};

const FINISHES: [Finish; 2] = [Finish::Corner, Finish::DeadEnd];
const TABLES: [Option<Goal>; 3] = [None, Some(Goal::Greatest), Some(Goal::Least)];

/// `saving` is the button that saves a workbook, or the wait for one.
pub fn page(t: Words, own: &OwnTable, files: &Files, saving: Html, act: &Callback<Action>) -> Html {
    if own.is_printing {
        return paper(t, own, act);
    }
    let failure = match &own.fault {
        Some(Fault::File(failure)) => Some(failure),
        _ => None,
    };
    let origin = own.now.origin.as_deref().filter(|_| own.fault.is_none());
    let stage = Stage {
        class: "viewer",
        toolbar: toolbar(t, own, act),
        board: board(t, own, act),
        controls: Html::default(),
        status: status(t, own, act),
        aside: Html::from_iter([
            files.note(t, origin, failure),
            text_field(t.type_table(), own.text(), 4, act.reform(Action::Type)),
            message("quiet", &t.walls_help(own.problem().wall_count()), Html::default()),
            answer_choices(t, own, act),
            rules(t, own, act),
            handouts(t, saving, act),
        ]),
    };
    html! {
        <>
            {stage.view()}
            if own.is_sharing {
                {share_dialog(t, own, act)}
            }
        </>
    }
}

fn toolbar(t: Words, own: &OwnTable, act: &Callback<Action>) -> Vec<Html> {
    let open = text_button(t.open_file(), "", (|()| intake::choose()).into());
    let on_undo = own.can_undo().then(|| act.reform(|()| Action::Undo));
    let on_redo = own.can_redo().then(|| act.reform(|()| Action::Redo));
    vec![
        html! { <div class="grow">{open}</div> },
        icon_button(Icon::UNDO, t.undo(), None, on_undo),
        icon_button(Icon::REDO, t.redo(), None, on_redo),
        icon_button(Icon::SHARE, t.share(), None, Some(act.reform(|()| Action::Share(true)))),
        icon_button(Icon::PRINTER, t.print(), None, Some(act.reform(|()| Action::Print(true)))),
    ]
}

fn answer_choices(t: Words, own: &OwnTable, act: &Callback<Action>) -> Html {
    let names = ["A", t.own_b_greatest(), t.own_b_least()];
    let chosen = TABLES.iter().position(|&goal| goal == own.shown_b()).unwrap_or_default();
    let hides = own.hides_answer;
    html! {
        <div>
            {switch(t.hide_answer(), hides, act.reform(move |()| Action::HideAnswer(!hides)))}
            if own.shows_answer() {
                {choice(t.own_shows(), &names, chosen, act.reform(|index| Action::ShowB(TABLES[index])))}
            }
        </div>
    }
}

fn handouts(t: Words, saving: Html, act: &Callback<Action>) -> Html {
    let on_practise = act.reform(|()| Action::Practise { seed: random_seed() });
    let actions = Html::from_iter([text_button(t.practice_table(), "", on_practise), saving]);
    message("quiet", t.practice_table_help(), actions)
}

fn share_dialog(t: Words, own: &OwnTable, act: &Callback<Action>) -> Html {
    let hidden = if own.hides_answer { "&answer=hidden" } else { "" };
    let link = format!("{}?p={}{hidden}", Page::ROUTE.link_to("own"), own.problem());
    html! {
        <Dialog {t} title={t.share()} on_close={act.reform(|()| Action::Share(false))}>
            {link_box(t, t.link_to_table(), &link)}
        </Dialog>
    }
}

fn rules(t: Words, own: &OwnTable, act: &Callback<Action>) -> Html {
    let problem = own.problem();
    let names = [t.top_left(), t.top_right(), t.bottom_left(), t.bottom_right()];
    let corners = Vec::from_iter(Corner::ALL.map(Corner::name).into_iter().zip(names));
    let on_start = forward(act, |name: String| Corner::named(&name).map(Action::Start));
    let finish = FINISHES.iter().position(|&finish| finish == problem.finish).unwrap_or_default();
    let on_finish = act.reform(|index| Action::Finish(FINISHES[index]));
    let on_forbid = act.reform(Action::Forbid);
    html! {
        <div class="route-rules">
            {select(t.start(), &corners, problem.start.name(), on_start)}
            {choice(t.finish(), &[t.corner(), t.dead_end()], finish, on_finish)}
            {number_field(t.forbidden_number(), t.forbidden_number(), &own.forbidden_text(), on_forbid)}
        </div>
    }
}

fn status(t: Words, own: &OwnTable, act: &Callback<Action>) -> Html {
    if own.is_reading {
        message("", t.reading_file(), Html::default())
    } else if let Some(fault) = &own.fault {
        let dismiss = html! {
            if matches!(fault, Fault::Brought(_) | Fault::File(_)) {
                {text_button(t.keep_this_table(), "", act.reform(|()| Action::DismissFault))}
            }
        };
        message("error", &fault_text(t, fault), dismiss)
    } else if own.now.is_blind {
        let accept = text_button(t.answer_anyway(), "", act.reform(|()| Action::AcceptNoWalls));
        message("error", t.walls_unread(), accept)
    } else if own.hides_answer {
        message("", t.answer_hidden(), Html::default())
    } else {
        answer(t, own)
    }
}

fn answer(t: Words, own: &OwnTable) -> Html {
    html! {
        <>
            if let Some(Extremes { greatest, least }) = Extremes::of(own.problem()) {
                <div class="score extremes">
                    <p>{t.greatest_sum()}{" "}<b>{greatest.to_string()}</b></p>
                    <p>{t.least_sum()}{" "}<b>{least.to_string()}</b></p>
                </div>
            } else {
                {message("error", t.no_route(), Html::default())}
            }
            if let count @ 1.. = own.problem().forbidden_count() {
                {message("", &t.avoids_cells(count), Html::default())}
            }
            if let Some(Extremes { greatest, least }) = own.other_sums_at_dead_ends() {
                {message("", &t.with_dead_ends(greatest, least), Html::default())}
            }
        </>
    }
}

fn fault_text(t: Words, fault: &Fault) -> String {
    match fault {
        Fault::Typed(_, error) => problem_error(t, error),
        Fault::Brought(error) => t.not_opened(&problem_error(t, error)),
        Fault::File(failure) => failure.message(t),
        Fault::Forbidden(_) => t.forbid_whole_number().to_owned(),
    }
}

fn problem_error(t: Words, error: &ProblemError) -> String {
    match error {
        ProblemError::Text(error) => t.table_error(error),
        ProblemError::ValueTooLarge(spot) => t.value_too_large(*spot),
        ProblemError::Wall(_) => t.sentence(error.message()),
        _ => t.table_too_large().to_owned(),
    }
}
