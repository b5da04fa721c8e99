//! A drill's board, keys and words.

use loshu_course::{Drill, Highlight, Lesson, Verdict};
use loshu_explain::{Mark, tell_lesson};
use loshu_sudoku::{Candidate, Cell, CellSet, Digit, Technique};
use loshu_table::Spot;
use loshu_words::Message;
use yew::prelude::*;

use super::state::{Action, Attempt, Feedback, Help};
use super::{DrillProps, KillerDrill};
use crate::components::{GridEvent, LessonScreen, Prose, forward, lesson_button};
use crate::games::sudoku::picture::{Drawing, Shown};
use crate::pages::learn::parts::reminder;
use crate::platform::keys::Key;
use crate::words::Words;

pub fn screen(props: &DrillProps, attempt: &Attempt, act: &Callback<Action>) -> Html {
    let t = props.t;
    let top = LessonScreen {
        class: if attempt.solved.is_some() { "drill" } else { "drill unsolved" },
        place: props.place.clone(),
        ..props.heading.screen(t)
    };
    let killer = props.killer.as_ref();
    let rules = killer.map(|killer| killer.rules.clone()).unwrap_or_default();
    let board =
        |drawing: Drawing| drawing.with_rules(rules.clone()).view(Some(forward(act, action_of)));
    if let Some(answer) = attempt.solved {
        let card = attempt.prepared.cards.get(answer);
        let shown = card.map(|card| Shown {
            frame: attempt.frame,
            ..Shown::summary(t, card, props.has_letters)
        });
        let why = shown.map(|shown| shown.words(&act.reform(Action::Show)));
        return LessonScreen {
            board: board(shown.map_or_else(|| drawing(t, attempt), Shown::drawing)),
            words: html! { <><b class="right">{t.right_answer()}</b>{why}</> },
            actions: vec![props.next.clone()],
            ..top
        }
        .view(t);
    }
    let spotting =
        attempt.drill().technique.map(spotting).or(killer.map(|killer| killer.spotting.clone()));
    let text = remark(attempt, task(attempt, killer));
    let help = if attempt.next_help() == Help::Reveal { t.show_answer() } else { t.help_me() };
    LessonScreen {
        board: board(drawing(t, attempt)),
        words: html! { <div class={tone(&attempt.feedback)}><Prose {t} {text} /></div> },
        aside: spotting.map(|text| reminder(t, text)).unwrap_or_default(),
        controls: keys(t, attempt, act),
        actions: vec![
            lesson_button(help, "", Some(act.reform(|()| Action::Help))),
            lesson_button(t.check_answer(), "primary", Some(act.reform(|()| Action::Check))),
        ],
        ..top
    }
    .view(t)
}

fn spotting(technique: Technique) -> Message {
    Lesson::teaching(technique.name())
        .map_or_else(|| tell_lesson(technique), |lesson| (lesson.spotting)())
}

fn action_of(event: GridEvent) -> Option<Action> {
    let cell = |spot: Spot| Cell::new(spot.row, spot.column);
    Some(match event {
        GridEvent::Press(spot) | GridEvent::Toggle(spot) => Action::Press(cell(spot)),
        GridEvent::Step(spot) => Action::Step(cell(spot)),
        GridEvent::Key(Key::Digit { number, .. }) => Action::Digit(Digit::new(number.into())?),
        GridEvent::Key(Key::Enter | Key::Letter(' ')) => Action::Enter,
        GridEvent::Key(Key::Erase) => Action::Erase,
        GridEvent::Key(Key::Escape) => Action::Deselect,
        GridEvent::Key(Key::Letter('h')) => Action::Help,
        _ => return None,
    })
}

fn drawing(t: Words, attempt: &Attempt) -> Drawing {
    let Drill { position, places, .. } = attempt.drill();
    let shows_notes = attempt.prepared.shows_notes;
    let mut drawing = Drawing::new(t, position, position.grid().filled(), shows_notes);
    if let Some(highlight) = attempt.highlight {
        let marked = attempt.marks.result.iter().map(|mark| mark.cell).chain(attempt.cursor);
        drawing.highlight(highlight, attempt.marks.cells | attempt.focus | marked.collect());
    }
    drawing.point_at(attempt.focus);
    drawing.describe(attempt.marks.cells, "picked", t.cell_marked());
    for &candidate in &attempt.marks.result {
        drawing.mark(candidate, if *places { Mark::Placed } else { Mark::Struck });
    }
    let picked = attempt.marks.cells;
    match &attempt.feedback {
        Feedback::OfPattern(Verdict::Partly { missed, extra }) => {
            drawing.describe(
                CellSet::from_iter(missed.iter().copied()) - picked,
                "missed",
                t.cell_missed(),
            );
            drawing.describe(
                CellSet::from_iter(extra.iter().copied()) & picked,
                "amiss",
                t.wrong(),
            );
        }
        Feedback::OfResult(Verdict::Partly { missed, .. }) => {
            for &candidate in missed.iter().filter(|its| !attempt.marks.result.contains(its)) {
                drawing.mark(candidate, Mark::Possible);
                drawing.describe(candidate.cell.into(), "missed", t.cell_missed());
            }
        }
        Feedback::OfResult(Verdict::Wrong(mark) | Verdict::Unproved(mark)) => {
            drawing.describe(mark.cell.into(), "amiss", t.wrong());
            drawing.shade(attempt.clashes_with(*mark), "twin");
        }
        _ => {}
    }
    if let Some(cell) = attempt.cursor.filter(|_| !attempt.seeks_pattern()) {
        drawing.cells[Spot::new(cell.row(), cell.column())].selected = true;
    }
    drawing
}

