//! What the frame decides, as a pure reducer: an [`Event`] changes the state and yields [effects](Effect).

use std::rc::Rc;

use loshu_game::{Game, Outcome};
use loshu_words::Respelling;

use super::catalogue::category_in;
use super::past::Past;
use super::round::{Moment, Round};
use super::rules::Effect;
use super::setup::Setup;
use super::source::PuzzleSource;
use super::{Category, Opening, Rules, Turn};
use crate::components::GridEvent;
use crate::platform::keys::Key;
use crate::platform::shell::Shared;
use crate::store::Settings;

/// What the frame can show over the game, or in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Menu,
    Games,
    Statistics,
    Export,
    Print,
}

/// The buttons that mean the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Hint,
    TogglePause,
    SetBookmark,
    GoToBookmark,
    Restart,
    /// Asks the player what kind, if there is a choice.
    NewGame,
    /// One more of the kind in play.
    NextGame,
    /// Today's puzzle of the kind in play.
    PlayToday,
    Share,
    Show(Sheet),
    CloseSheet,
}

pub enum Event<R: Rules> {
    Grid(GridEvent),
    /// From the game's panel. Like the grid, it is dead during a pause.
    Panel(R::Action),
    /// From any other of the game's own controls.
    Action(R::Action),
    /// The answer to one of the game's errands.
    Answer(R::Action),
    Command(Command),
    Choose {
        category: Category<R::Variant>,
        is_daily: bool,
    },
    Settings(Settings),
    /// Another tab has played on.
    Adopt(Box<Game>),
    InView(bool),
    Tell(Notice),
    Shared(Shared),
}

/// What the frame has to tell the player, until their next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// With the reason, as a sentence.
    BadLink(String),
    BookmarkSet,
    /// Start over has cleared marks that Undo can bring back.
    Cleared,
    /// A position from a link or a file has taken the place of the player's own marks.
    PositionTaken,
    /// For a player who comes back on a new day.
    TodayWaits,
    /// What was shared is on the clipboard.
    Copied,
}

pub struct State<R: Rules> {
    pub round: Round<R::Puzzle>,
    pub category: Category<R::Variant>,
    pub rules: R,
    pub sheet: Option<Sheet>,
    pub notice: Option<Notice>,
    /// The game was won a moment ago, and not before a reload or a visit to another screen.
    pub is_celebrating: bool,
    pub settings: Settings,
    pub setup: Rc<Setup<R>>,
    effects: Vec<Effect<R>>,
}

impl<R: Rules> State<R> {
    /// Takes up the puzzle's game, or begins one.
    pub fn open(
        opening: Opening<R>,
        past: Past,
        setup: Rc<Setup<R>>,
        settings: Settings,
        now: Moment,
    ) -> Self {
        let mut game = past.game(opening.blank_game(), opening.day);
        let Opening { puzzle, position, symbols, category, .. } = opening;
        if symbols.as_ref().is_some_and(|name| R::respelling(category.variant, name).is_some()) {
            game.set_symbols(symbols.as_deref());
        }
        let was_shrunk = game.outcome() == Some(Outcome::Solved) && !game.is_started();
        let mut state = Self {
            category: category_in::<R>(&puzzle, &game),
            round: Round::new(puzzle, game, now, false),
            rules: R::default(),
            sheet: None,
            notice: None,
            is_celebrating: false,
            settings,
            setup,
            effects: Vec::new(),
        };
        if let Some(marks) = position {
            let own = state.round.marks();
            let hides_own = !own.is_blank() && *own != marks;
            state.round.take_position(&marks);
            // The answer has a message of its own, which also speaks of Undo.
            state.notice = (hides_own && !state.round.is_solved()).then_some(Notice::PositionTaken);
        } else if was_shrunk {
            state.take_turn(R::show_answer);
        }
        state.take_turn(R::on_open);
        state
    }

