//! The frame's component. It feeds events to the [state](State), and carries out what that asks for.

mod opening;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use loshu_game::{Day, Puzzle};
use yew::prelude::*;

use super::host_link::{HostEvent, HostLink, Order};
use super::keeper::Keeper;
use super::look::Wires;
use super::round::Moment;
use super::rules::Effect;
use super::setup::Setup;
use super::spares::Spares;
use super::state::{Event, State};
use super::{Category, Command, Look, Making, Opening, share, source, view};
use crate::components::{Work, WorkEvent};
use crate::platform::address::Address;
use crate::platform::feedback::{self, Cue};
use crate::platform::worker::Report;
use crate::platform::{clock, page, random_seed, shell};
use crate::store::Settings;
use crate::words::Words;
use opening::forget_link;

#[derive(Properties)]
pub struct FrameProps<G: Look> {
    pub t: Words,
    pub setup: Rc<Setup<G>>,
    /// The address, where that may name a puzzle.
    pub link: Option<Address>,
    pub settings: Settings,
    pub on_settings: Callback<Settings>,
    #[prop_or_default]
    pub beside: Html,
}

impl<G: Look> PartialEq for FrameProps<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.t, &self.setup, &self.link, self.settings)
            == (other.t, &other.setup, &other.link, other.settings)
    }
}

pub enum Message<G: Look> {
    Event(Event<G>),
    /// With the text form of the saved game that was picked, or `None` for the last one.
    Resume(Option<String>),
    Settled,
    Errands(WorkEvent),
    Making(WorkEvent),
    Spares(Option<WorkEvent>),
    Host(HostEvent),
    /// The page was hidden or shown.
    Visibility,
    /// Another tab wrote to storage.
    Stored,
}

pub struct Frame<G: Look> {
    /// `None` until the worker has made the first puzzle.
    pub(super) state: Option<State<G>>,
    pub(super) wires: Rc<Wires<G>>,
    /// The first board has been drawn, so what it doesn't need may be fetched.
    pub(super) is_settled: bool,
    pub(super) errands: Work<G::Action>,
    pub(super) making: Work<Opening<G>>,
    spares: Spares<G>,
    keeper: Keeper,
    on_event: Callback<Event<G>>,
    host: HostLink<G>,
    /// The day on which the player last looked at the game.
    day_seen: Day,
    /// Why the link was refused, while there is no game yet to say so.
    refusal: Option<String>,
    _settling: Timeout,
    _listeners: [EventListener; 3],
}

/// Long enough for a slow phone to draw and paint the board.
const SETTLING_MS: u32 = 250;

fn now() -> Moment {
    Moment { ticks: clock::now(), date: clock::date() }
}

impl<G: Look> Component for Frame<G> {
    type Message = Message<G>;
    type Properties = FrameProps<G>;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, link) = (ctx.props(), ctx.link());
        let on_event = link.callback(Message::Event);
        let on_settled = link.callback(|()| Message::Settled);
        let listen = |name, message: fn() -> Message<G>| {
            let link = link.clone();
            page::on_window(name, move || link.send_message(message()))
        };
        let mut frame = Self {
            state: None,
            wires: Rc::new(Wires {
                on_grid: on_event.reform(Event::Grid),
                on_panel: on_event.reform(Event::Panel),
                on_action: on_event.reform(Event::Action),
                on_command: on_event.reform(Event::Command),
                on_settings: props.on_settings.clone(),
                on_choose: on_event
                    .reform(|(category, is_daily)| Event::Choose { category, is_daily }),
                on_resume: link.callback(|text| Message::Resume(Some(text))),
            }),
            on_event,
            is_settled: false,
            day_seen: clock::today(),
            refusal: None,
            _settling: Timeout::new(SETTLING_MS, move || on_settled.emit(())),
            errands: Work::new(link.callback(Message::Errands)),
            making: Work::new(link.callback(Message::Making)),
            spares: Spares::new(link.callback(Message::Spares)),
            keeper: Keeper::new(props.setup.shelf.clone()),
            host: HostLink::new(props.setup.has_host, link.callback(Message::Host)),
            _listeners: [
                listen("visibilitychange", || Message::Visibility),
                listen("pagehide", || Message::Visibility),
                listen("storage", || Message::Stored),
            ],
        };
        frame.follow_link(props);
        frame.prepare_spares(frame.state.as_ref().map(|state| state.category), props);
        frame
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &FrameProps<G>) -> bool {
        let props = ctx.props();
        if let Some(state) = &mut self.state {
            state.setup = props.setup.clone();
        }
        if props.settings != before.settings {
            self.dispatch(Event::Settings(props.settings), props);
        }
        if props.link != before.link {
            self.follow_link(props);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message<G>) -> bool {
        let props = ctx.props();
        if let Message::Errands(WorkEvent::Reported(_, report))
        | Message::Making(WorkEvent::Reported(_, report)) = &message
        {
            match report {
                Report::GaveUp => self.host.report_error(props.t.worker_gave_up()),
                Report::Failed => self.host.report_error(props.t.worker_failed()),
                Report::Progress(_) | Report::Done(_) => {}
            }
        }
        match message {
            Message::Event(event) => self.dispatch(event, props),
            Message::Resume(Some(text)) => {
                if let Ok(puzzle) = G::Puzzle::from_link(&text) {
                    self.switch_to(Opening::new(puzzle, None), None, props);
                }
            }
            Message::Resume(None) => self.resume(props),
            Message::Settled => self.is_settled = true,
            Message::Errands(event) => {
                if let Some(answer) = self.errands.handle(event) {
                    self.dispatch(Event::Answer(answer), props);
                }
            }
            Message::Making(event) => {
                if let Some(opening) = self.making.handle(event) {
                    self.open(opening, None, props);
                }
            }
            Message::Spares(event) => {
                self.spares.handle(event);
                return false;
            }
            Message::Host(event) => self.host.handle(event),
            Message::Visibility => {
                // A frozen tab misses storage events, so look before writing.
                self.follow_other_tabs(props);
                self.dispatch(Event::InView(page::is_visible()), props);
                if page::is_visible() {
                    self.offer_today(props);
                }
            }
            Message::Stored => self.follow_other_tabs(props),
        }
        self.obey_host(props);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        view::frame(self, ctx)
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(state) = &self.state {
            let game = state.round.game();
            if self.keeper.changed_elsewhere(game).is_none() {
                self.keeper.save(game, clock::now());
            }
        }
    }
}