fn keys(t: Words, attempt: &Attempt, act: &Callback<Action>) -> Html {
    let pressed = |highlight| (attempt.highlight == Some(highlight)).to_string();
    let key = |digit: Digit| {
        let onclick = act.reform(move |_| Action::Digit(digit));
        html! {
            <button type="button" aria-pressed={pressed(Highlight::Digit(digit))} {onclick}>{digit.to_string()}</button>
        }
    };
    html! {
        <div class="drill-keys" role="group" aria-label={t.digits()}>
            {for attempt.drill().position.shape().digits().iter().map(key)}
            if attempt.prepared.shows_notes {
                <button
                    type="button"
                    class="pairs-key"
                    aria-label={t.two_candidates()}
                    title={t.two_candidates()}
                    aria-pressed={pressed(Highlight::Pairs)}
                    onclick={act.reform(|_| Action::TogglePairs)}
                >
                    {t.two_candidates_key()}
                </button>
            }
        </div>
    }
}

fn tone(feedback: &Feedback) -> &'static str {
    match feedback {
        Feedback::OfResult(Verdict::Wrong(_)) | Feedback::OfPattern(Verdict::Astray) => "error",
        _ => "",
    }
}

fn remark(attempt: &Attempt, task: Message) -> Message {
    let places = attempt.drill().places;
    let spelled = |cell: Cell| Message::cell_spelled(cell.row() + 1, cell.column() + 1);
    match &attempt.feedback {
        Feedback::None | Feedback::OfResult(Verdict::Right(_)) => task,
        Feedback::Unmarked => Message::two_sentences(Message::nothing_marked(), task),
        Feedback::NoSuchCandidate(digit) => Message::no_such_candidate(digit),
        Feedback::Helped(help) => helped(attempt, *help, task),
        Feedback::OfPattern(Verdict::Right(_)) => {
            Message::two_sentences(Message::pattern_right(), task)
        }
        Feedback::OfPattern(Verdict::Partly { missed, extra }) => {
            match (missed.is_empty(), extra.is_empty()) {
                (true, _) => Message::pattern_too_many(),
                (_, true) => Message::pattern_too_few(),
                _ => Message::pattern_nearly(),
            }
        }
        Feedback::OfPattern(_) => Message::pattern_astray(),
        Feedback::OfResult(Verdict::Partly { .. } | Verdict::Astray) => Message::result_partly(),
        &Feedback::OfResult(Verdict::Unproved(Candidate { cell, digit })) => {
            Message::unproved(digit, spelled(cell))
        }
        &Feedback::OfResult(Verdict::Wrong(wrong @ Candidate { cell, digit })) if places => {
            match attempt.clashes_with(wrong).first() {
                Some(twin) => Message::wrongly_repeated(digit, spelled(twin)),
                None => Message::wrongly_placed(digit, spelled(cell)),
            }
        }
        &Feedback::OfResult(Verdict::Wrong(Candidate { cell, digit })) => {
            Message::wrongly_struck(digit, spelled(cell))
        }
    }
}

fn helped(attempt: &Attempt, help: Help, task: Message) -> Message {
    match help {
        Help::Highlight(Highlight::Digit(digit)) => Message::help_digit(digit),
        Help::Highlight(Highlight::Pairs) => Message::help_pairs(),
        Help::Houses => attempt.prepared.houses.clone().map_or(task, |(nudge, _)| nudge),
        Help::Start(_) => Message::help_start(),
        Help::Targets(cells) => Message::help_targets(cells.len()),
        Help::Reveal => Message::help_revealed(),
    }
}

fn task(attempt: &Attempt, killer: Option<&KillerDrill>) -> Message {
    use Technique::*;
    let Drill { technique, places, .. } = attempt.drill();
    if let Some(killer) =
        killer.filter(|_| attempt.seeks_pattern() == attempt.drill().asks_for_pattern())
    {
        // Dozens of cages and totals could strike a note, so the learner is told where to look.
        let nudge = attempt.prepared.houses.clone().filter(|_| !places).map(|(nudge, _)| nudge);
        return nudge
            .into_iter()
            .fold(killer.task.clone(), |task, nudge| Message::two_sentences(nudge, task));
    }
    if !attempt.seeks_pattern() {
        return match (attempt.drill().asks_for_pattern(), places) {
            (true, true) => Message::task_then_place(),
            (true, false) => Message::task_then_strike(),
            _ if *technique == Some(FullHouse) => Message::task_full_house(),
            _ if *technique == Some(HiddenSingle) => Message::task_hidden_single(),
            _ if *technique == Some(NakedSingle) => Message::task_naked_single(),
            (false, true) => Message::task_place(),
            _ if *technique == Some(TrialAndError) => Message::task_trial(),
            _ => Message::task_strike(),
        };
    }
    let what = match technique {
        Some(Pointing | DirectPointing) => Message::task_pointing(),
        Some(Claiming | DirectClaiming) => Message::task_claiming(),
        Some(RuleOf45) => Message::task_sum(),
        Some(WWing) => Message::task_twins(),
        Some(SimpleColouring) => Message::task_cluster(),
        Some(XyChain) => Message::task_chain(),
        _ => Message::task_pattern(),
    };
    Message::two_sentences(what, Message::task_highlight())
}
