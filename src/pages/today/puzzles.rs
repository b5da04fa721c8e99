//! A day's puzzle of each game, with its state.

use std::collections::BTreeMap;

use loshu_game::Day;
use loshu_history::Month;
use yew::prelude::*;

use super::state::{Done, Progress};
use super::use_results;
use crate::components::{Icon, format_time};
use crate::games;
use crate::platform::page::field_value;
use crate::play::{Kind, Overview};
use crate::store::{Choice, Shelf};
use crate::words::Words;

#[derive(Properties, PartialEq)]
pub struct PuzzlesProps {
    pub t: Words,
    pub day: Day,
}

#[component]
pub fn Puzzles(&PuzzlesProps { t, day }: &PuzzlesProps) -> Html {
    use_results();
    let shelf = Shelf::default();
    let games = use_memo(t, |&t| games::overviews(t));
    let picked = use_state(BTreeMap::<&'static str, String>::new);
    let wins = shelf.results().dailies_in(Month::of(day));
    let row = |game: &Overview| {
        let (id, habit) = (game.id, shelf.choice(game.id));
        let done = Done::new(game, day, &wins, shelf.dailies_in_progress(id, day));
        let kind =
            done.kind_to_show(game, picked.get(id).map(String::as_str), habit.level.as_deref());
        let picked = picked.clone();
        let on_pick = Callback::from(move |level: String| {
            Shelf::default().set_choice(id, &Choice { level: Some(level.clone()), ..habit });
            let mut all = (*picked).clone();
            all.insert(id, level);
            picked.set(all);
        });
        html! {
            <div>
                {kind.emblem.emit(()).view()}
                <div><b id={name_id(game)}>{game.name}</b>{levels(t, game, kind, &done, on_pick)}</div>
                {link(t, game, kind, day, done.progress(kind))}
            </div>
        }
    };
    html! { <div class="dailies">{for games.iter().map(row)}</div> }
}

fn name_id(game: &Overview) -> String {
    format!("daily-{}", game.id)
}

fn levels(t: Words, game: &Overview, shown: &Kind, done: &Done, on_pick: Callback<String>) -> Html {
    let option = |kind: &Kind| {
        let tick = if kind != shown && matches!(done.progress(kind), Progress::Solved(_)) {
            " ✓"
        } else {
            ""
        };
        html! { <option value={kind.level.clone()} selected={kind == shown}>{&kind.title}{tick}</option> }
    };
    html! {
        <select
            aria-label={format!("{}: {}", game.name, t.level_label())}
            onchange={on_pick.reform(|event: Event| field_value(&event))}
        >
            {for game.kinds.iter().filter(|kind| kind.has_daily()).map(option)}
        </select>
    }
}

fn link(t: Words, game: &Overview, kind: &Kind, day: Day, progress: Progress) -> Html {
    let href = game.link_to_day(kind, day);
    let (class, words) = match progress {
        Progress::Untouched => (None, t.play_today().into()),
        Progress::Started => (None, t.resume().into()),
        Progress::Solved(played_ms) => {
            let mark = html! { <span class="unseen">{t.solved_mark()}{" "}</span> };
            (
                Some("solved"),
                Html::from_iter([mark, Icon::CHECK.view(), format_time(played_ms).into()]),
            )
        }
    };
    html! { <a {href} {class} aria-describedby={name_id(game)}>{words}</a> }
}