impl<G: Look> Frame<G> {
    /// A widget is a guest on its page, and does no work that it wasn't asked for.
    fn prepare_spares(&mut self, in_play: Option<Category<G::Variant>>, props: &FrameProps<G>) {
        if !props.setup.has_host {
            self.spares.refill_soon(in_play);
        }
    }

    fn dispatch(&mut self, event: Event<G>, props: &FrameProps<G>) {
        let Some(state) = &mut self.state else { return };
        state.handle(event, now());
        let news = state.round.take_news();
        if news.changed {
            self.keeper.save(state.round.game(), clock::now());
        }
        if let Some(cue) = news.cue {
            give(cue, props.settings);
        }
        if news.moved {
            self.host.report("move", state);
        }
        if news.won && props.setup.shelf.record(state.round.game(), clock::date()) {
            self.host.report("solved", state);
            self.keeper.note_win(props.setup.has_host);
        }
        for effect in state.take_effects() {
            self.carry_out(effect, props);
        }
    }

    fn carry_out(&mut self, effect: Effect<G>, props: &FrameProps<G>) {
        match effect {
            Effect::Ask(errand, wait) => self.errands.start(errand, wait),
            Effect::Open(opening, then) => self.switch_to(*opening, then, props),
            Effect::Make { category, is_daily: true } => {
                forget_link(props);
                self.make(
                    source::daily(category, props.setup.day.unwrap_or_else(clock::today)),
                    props,
                );
            }
            Effect::Make { category, is_daily: false } => {
                forget_link(props);
                let spare = self.spares.take(category).map(Making::Ready);
                self.make(spare.unwrap_or_else(|| source::random(category, random_seed())), props);
                self.prepare_spares(Some(category), props);
            }
            Effect::ChangeSettings(settings) => props.on_settings.emit(settings),
            Effect::Share => {
                let Some(state) = &self.state else { return };
                let url = share::link(state, page::public_address()).unwrap_or_default();
                let has_something = !url.is_empty() || state.round.is_won();
                if has_something {
                    shell::share(
                        &share::text(props.t, state),
                        &url,
                        self.on_event.reform(Event::Shared),
                    );
                } else {
                    self.dispatch(Event::Shared(shell::Shared::Failed), props);
                }
            }
        }
    }

    fn follow_other_tabs(&mut self, props: &FrameProps<G>) {
        let game = self.state.as_ref().map(|state| state.round.game());
        if let Some(theirs) = game.and_then(|game| self.keeper.changed_elsewhere(game)) {
            self.dispatch(Event::Adopt(Box::new(theirs)), props);
        }
    }

    fn obey_host(&mut self, props: &FrameProps<G>) {
        while let Some(order) = self.host.next_order(
            props.t,
            &props.setup,
            self.state.as_ref(),
            self.making.is_running(),
        ) {
            match order {
                Order::NextGame => self.dispatch(Event::Command(Command::NextGame), props),
                Order::Open(puzzle) => self.open(Opening::new(puzzle, None), None, props),
            }
        }
    }
}

fn give(cue: Cue, settings: Settings) {
    if settings.sound {
        feedback::sound(cue);
    }
    if settings.vibration {
        feedback::vibrate(cue);
    }
}
