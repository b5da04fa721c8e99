//! The game: walk through a table, then compare with the best route.

mod view;

use gloo::events::EventListener;
use loshu_game::Game;
use loshu_route::{Problem, Walk};
use loshu_sudoku::Level;
use loshu_table::Spot;
use yew::prelude::*;

use crate::components::GridEvent;
use crate::pages::PageProps;
use crate::platform::host::Command;
use crate::platform::keys::Key;
use crate::platform::{clock, random_seed};
use crate::session::{Session, SessionEvent};

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    NewGame,
    More,
    Print,
}

pub enum Action {
    Grid(GridEvent),
    Host(Command),
    Session(SessionEvent),
    Show(Option<Sheet>),
    NewGame(Level),
    Another,
    SetDaily(bool),
    TypeSize(String),
    Resume(Box<Game>),
    ToggleEditing,
    SetValue(u8),
    Hint,
    CloseHint,
    Restart,
    Reveal,
    ToggleU,
}

#[derive(Clone, Copy, PartialEq)]
enum Notice {
    BadLink,
    BadSize,
    NotRightOrDown,
    Hint(Spot),
}

pub struct PlayPage {
    session: Session<Problem>,
    /// N as typed, which may be no size at all.
    size_text: String,
    /// The cell being edited, while the table is.
    editing: Option<Spot>,
    showing_u: bool,
    wants_daily: bool,
    sheet: Option<Sheet>,
    notice: Option<Notice>,
    _host: Option<EventListener>,
}

/// The route's levels share their names with Sudoku's.
fn size_of(level: Level) -> usize {
    4 + 2 * level as usize
}

fn table_for(level: Level, size: Option<usize>, is_daily: bool) -> Problem {
    let seed = if is_daily { clock::today().seed(level.name()) } else { random_seed() };
    Problem::level(size.unwrap_or(size_of(level)), seed).expect("a classic size")
}

impl Component for PlayPage {
    type Message = Action;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (props, widget) = (ctx.props(), ctx.props().widget.as_deref());
        let (size, wants_daily) = (widget.and_then(|w| w.size), widget.is_some_and(|w| w.daily));
        let level = widget.and_then(|w| w.level).unwrap_or(Level::Medium);
        let first = || match props.site_puzzle_after("") {
            Some(problem) => (problem, None),
            None => (
                table_for(level, size, wants_daily),
                size.is_none().then(|| level.name().to_owned()),
            ),
        };
        let session = Session::resume(&props.shelf, &ctx.link().callback(Action::Session), first);
        session.report("ready");
        let mut page = Self {
            size_text: session.puzzle().table().rows().to_string(),
            session,
            editing: None,
            showing_u: false,
            wants_daily,
            sheet: None,
            notice: None,
            _host: props.listen_to_host(ctx.link().callback(Action::Host)),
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
        if matches!(action, Action::Grid(GridEvent::Tap)) {
            return false;
        }
        let notice = self.notice.take();
        self.sheet.take_if(|sheet| *sheet == Sheet::More && !matches!(action, Action::Session(_)));
        match action {
            Action::Hint if self.session.is_paused() => {}
            Action::Hint | Action::Grid(GridEvent::Key(Key::Letter('h'))) => {
                self.tap_hint(notice, props)
            }
            Action::Grid(event) => self.on_grid(event, props),
            Action::Session(event) => self.session.handle(event),
            Action::Show(Some(Sheet::NewGame))
                if props.widget.as_ref().is_some_and(|w| w.has_chosen()) =>
            {
                self.another(props)
            }
            Action::Show(sheet) => self.sheet = sheet,
            Action::NewGame(level) => self.new_game(level, None, props),
            Action::Another | Action::Host(Command::NewGame) => self.another(props),
            Action::SetDaily(wanted) => self.wants_daily = wanted,
            Action::CloseHint => {}
            Action::TypeSize(text) => {
                self.size_text = text;
                self.plain_table(props);
            }
            Action::Resume(game) => self.open_text(game.puzzle(), props),
            Action::Host(Command::GetState) => self.session.report("state"),
            Action::Host(Command::Load(text)) => {
                props.sent_puzzle(&text).into_iter().for_each(|text| self.open_text(&text, props))
            }
            Action::ToggleEditing => self.editing = self.editing.xor(Some(Spot::default())),
            Action::SetValue(value) => self.set_value(value, props),
            Action::Restart => self.session.restart(),
            Action::Reveal => self.session.reveal(),
            Action::ToggleU => self.showing_u ^= true,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx.props(), &ctx.link().callback(std::convert::identity))
    }
}