    pub fn handle(&mut self, event: Event<R>, now: Moment) {
        self.round.set_time(now);
        self.is_celebrating &= !matches!(event, Event::Action(_) | Event::Command(_));
        match event {
            Event::Grid(_) | Event::Panel(_) if self.round.is_paused() => {}
            Event::Grid(event) => self.on_grid(event),
            Event::Panel(action) | Event::Action(action) => {
                self.before_input();
                self.take_turn(|rules, turn| rules.on_action(action, turn));
            }
            Event::Answer(answer) => self.take_turn(|rules, turn| rules.on_action(answer, turn)),
            Event::Command(command) => {
                self.before_input();
                self.obey(command);
            }
            Event::Choose { category, is_daily } => {
                self.before_input();
                self.effects.push(Effect::Make { category, is_daily });
            }
            Event::Settings(settings) => {
                self.settings = settings;
                self.take_turn(R::on_settings);
            }
            Event::Adopt(game) => {
                self.round.adopt(*game);
                self.take_turn(R::on_move);
            }
            Event::InView(is_in_view) => self.round.set_in_view(is_in_view),
            Event::Tell(notice) => self.notice = Some(notice),
            Event::Shared(Shared::BySystem) => {}
            Event::Shared(Shared::Copied) => self.notice = Some(Notice::Copied),
            // There the link can be copied by hand.
            Event::Shared(Shared::Failed) => self.sheet = Some(Sheet::Export),
        }
        self.is_celebrating |= self.round.has_just_won();
        if self.round.has_moved() {
            self.take_turn(R::on_move);
        }
    }

    /// What the events so far ask of the browser.
    pub fn take_effects(&mut self) -> Vec<Effect<R>> {
        std::mem::take(&mut self.effects)
    }

    pub fn respelling(&self) -> Option<&'static Respelling> {
        R::respelling(self.category.variant, self.round.game().symbols()?)
    }

    pub fn can_hint(&self) -> bool {
        self.setup.offers.hints && !self.round.is_solved()
    }

    fn before_input(&mut self) {
        self.sheet = None;
        self.notice = None;
        self.rules.before_input();
    }

    fn on_grid(&mut self, event: GridEvent) {
        // The click that ends a press is no second action.
        if event != GridEvent::Tap {
            self.before_input();
        }
        let is_symbol = |letter: char| {
            self.respelling().is_some_and(|its| its.to.contains(letter.to_ascii_uppercase()))
        };
        match event {
            GridEvent::Key(Key::Undo) => self.obey(Command::Undo),
            GridEvent::Key(Key::Redo) => self.obey(Command::Redo),
            GridEvent::Key(Key::Letter('h')) if !is_symbol('h') => self.obey(Command::Hint),
            GridEvent::Key(Key::Letter('p')) if !is_symbol('p') => self.obey(Command::TogglePause),
            _ => self.take_turn(|rules, turn| rules.on_grid(event, turn)),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Undo => self.round.undo(),
            Command::Redo => self.round.redo(),
            Command::Hint if self.can_hint() && !self.round.is_paused() => {
                self.take_turn(R::on_hint);
            }
            Command::Hint => {}
            Command::TogglePause => self.round.toggle_pause(),
            Command::SetBookmark => {
                self.round.set_bookmark();
                self.notice = Some(Notice::BookmarkSet);
            }
            Command::GoToBookmark => self.round.go_to_bookmark(),
            Command::Restart => {
                let had_marks = !self.round.marks().is_blank();
                self.round.restart();
                self.notice = (had_marks && self.round.can_undo()).then_some(Notice::Cleared);
            }
            Command::NewGame if self.setup.leaves_a_choice() => self.sheet = Some(Sheet::NewGame),
            Command::NewGame | Command::NextGame => self.next_game(),
            Command::PlayToday => {
                let usual = Category { variant: R::USUAL_VARIANT, level: Some(R::USUAL_LEVEL) };
                let category = if self.category.level.is_some() { self.category } else { usual };
                self.effects.push(Effect::Make { category, is_daily: true });
            }
            Command::Share => self.effects.push(Effect::Share),
            Command::Show(sheet) => self.sheet = Some(sheet),
            Command::CloseSheet => self.sheet = None,
        }
    }

    fn next_game(&mut self) {
        let setup = &self.setup;
        self.effects.push(match setup.source.listed_after(Some(self.round.puzzle())) {
            Some(puzzle) => Effect::Open(Box::new(setup.opening_of(puzzle)), None),
            None => Effect::Make {
                category: setup.category_after(self.category),
                is_daily: setup.source == PuzzleSource::Daily,
            },
        });
    }

    fn take_turn(&mut self, act: impl FnOnce(&mut R, &mut Turn<R>)) {
        let respelling = self.respelling();
        let mut turn = Turn {
            round: &mut self.round,
            category: self.category,
            respelling,
            settings: self.settings,
            offers: self.setup.offers,
            effects: &mut self.effects,
            command: None,
        };
        act(&mut self.rules, &mut turn);
        if let Some(command) = turn.command {
            self.obey(command);
        }
    }
}
