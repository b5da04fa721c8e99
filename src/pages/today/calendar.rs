//! A month of days, each a link to its puzzles.

use loshu_game::Day;
use loshu_history::Month;
use yew::prelude::*;

use super::use_results;
use crate::components::MonthGrid;
use crate::platform::address::Page;
use crate::platform::dates::{self, Style};
use crate::store::Shelf;
use crate::words::Words;

#[derive(Properties, PartialEq)]
pub struct CalendarProps {
    pub t: Words,
    pub today: Day,
    /// The day whose puzzles are on show.
    pub chosen: Day,
}

#[component]
pub fn MonthView(&CalendarProps { t, today, chosen }: &CalendarProps) -> Html {
    use_results();
    let state = use_state(|| Month::of(chosen));
    let month = *state;
    let wins = Shelf::default().results().dailies_in(month);
    let turn = |months| {
        let state = state.setter();
        Callback::from(move |()| state.set(month.plus(months)))
    };
    let tab_stop = if Month::of(chosen) == month { chosen } else { month.first() };
    let link = |day: Day| {
        let date = dates::write(day, t.tag(), Style::Date);
        let is_solved = wins.iter().any(|win| win.day == Some(day));
        html! {
            <a
                href={format!("{}?day={day}", Page::TODAY.link())}
                tabindex={(day != tab_stop).then_some("-1")}
                class={is_solved.then_some("solved")}
                aria-label={if is_solved { format!("{date}, {}", t.solved_mark()) } else { date }}
                aria-current={(day == chosen).then_some("date")}
            >
                {day.day.to_string()}
            </a>
        }
    };
    let grid = MonthGrid {
        month,
        on_previous: Some(turn(-1)),
        on_next: (month < Month::of(today)).then(|| turn(1)),
        control: &|day| (day <= today).then(|| link(day)),
    };
    grid.view(t)
}
