//! One game's totals, times and past games.

mod chart;

use loshu_history::Ending;
use yew::prelude::*;

use super::PageProps;
use super::today::use_results;
use crate::components::{format_time, tabs, text_button};
use crate::games;
use crate::platform::address::Page;
use crate::platform::dates::{self, Style};
use crate::platform::{clock, page};
use crate::play::sheets::time_tables;
use crate::play::{Kind, Overview};
use crate::store::Shelf;
use crate::words::Words;

const PAST_GAMES: usize = 12;

#[component]
pub fn StatisticsPage(props: &PageProps) -> Html {
    use_results();
    let (t, results) = (props.t, Shelf::default().results());
    let games = use_memo(t, |&t| games::overviews(t));
    let game = games.iter().find(|game| game.id == props.address.topic).unwrap_or(&games[0]);
    let shown = use_state(|| PAST_GAMES);
    let show_more = {
        let shown = shown.clone();
        Callback::from(move |()| shown.set(*shown * 3))
    };
    let topics: Vec<_> =
        games::ALL.iter().map(|game| (game.page.name(), (game.short_name)(t))).collect();
    let (wins, streak) = (results.wins(game.id), results.streak(clock::today()));
    let total_ms = wins.iter().fold(0, |sum: u64, win| sum.saturating_add(win.record.played_ms));
    let figure = |(value, name): (String, &str)| html! { <li><b>{value}</b>{" "}{name}</li> };
    let figures = [
        (wins.len().to_string(), &*t.solved_total(wins.len())),
        (format_time(total_ms), t.time_total()),
        (streak.current.to_string(), &*t.streak_unit(streak.current)),
        (streak.longest.to_string(), t.longest_streak()),
    ]
    .map(figure);
    let level_chart = |kind: &Kind| {
        let own: Vec<&Ending> = wins.iter().filter(|win| win.record.level == kind.level).collect();
        (own.len() > 1).then(|| chart::chart(t, &kind.title, &own))
    };
    let charts: Vec<Html> = game.kinds.iter().filter_map(level_chart).collect();
    html! {
        <>
            {tabs(t.statistics(), Page::STATISTICS, &topics, game.id)}
            <div class="statistics">
                <h2>{t.statistics()}</h2>
                <ul class="figures">{for figures}</ul>
                <div>
                    if !charts.is_empty() {
                        {for charts}
                        <p class="quiet">{t.chart_legend()}</p>
                    }
                    {time_tables(t, game, &wins)}
                    if wins.is_empty() {
                        <a class="button primary" href={game.address}>{t.play_today()}</a>
                    }
                </div>
                if !wins.is_empty() {
                    <div>
                        <h3>{t.past_games()}</h3>
                        <ol class="past">{for wins.iter().rev().take(*shown).map(|win| past_game(t, game, win))}</ol>
                        if wins.len() > *shown {
                            {text_button(t.show_more(), "", show_more)}
                        }
                    </div>
                }
            </div>
        </>
    }
}

fn past_game(t: Words, game: &Overview, win: &Ending) -> Html {
    let kind = game.kind(win.record.level.as_deref());
    let title = kind.map_or("", |kind| &kind.title);
    let (title, day, link) = match win.day {
        Some(day) => (t.daily(title), day, kind.and_then(|kind| game.link_to_day(kind, day))),
        None => {
            let link = win
                .puzzle
                .as_ref()
                .map(|puzzle| format!("{}?p={}", game.address, page::encode(puzzle)));
            (title.to_owned(), clock::day_of(win.record.solved_at), link)
        }
    };
    let (date, time) = (dates::write(day, t.tag(), Style::Date), format_time(win.record.played_ms));
    html! {
        <li>
            <span>{title}{" "}<small>{t.past_game(&date, &time, win.record.hints)}</small></span>
            if let Some(link) = link {
                <a href={link + "&again"}>{t.play_again()}</a>
            }
        </li>
    }
}
