//! The part of a session that doesn't depend on the puzzle, so it is compiled once: saving,
//! the clock, and keeping in step with other tabs.

use gloo::events::EventListener;
use loshu_game::{Game, Outcome};
use yew::Callback;

use super::SessionEvent;
use crate::platform::{clock, page, storage};
use crate::shelf::Shelf;

pub struct Keeper {
    pub game: Game,
    pub shelf: Shelf,
    pub is_paused: bool,
    /// What storage held when this tab last read or wrote the game.
    known: Option<String>,
    _listeners: [EventListener; 3],
}

impl Keeper {
    pub fn new(shelf: &Shelf, game: Game, notify: &Callback<SessionEvent>) -> Self {
        let listen = |name, event| {
            let notify = notify.clone();
            page::on_window(name, move || notify.emit(event))
        };
        let _listeners = [
            listen("visibilitychange", SessionEvent::Visibility),
            listen("pagehide", SessionEvent::Visibility),
            listen("storage", SessionEvent::Stored),
        ];
        let mut keeper = Self {
            game: game.clone(),
            shelf: shelf.clone(),
            is_paused: false,
            known: None,
            _listeners,
        };
        keeper.take_up(game);
        keeper
    }

    /// The game left behind stays saved if it is in progress. So does a solved daily, which
    /// would otherwise come back blank.
    pub fn switch_to(&mut self, puzzle: &str, level: Option<&str>, is_solved: bool) {
        if self.game.puzzle() == puzzle {
            return;
        }
        if !self.game.is_started()
            || is_solved && self.game.outcome() == Some(Outcome::Solved) && !self.game.is_daily()
        {
            storage::remove(&self.key());
        } else {
            self.save();
        }
        self.take_up(find_or_start(&self.shelf, self.game.kind(), puzzle, level));
    }

    pub fn take_up(&mut self, game: Game) {
        (self.game, self.is_paused) = (game, false);
        self.run_clock();
        self.save();
        storage::write_for_tab(&self.shelf.current_key(self.game.kind()), &self.game.id());
    }

    pub fn save(&mut self) {
        let text = self.game.save(clock::now());
        storage::write(&self.key(), &text);
        self.known = Some(text);
    }

    pub fn follow_visibility(&mut self) {
        // A frozen tab misses storage events, so look before writing.
        self.adopt_stored();
        self.run_clock();
        self.save();
    }

    pub fn adopt_stored(&mut self) {
        let stored = storage::read(&self.key());
        if stored != self.known
            && let Some(game) = load(&self.shelf, &self.game.id())
        {
            (self.game, self.known) = (game, stored);
            self.run_clock();
        }
    }

    pub fn run_clock(&mut self) {
        self.game.set_running(page::is_visible() && !self.is_paused, clock::now());
    }

    fn key(&self) -> String {
        self.shelf.game_key(&self.game.id())
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.follow_visibility();
    }
}

pub fn last_game(shelf: &Shelf, kind: &str) -> Option<Game> {
    let key = shelf.current_key(kind);
    [storage::read_for_tab(&key), storage::read(&key)].into_iter().find_map(|id| load(shelf, &id?))
}

pub fn find_or_start(shelf: &Shelf, kind: &str, puzzle: &str, level: Option<&str>) -> Game {
    let fresh = Game::new(kind, puzzle, level);
    load(shelf, &fresh.id()).filter(|saved| saved.puzzle() == puzzle).unwrap_or(fresh)
}

fn load(shelf: &Shelf, id: &str) -> Option<Game> {
    storage::load(&shelf.game_key(id), Game::load)
}
