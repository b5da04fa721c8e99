//! The fill-in game.

mod view;

use gloo::events::EventListener;
use loshu_engine::{Answer, Request};
use loshu_game::Game;
use loshu_magic::{FillIn, Hint, Level};
use loshu_table::Spot;
use yew::prelude::*;

use crate::components::GridEvent;
use crate::pages::PageProps;
use crate::platform::host::Command;
use crate::platform::keys::Key;
use crate::platform::random_seed;
use crate::session::{Session, SessionEvent};
use crate::work::{Work, WorkEvent};

const FIRST_ORDER: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    NewGame,
    More,
    Print,
}

pub enum Action {
    Grid(GridEvent),
    Digit(u8),
    Write(i64),
    Hint,
    CloseHint,
    Show(Option<Sheet>),
    ChooseOrder(usize),
    NewGame(Level),
    Resume(Box<Game>),
    Restart,
    Solve,
    Session(SessionEvent),
    Work(WorkEvent),
    Host(Command),
}

pub struct PlayPage {
    session: Session<FillIn>,
    work: Work,
    cursor: Option<Spot>,
    /// A digit just typed into the cursor's cell, and whether that made a move.
    first_digit: Option<(i64, bool)>,
    hint: Option<Hint>,
    has_bad_link: bool,
    sheet: Option<Sheet>,
    next_order: usize,
    _host: Option<EventListener>,
}

/// As stored, like `5-hard`: statistics are kept for each order and level.
fn level_name(order: usize, level: Level) -> String {
    format!("{order}-{}", loshu_sudoku::Level::ALL[level as usize].name())
}

/// The order and the level that an embedding site has chosen, if it has.
fn site_choice(props: &PageProps) -> (Option<usize>, Option<Level>) {
    let widget = props.widget.as_ref();
    (widget.and_then(|w| w.size), widget.and_then(|w| Level::ALL.get(w.level? as usize).copied()))
}

impl Component for PlayPage {
    type Message = Action;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, link) = (ctx.props(), ctx.link());
        let first = || {
            let (order, level) = site_choice(props);
            let made = || {
                FillIn::generate(
                    order.unwrap_or(FIRST_ORDER),
                    level.unwrap_or(Level::Novice),
                    random_seed(),
                )
            };
            let puzzle = props
                .site_puzzle_after("")
                .or_else(made)
                .expect("the widget's options were checked");
            let level = level_name(puzzle.order(), puzzle.level());
            (puzzle, Some(level))
        };
        let session = Session::resume(&props.shelf, &link.callback(Action::Session), first);
        session.report("ready");
        let mut page = Self {
            next_order: session.puzzle().order(),
            session,
            work: Work::new(link.callback(Action::Work)),
            cursor: None,
            first_digit: None,
            hint: None,
            has_bad_link: false,
            sheet: None,
            _host: props.listen_to_host(link.callback(Action::Host)),
        };
        page.follow_link(props);
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, before: &PageProps) -> bool {
        if ctx.props().address != before.address {
            self.follow_link(ctx.props());
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, action: Action) -> bool {
        let props = ctx.props();
        let (first_digit, marks_before) = (self.first_digit.take(), self.session.marks().clone());
        self.has_bad_link = false;
        match action {
            Action::Grid(GridEvent::Press(spot) | GridEvent::Step(spot)) => {
                self.cursor = Some(spot)
            }
            Action::Digit(number) | Action::Grid(GridEvent::Key(Key::Digit { number, .. })) => {
                self.type_digit(first_digit, number.into(), props)
            }
            Action::Grid(GridEvent::Key(Key::Erase)) => self.write(0, props),
            Action::Hint | Action::Grid(GridEvent::Key(Key::Letter('h')))
                if props.helpers().hints && !self.session.is_paused() =>
            {
                self.tap_hint(props)
            }
            Action::CloseHint | Action::Grid(GridEvent::Key(Key::Escape)) => self.hint = None,
            Action::Grid(GridEvent::Key(key)) => self.session.handle_key(key),
            Action::Hint | Action::Grid(_) => {}
            Action::Write(number) => self.write(number, props),
            Action::Show(Some(Sheet::NewGame))
                if props.widget.as_ref().is_some_and(|w| w.has_chosen()) =>
            {
                self.next_game(props)
            }
            Action::Show(sheet) => self.sheet = sheet,
            Action::ChooseOrder(order) => self.next_order = order,
            Action::NewGame(level) => self.generate(self.next_order, level),
            Action::Resume(game) => self.switch_to(game.puzzle(), props),
            Action::Restart => {
                self.sheet = None;
                self.session.restart();
            }
            Action::Solve => {
                self.sheet = None;
                self.session.reveal();
                self.session.play(self.session.puzzle().write_solution());
            }
            Action::Session(event) => self.session.handle(event),
            Action::Work(event) => {
                if let Some((_, Answer::FillIn(text))) = self.work.handle(event) {
                    self.switch_to(&text, props);
                }
            }
            Action::Host(Command::NewGame) => self.next_game(props),
            Action::Host(Command::GetState) => self.session.report("state"),
            Action::Host(Command::Load(text)) => {
                props.sent_puzzle(&text).into_iter().for_each(|text| self.open(&text))
            }
        }
        self.hint.take_if(|_| *self.session.marks() != marks_before);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx.props(), &ctx.link().callback(std::convert::identity))
    }
}

