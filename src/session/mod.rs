//! A game in play: it is saved after every change, timed while the page is in view, and
//! kept in step with other tabs. Every puzzle's page has one.

mod keeper;

use loshu_game::{Day, Game, Marks, Move, Outcome, Puzzle};
use yew::Callback;

use crate::platform::keys::Key;
use crate::platform::{clock, host};
use crate::shelf::Shelf;
pub use keeper::last_game;
use keeper::{Keeper, find_or_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    Undo,
    Redo,
    SetBookmark,
    ToBookmark,
    TogglePause,
    /// The page was hidden or shown.
    Visibility,
    /// Another tab wrote to storage.
    Stored,
}

pub struct Session<P> {
    puzzle: P,
    keeper: Keeper,
}

impl<P: Puzzle> Session<P> {
    /// Resumes the last game of this kind, or starts on the puzzle that `first` makes.
    pub fn resume(
        shelf: &Shelf,
        notify: &Callback<SessionEvent>,
        first: impl FnOnce() -> (P, Option<String>),
    ) -> Self {
        let last = last_game(shelf, P::KIND);
        let resumed = last.and_then(|game| Some((game.puzzle().parse().ok()?, game)));
        let (puzzle, game) = resumed.unwrap_or_else(|| {
            let (puzzle, level) = first();
            let game = find_or_start(shelf, P::KIND, &puzzle.to_string(), level.as_deref());
            (puzzle, game)
        });
        Self { puzzle, keeper: Keeper::new(shelf, game, notify) }
    }

    /// Turns to another puzzle, where it was left if it has been played before.
    pub fn open(&mut self, puzzle: P, level: Option<&str>) {
        self.keeper.adopt_stored();
        self.keeper.switch_to(&puzzle.to_string(), level, self.is_solved());
        self.puzzle = puzzle;
    }

    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.keeper.game
    }

    pub fn marks(&self) -> &Marks {
        self.game().marks()
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved(self.marks())
    }

    pub fn play(&mut self, played: Move) {
        if self.keeper.game.play(played) {
            self.after_move();
        }
    }

    /// Undoes a move that is about to be made again, with no event or save of its own.
    pub fn take_back(&mut self) {
        self.keeper.game.undo();
    }

    /// Plays a position that came from elsewhere. If that is the answer, it is no win.
    pub fn take_position(&mut self, marks: &Marks) {
        if self.puzzle.is_solved(marks) {
            self.reveal();
        }
        self.play(self.marks().move_to(marks));
    }

    pub fn count_hint(&mut self) {
        self.keeper.game.count_hint();
        self.keeper.save();
    }

    /// Ends the game because the player has seen the answer.
    pub fn reveal(&mut self) {
        self.keeper.game.finish(Outcome::Revealed, clock::now());
        self.keeper.save();
    }

    /// Clears the board. In a game still going that is one more move, so it can be undone.
    pub fn restart(&mut self) {
        if self.game().outcome() == Some(Outcome::Solved) {
            return self.start_afresh();
        }
        self.keeper.game.reopen();
        self.keeper.game.play(self.marks().move_to(&Marks::default()));
        self.after_move();
    }

    /// The same puzzle with no moves and no time.
    pub fn start_afresh(&mut self) {
        self.keeper.take_up(Game::new(
            self.game().kind(),
            self.game().puzzle(),
            self.game().level(),
        ));
        self.report("move");
    }

    pub fn mark_daily(&mut self, day: Day) {
        self.keeper.game.mark_daily(day);
        self.keeper.save();
    }

    pub fn is_paused(&self) -> bool {
        self.keeper.is_paused
    }

    /// The games of this kind that are in progress, but for this one.
    pub fn other_games(&self) -> Vec<Game> {
        let mut games = self.keeper.shelf.games(P::KIND);
        let is_finished = |game: &Game| {
            game.puzzle().parse().is_ok_and(|puzzle: P| puzzle.is_solved(game.marks()))
        };
        games.retain(|game| {
            game.is_started() && game.puzzle() != self.game().puzzle() && !is_finished(game)
        });
        games
    }

    /// Acts on the keys that mean the same in every game.
    pub fn handle_key(&mut self, key: Key) {
        match key {
            Key::Undo => self.handle(SessionEvent::Undo),
            Key::Redo => self.handle(SessionEvent::Redo),
            Key::Letter('p') => self.handle(SessionEvent::TogglePause),
            _ => {}
        }
    }

    pub fn handle(&mut self, event: SessionEvent) {
        match event {
            SessionEvent::Undo => {
                self.keeper.game.undo();
                self.keeper.game.reopen();
                // Only a shown answer can lie behind the current move.
                if self.is_solved() {
                    self.reveal();
                }
            }
            SessionEvent::Redo => self.keeper.game.redo(),
            SessionEvent::ToBookmark => return self.play(self.game().move_to_bookmark()),
            SessionEvent::SetBookmark => {
                self.keeper.game.set_bookmark();
                return self.keeper.save();
            }
            SessionEvent::TogglePause => {
                self.keeper.is_paused ^= true;
                return self.keeper.follow_visibility();
            }
            SessionEvent::Visibility => return self.keeper.follow_visibility(),
            SessionEvent::Stored => return self.keeper.adopt_stored(),
        }
        self.after_move();
    }

    /// Sends an event to the page that embeds this game, if one does.
    pub fn report(&self, event: &str) {
        if !self.keeper.shelf.is_widget() {
            return;
        }
        let game = self.game();
        let state = host::State {
            kind: game.kind(),
            puzzle: game.puzzle(),
            // A stored level may begin with a variant of the puzzle, and a slash.
            level: game
                .level()
                .and_then(|level| level.rsplit('/').next())
                .filter(|level| !level.is_empty()),
            board: self.puzzle.describe(game.marks()),
            moves: game.moves_made(),
            time_ms: game.played_ms(clock::now()),
            hints: game.hints(),
            solved: game.outcome() == Some(Outcome::Solved),
        };
        host::report(event, &state);
    }

    fn after_move(&mut self) {
        let has_won = self.is_solved() && self.keeper.game.finish(Outcome::Solved, clock::now());
        // No move is made blind: one from the menu or the toolbar ends a pause.
        self.keeper.is_paused = false;
        self.keeper.run_clock();
        self.keeper.game.set_played_at(clock::date());
        self.keeper.save();
        self.report("move");
        if has_won {
            self.keeper.shelf.record(self.game());
            self.report("solved");
        }
    }
}
