//! A frame with no browser, for the tests of games. Errands are done on the spot by the real engine.

use std::rc::Rc;

use loshu_table::Spot;

pub use super::link::{Linked, read as read_link};
use super::past::Past;
use super::round::{Moment, News};
use super::rules::Effect;
pub use super::setup::Setup;
pub use super::site::setup as site_setup;
pub use super::source::daily;
use super::state::State;
pub use super::state::{Event, Notice};
use super::{Command, Making, Opening, Rules, source};
use crate::components::GridEvent;
use crate::platform::keys::Key;
use crate::store::Settings;

pub struct Bench<R: Rules> {
    pub state: State<R>,
    pub now: Moment,
    /// Of the last event.
    pub news: News,
    /// Answers that the worker has not delivered yet, while `is_slow`.
    held: Vec<R::Action>,
    pub is_slow: bool,
}

impl<R: Rules> Bench<R> {
    pub fn open(puzzle: &str) -> Self {
        Self::open_with(puzzle, Setup::of_app())
    }

    pub fn open_with(puzzle: &str, setup: Setup<R>) -> Self {
        let opening = Opening::new(puzzle.parse().ok().expect("a puzzle"), None);
        let now = Moment::default();
        let state =
            State::open(opening, Past::Ended(Vec::new()), Rc::new(setup), Settings::default(), now);
        let mut bench =
            Self { state, now, news: News::default(), held: Vec::new(), is_slow: false };
        bench.send(Event::InView(true));
        bench
    }

    pub fn send(&mut self, event: Event<R>) {
        self.state.handle(event, self.now);
        let news = self.state.round.take_news();
        for effect in self.state.take_effects() {
            self.carry_out(effect);
        }
        self.news = news;
    }

    fn carry_out(&mut self, effect: Effect<R>) {
        match effect {
            Effect::Ask(errand, _) => {
                self.held.push(errand.run_here(loshu_engine::HANDLERS).expect("an answer"));
                if !self.is_slow {
                    self.deliver();
                }
            }
            Effect::Open(opening, then) => self.switch_to(*opening, then),
            Effect::Make { category, .. } => match source::random(category, 1) {
                Making::Ready(opening) => self.switch_to(opening, None),
                Making::Later(errand) => {
                    self.switch_to(
                        errand.run_here(loshu_engine::HANDLERS).expect("a puzzle"),
                        None,
                    );
                }
            },
            Effect::Share => {}
            Effect::ChangeSettings(settings) => self.send(Event::Settings(settings)),
        }
    }

    pub fn switch_to(&mut self, opening: Opening<R>, then: Option<R::Action>) {
        self.send(Event::InView(false));
        let State { setup, settings, round, .. } = &self.state;
        setup.shelf.put_away(round.game(), self.now.date);
        let past = Past::on(&setup.shelf, &opening.blank_game());
        self.state = State::open(opening, past, setup.clone(), *settings, self.now);
        self.send(Event::InView(true));
        if let Some(action) = then {
            self.send(Event::Answer(action));
        }
    }

    pub fn deliver(&mut self) {
        for answer in std::mem::take(&mut self.held) {
            self.send(Event::Answer(answer));
        }
    }

    pub fn act(&mut self, action: R::Action) {
        self.send(Event::Action(action));
    }

    pub fn command(&mut self, command: Command) {
        self.send(Event::Command(command));
    }

    pub fn change_settings(&mut self, change: fn(&mut Settings)) {
        let mut settings = self.state.settings;
        change(&mut settings);
        self.send(Event::Settings(settings));
    }

    /// Rows and columns count from 1.
    pub fn tap(&mut self, row: usize, column: usize) {
        self.send(Event::Grid(GridEvent::Press(Spot::new(row - 1, column - 1))));
        self.send(Event::Grid(GridEvent::Tap));
    }

    /// Digits and letters, one key each.
    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Event::Grid(GridEvent::Key(match key.to_digit(10) {
                Some(number) => Key::Digit { number: number as u8, shifted: false },
                None => Key::Letter(key),
            })));
        }
    }

    /// The board as a host is told it.
    pub fn board(&self) -> String {
        loshu_game::Puzzle::describe(self.state.round.puzzle(), self.state.round.marks())
    }
}