impl PlayPage {
    fn follow_link(&mut self, props: &PageProps) {
        props.linked_puzzle().into_iter().for_each(|text| self.open(text));
    }

    fn switch_to(&mut self, text: &str, props: &PageProps) {
        self.open(text);
        props.forget_link();
    }

    fn open(&mut self, text: &str) {
        let Ok(puzzle) = text.parse::<FillIn>() else { return self.has_bad_link = true };
        (self.cursor, self.hint, self.sheet, self.next_order) = (None, None, None, puzzle.order());
        let level = level_name(puzzle.order(), puzzle.level());
        self.session.open(puzzle, Some(&level));
        self.session.report("ready");
    }

    fn next_game(&mut self, props: &PageProps) {
        let (puzzle, (order, level)) = (self.session.puzzle(), site_choice(props));
        match props.site_puzzle_after::<String>(self.session.game().puzzle()) {
            Some(text) => self.open(&text),
            None => self.generate(order.unwrap_or(puzzle.order()), level.unwrap_or(puzzle.level())),
        }
    }

    fn generate(&mut self, order: usize, level: Level) {
        self.sheet = None;
        self.work.start(Request::FillIn { order, level: level as usize, seed: random_seed() });
    }

    fn write(&mut self, number: i64, props: &PageProps) {
        if let Some(spot) = self.cursor.filter(|_| !self.session.is_paused()) {
            self.session.play(self.session.puzzle().write(
                spot,
                number,
                props.settings.fill_opposites,
            ));
        }
    }

    /// A digit shows at once. A second one that fits joins it, in the same move.
    fn type_digit(&mut self, first_digit: Option<(i64, bool)>, digit: i64, props: &PageProps) {
        let largest = self.session.puzzle().order().pow(2) as i64;
        if let Some((tens, has_moved)) =
            first_digit.filter(|(tens, _)| (10..=largest).contains(&(10 * tens + digit)))
        {
            if has_moved {
                self.session.take_back();
            }
            return self.write(10 * tens + digit, props);
        }
        let moves_before = self.session.game().moves_made();
        self.write(digit, props);
        self.first_digit = Some((digit, self.session.game().moves_made() > moves_before));
    }

    fn tap_hint(&mut self, props: &PageProps) {
        match self.hint.take() {
            Some(hint) => self.session.play(self.session.puzzle().write(
                hint.spot,
                hint.number,
                props.settings.fill_opposites,
            )),
            None => self.hint = self.session.puzzle().hint(self.session.marks()),
        }
        if let Some(hint) = &self.hint {
            self.cursor = Some(hint.spot);
            self.session.count_hint();
        }
    }
}
