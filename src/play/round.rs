//! A puzzle and the game on it: moves, undo, the pause and the ending.

use loshu_game::{Day, Game, Marks, Move, Outcome, Puzzle};
use loshu_history::Calendar;

use crate::platform::feedback::Cue;

/// One moment, on both of the clocks that a game uses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds on a clock that never goes back.
    pub ticks: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// What has happened to a round since it was last asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// The game should be saved.
    pub changed: bool,
    pub moved: bool,
    pub won: bool,
    pub cue: Option<Cue>,
}

pub struct Round<P> {
    puzzle: P,
    game: Game,
    is_solved: bool,
    is_in_view: bool,
    now: Moment,
    news: News,
}

impl<P: Puzzle> Round<P> {
    pub fn new(puzzle: P, game: Game, now: Moment, is_in_view: bool) -> Self {
        let is_solved = puzzle.is_solved(game.marks());
        let news = News { changed: true, ..News::default() };
        let mut round = Self { puzzle, game, is_solved, is_in_view, now, news };
        round.set_time(now);
        round.run_clock();
        round
    }

    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The day whose puzzle this is.
    pub fn day(&self) -> Option<Day> {
        self.game.day().and_then(Day::parse)
    }

    pub fn marks(&self) -> &Marks {
        self.game.marks()
    }

    /// Whether the board holds the answer, however it got there.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Whether the board holds the answer, and the player found it.
    pub fn is_won(&self) -> bool {
        self.is_solved && self.game.outcome() == Some(Outcome::Solved)
    }

    pub fn is_paused(&self) -> bool {
        self.game.is_paused()
    }

    pub fn play(&mut self, played: Move) {
        if self.game.play(played) {
            self.after_move();
            self.cue(if self.news.won { Cue::Won } else { Cue::Moved });
        }
    }

    /// Of the cues of one event, the player gets the most notable.
    pub fn cue(&mut self, cue: Cue) {
        self.news.cue = self.news.cue.max(Some(cue));
    }

    /// Undoes a move that is about to be made again in another form.
    pub fn take_back(&mut self) {
        self.game.take_back();
    }

    /// Plays a position that came from elsewhere. If that is the answer, it is no win.
    pub fn take_position(&mut self, marks: &Marks) {
        if self.puzzle.is_solved(marks) {
            self.reveal();
        }
        self.play(self.marks().move_to(marks));
    }

    pub fn count_hint(&mut self) {
        self.game.count_hint();
        self.news.changed = true;
    }

    /// Ends the game because the player has seen the answer.
    pub fn reveal(&mut self) {
        self.game.finish(Outcome::Revealed, self.now.ticks);
        self.news.changed = true;
    }

    /// A win that has shrunk to its result is shown with the answer, which is no move of the player's.
    pub fn can_undo(&self) -> bool {
        let is_only_shown = self.is_won() && self.game.deeds().next().is_none();
        self.game.moves_made() > 0 && !is_only_shown
    }

    pub fn undo(&mut self) {
        if self.is_won() && !self.can_undo() {
            return;
        }
        self.game.undo();
        self.game.reopen();
        // Only a shown answer can lie behind the current move.
        if self.puzzle.is_solved(self.marks()) {
            self.reveal();
        }
        self.after_move();
    }

    pub fn redo(&mut self) {
        self.game.redo();
        self.after_move();
    }

    pub fn set_bookmark(&mut self) {
        self.game.set_bookmark();
        self.news.changed = true;
    }

    pub fn go_to_bookmark(&mut self) {
        self.play(self.game.move_to_bookmark());
    }

    /// Clears the board. In a game still going that is one more move, so it can be undone.
    pub fn restart(&mut self) {
        if self.game.outcome() == Some(Outcome::Solved) {
            return self.start_afresh();
        }
        self.game.reopen();
        self.game.play(self.marks().move_to(&Marks::default()));
        self.after_move();
    }

    /// The same puzzle with no moves and no time.
    fn start_afresh(&mut self) {
        let mut game = Game::new(self.game.kind(), self.game.puzzle(), self.game.level());
        game.set_symbols(self.game.symbols());
        if let Some(day) = self.day() {
            game.mark_daily(day);
        }
        self.adopt(game);
        self.news = News { changed: true, moved: true, ..News::default() };
    }

    pub fn toggle_pause(&mut self) {
        self.game.set_paused(!self.is_paused());
        self.run_clock();
        self.news.changed = true;
    }

    /// The time that the changes which follow are made at.
    pub(super) fn set_time(&mut self, now: Moment) {
        self.now = now;
        self.game.set_time(now.ticks);
    }

    /// Time counts only while the game is in view.
    pub(super) fn set_in_view(&mut self, is_in_view: bool) {
        self.is_in_view = is_in_view;
        self.run_clock();
        self.news.changed = true;
    }

    /// Carries on from another copy of this game, such as another tab's.
    pub(super) fn adopt(&mut self, game: Game) {
        self.is_solved = self.puzzle.is_solved(game.marks());
        self.game = game;
        self.set_time(self.now);
        self.run_clock();
    }

    pub(super) fn has_moved(&self) -> bool {
        self.news.moved
    }

    pub(super) fn has_just_won(&self) -> bool {
        self.news.won
    }

    pub(super) fn take_news(&mut self) -> News {
        std::mem::take(&mut self.news)
    }

    fn run_clock(&mut self) {
        self.game.set_running(self.is_in_view && !self.is_paused(), self.now.ticks);
    }

    fn after_move(&mut self) {
        self.is_solved = self.puzzle.is_solved(self.marks());
        self.news.won |= self.is_solved && self.game.finish(Outcome::Solved, self.now.ticks);
        self.news.moved = true;
        self.news.changed = true;
        // No move is made blind: one from the menu or the toolbar ends a pause.
        self.game.set_paused(false);
        self.run_clock();
        self.game.set_played_at(self.now.date);
    }
}
