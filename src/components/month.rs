//! A month of days, in weeks from Monday. The arrow keys move among them.

use loshu_game::Day;
use loshu_history::{Calendar, Month};
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::platform::dates::{self, Style};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::words::Words;

pub struct MonthGrid<'a> {
    pub month: Month,
    pub on_previous: Option<Callback<()>>,
    pub on_next: Option<Callback<()>>,
    /// The link or the button of a day that can be opened.
    pub control: &'a dyn Fn(Day) -> Option<Html>,
}

impl MonthGrid<'_> {
    pub fn view(self, t: Words) -> Html {
        let first = self.month.first();
        let weekday = |days: i32| {
            let day = first.plus(days - first.weekday() as i32);
            html! { <li aria-hidden="true">{dates::write(day, t.tag(), Style::WeekdayLetter)}</li> }
        };
        let cell = |day: Day| {
            let onkeydown = move |event: KeyboardEvent| {
                if let Some(Key::Arrow { down, right }) = keys::read(&event) {
                    event.prevent_default();
                    page::focus(&format!(
                        "[data-day='{}'] > *",
                        day.plus((7 * down + right) as i32)
                    ));
                }
            };
            html! {
                <li data-day={day.to_string()} ~style={format!("grid-column:{}", day.weekday() + 1)} {onkeydown}>
                    {(self.control)(day).unwrap_or_else(|| html! { <span>{day.day.to_string()}</span> })}
                </li>
            }
        };
        html! {
            <section class="calendar">
                <div>
                    {icon_button(Icon::BACK, t.previous_month(), None, self.on_previous.clone())}
                    <h3 aria-live="polite">{dates::write(first, t.tag(), Style::Month)}</h3>
                    {icon_button(Icon::FORWARD, t.next_month(), None, self.on_next.clone())}
                </div>
                <ol>{for (0..7).map(weekday)}{for self.month.days().map(cell)}</ol>
            </section>
        }
    }
}
