//! What the app, or one widget, keeps in storage. `docs/stored-data.md` lists the keys.

use loshu_game::{Game, Record, load_versioned, save_versioned};

use crate::platform::{clock, storage};
use crate::widget::Widget;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    prefix: String,
    /// A widget resumes a game only under the options that chose its puzzle.
    selection: String,
}

impl Shelf {
    pub fn of_widget(widget: &Widget) -> Self {
        Self {
            prefix: format!("widget:{}:", widget.id),
            selection: format!(":{}", widget.selection),
        }
    }

    pub fn is_widget(&self) -> bool {
        !self.prefix.is_empty()
    }

    // `web/boot.js` reads this key too, to set the theme before the first paint.
    pub fn settings_key(&self) -> String {
        format!("{}settings", self.prefix)
    }

    pub fn game_key(&self, id: &str) -> String {
        format!("{}game:{id}", self.prefix)
    }

    /// The latest first.
    pub fn games(&self, kind: &str) -> Vec<Game> {
        let mut games: Vec<Game> = Vec::new();
        for game in storage::keys(&self.game_key(kind))
            .iter()
            .filter_map(|key| storage::load(key, Game::load))
        {
            games.insert(games.partition_point(|other| other.played_at() > game.played_at()), game);
        }
        games
    }

    pub fn delete(&self, game: &Game) {
        storage::remove(&self.game_key(&game.id()));
    }

    pub fn records(&self, kind: &str) -> Vec<Record> {
        storage::keys(&self.record_key(kind))
            .iter()
            .filter_map(|key| storage::load(key, load_versioned))
            .collect()
    }

    /// Only a puzzle's first solving counts.
    pub fn record(&self, game: &Game) {
        let key = self.record_key(&game.id());
        if storage::read(&key).is_none() {
            storage::write(&key, &save_versioned(&Record::of(game, clock::date())));
        }
    }

    pub fn has_solved(&self, game: &Game) -> bool {
        storage::read(&self.record_key(&game.id())).is_some()
    }

    pub fn has_started(&self, game: &Game) -> bool {
        storage::load(&self.game_key(&game.id()), Game::load).is_some_and(|game| game.is_started())
    }

    fn record_key(&self, id: &str) -> String {
        format!("{}result:{id}", self.prefix)
    }

    /// Holds the id of the game of this kind that was open last.
    pub fn current_key(&self, kind: &str) -> String {
        format!("{}current:{kind}{}", self.prefix, self.selection)
    }
}
