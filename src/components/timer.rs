use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::platform::clock;

#[derive(Properties, PartialEq)]
pub struct TimerProps {
    pub label: &'static str,
    pub played_ms: u64,
    /// Since when more time has been adding up, if the clock is running.
    pub running_since: Option<u64>,
}

/// Shows the time played. It only redraws; the game keeps the time.
pub struct Timer {
    next_tick: Option<Timeout>,
}

impl TimerProps {
    fn current_ms(&self) -> u64 {
        self.played_ms + self.running_since.map_or(0, |then| clock::now().saturating_sub(then))
    }
}

impl Component for Timer {
    type Message = ();
    type Properties = TimerProps;

    fn create(_: &Context<Self>) -> Self {
        Self { next_tick: None }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        html! { <span role="timer" aria-label={props.label}>{format_time(props.current_ms())}</span> }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (link, wait) = (ctx.link().clone(), 1000 - ctx.props().current_ms() % 1000);
        let tick = |_| Timeout::new(wait as u32, move || link.send_message(()));
        self.next_tick = ctx.props().running_since.map(tick);
    }
}

pub fn format_time(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