impl PlayPage {
    fn walk(&self) -> Walk<'_> {
        Walk::new(self.session.puzzle(), self.session.marks())
    }

    fn level(&self) -> Option<Level> {
        self.session.game().level()?.parse().ok()
    }

    fn follow_link(&mut self, props: &PageProps) {
        match props.linked_puzzle().map(|text| text.parse().ok().filter(Problem::is_classic)) {
            Some(Some(problem)) => self.open(problem, None),
            Some(None) => self.notice = Some(Notice::BadLink),
            None => {}
        }
    }

    fn open_text(&mut self, text: &str, props: &PageProps) {
        text.parse().into_iter().for_each(|problem| self.switch_to(problem, None, props));
    }

    fn switch_to(&mut self, problem: Problem, level: Option<Level>, props: &PageProps) {
        self.open(problem, level);
        props.forget_link();
    }

    fn open(&mut self, problem: Problem, level: Option<Level>) {
        (self.size_text, self.sheet, self.editing) =
            (problem.table().rows().to_string(), None, None);
        self.session.open(problem, level.map(Level::name));
        self.session.report("ready");
    }

    fn new_game(&mut self, level: Level, size: Option<usize>, props: &PageProps) {
        self.switch_to(
            table_for(level, size, self.wants_daily),
            Some(level).filter(|_| size.is_none()),
            props,
        );
        if self.wants_daily {
            self.session.mark_daily(clock::today());
        }
    }

    /// One more of the kind in play.
    fn another(&mut self, props: &PageProps) {
        self.wants_daily &= props.widget.is_some();
        match (
            props.site_puzzle_after(self.session.game().puzzle()),
            self.level(),
            props.widget.as_ref().and_then(|w| w.size),
        ) {
            (Some(problem), ..) => self.open(problem, None),
            (_, None, None) => self.plain_table(props),
            (_, level, size) => self.new_game(level.unwrap_or(Level::Medium), size, props),
        }
    }

    fn plain_table(&mut self, props: &PageProps) {
        match Problem::random(self.size_text.trim().parse().unwrap_or(0), random_seed()) {
            Ok(problem) => self.switch_to(problem, None, props),
            Err(_) => self.notice = Some(Notice::BadSize),
        }
    }

    fn tap_hint(&mut self, notice: Option<Notice>, props: &PageProps) {
        match (
            notice,
            self.walk().hint().filter(|_| props.helpers().hints && self.editing.is_none()),
        ) {
            (Some(Notice::Hint(spot)), _) => self.go_to(spot, props),
            (_, Some(spot)) => {
                self.session.count_hint();
                self.notice = Some(Notice::Hint(spot));
            }
            _ => {}
        }
    }

    fn on_grid(&mut self, event: GridEvent, props: &PageProps) {
        let is_editing = self.editing.is_some();
        match event {
            GridEvent::Press(spot) | GridEvent::Step(spot) if is_editing => {
                self.editing = Some(spot)
            }
            GridEvent::Key(Key::Digit { number, .. }) => self.set_value(number, props),
            GridEvent::Key(Key::Enter | Key::Escape) => self.editing = None,
            _ if is_editing => {}
            GridEvent::Press(spot) | GridEvent::Step(spot) | GridEvent::Drag(spot) => {
                self.go_to(spot, props)
            }
            GridEvent::Key(Key::Erase) => self.session.handle(SessionEvent::Undo),
            GridEvent::Key(key) => self.session.handle_key(key),
            _ => {}
        }
    }

    fn go_to(&mut self, spot: Spot, props: &PageProps) {
        match self.walk().go_to(spot) {
            Some(played) => self.session.play(played),
            None => self.notice = Some(Notice::NotRightOrDown),
        }
        // A walk that ends short shows the answer, so the time stops with it.
        if self.walk().is_over() && props.helpers().solve {
            self.session.reveal();
        }
    }

    fn set_value(&mut self, value: u8, props: &PageProps) {
        let Some(spot) = self.editing else { return };
        let mut problem = self.session.puzzle().clone();
        problem.set_digit(spot, value);
        self.switch_to(problem, None, props);
        self.editing = Some(spot);
    }
}
