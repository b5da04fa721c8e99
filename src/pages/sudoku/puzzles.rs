//! Getting a puzzle onto the board: from a link, a site's list, the generator or the player.

use loshu_engine::Request;
use loshu_game::Marks;
use loshu_sudoku::{Grid, Level, Order, ShapeKind, novice_puzzle};

use super::{Notice, Purpose, Screen, Sheet, SudokuPage, category, spares};
use crate::pages::PageProps;
use crate::platform::{clock, random_seed};

/// The puzzle for a first visit, and its level. An empty grid holds the place of one that
/// the worker has yet to make.
pub fn first_puzzle(props: &PageProps) -> (Grid, Option<String>) {
    let shape = props.site_shape().unwrap_or_default();
    let (puzzle, level): (Grid, _) = match (props.site_puzzle_after(""), site_level(props)) {
        (Some(puzzle), level) => (puzzle, level),
        (None, None | Some(Level::Novice))
            if !is_daily_site(props) && shape == ShapeKind::Classic =>
        {
            (novice_puzzle(random_seed()), Some(Level::Novice))
        }
        (None, _) => (Grid::empty(shape), None),
    };
    let name = category::stored_name(puzzle.shape().kind(), level);
    (puzzle, name)
}

fn site_level(props: &PageProps) -> Option<Level> {
    props.widget.as_ref()?.level
}

fn is_daily_site(props: &PageProps) -> bool {
    props.widget.as_ref().is_some_and(|widget| widget.daily)
}

impl SudokuPage {
    pub(super) fn begin(&mut self, props: &PageProps) {
        (self.wants_daily, self.shape) =
            (is_daily_site(props), props.site_shape().unwrap_or(self.kind()));
        if props.widget.is_some() && self.is_drafting() {
            return self.next_game(props);
        }
        self.settle_in(props);
        self.follow_link(props);
        if props.widget.is_none() {
            spares::refill_soon();
        }
    }

    /// A linked position comes as one move, so an undo brings back the player's own.
    pub(super) fn follow_link(&mut self, props: &PageProps) {
        let marks = props.address.parameter("m").map(str::parse::<Marks>).transpose();
        match (props.linked_puzzle().map(str::parse), marks) {
            (None, _) => {}
            (Some(Err(error)), _) => self.notice = Some(Notice::BadLink(Some(error))),
            (_, Err(_)) => self.notice = Some(Notice::BadLink(None)),
            (Some(Ok(puzzle)), Ok(marks)) => {
                self.open(puzzle, None, props);
                if let Some(marks) = marks {
                    self.session.take_position(&marks);
                    props.forget_link();
                }
            }
        }
    }

    pub(super) fn switch_to(&mut self, puzzle: Grid, level: Option<Level>, props: &PageProps) {
        self.open(puzzle, level, props);
        props.forget_link();
    }

    pub(super) fn open(&mut self, puzzle: Grid, level: Option<Level>, props: &PageProps) {
        self.shape = props.site_shape().unwrap_or(puzzle.shape().kind());
        let name = category::stored_name(puzzle.shape().kind(), level);
        self.session.open(puzzle, name.as_deref());
        (self.pen, self.sheet, self.notice) = Default::default();
        (self.solution, self.rating, self.rating_job) = Default::default();
        self.screen = Screen::Game;
        self.work.cancel();
        self.settle_in(props);
    }

    /// Announces the puzzle on the board, and has one from outside checked.
    fn settle_in(&mut self, props: &PageProps) {
        self.session.report("ready");
        if !self.is_drafting() && (self.level().is_none() || props.settings.show_mistakes) {
            self.ask_verdict(Purpose::Verify);
        }
    }

    /// The toolbar's button offers the levels, unless an embedding site has chosen.
    pub(super) fn on_new_button(&mut self, props: &PageProps) {
        match props.widget.as_ref().is_some_and(|widget| widget.has_chosen()) {
            true => self.next_game(props),
            false => self.sheet = Some(Sheet::NewGame),
        }
    }

    pub(super) fn next_game(&mut self, props: &PageProps) {
        match props.site_puzzle_after(self.session.game().puzzle()) {
            Some(puzzle) => self.open(puzzle, site_level(props), props),
            None => {
                let level = site_level(props)
                    .or(self.level())
                    .filter(|level| self.shape.levels().contains(level));
                self.generate(level.unwrap_or(Level::Novice), props);
            }
        }
    }

    pub(super) fn generate(&mut self, level: Level, props: &PageProps) {
        let mut order = Order::level(level);
        order.shape = self.shape;
        if self.wants_daily {
            return self.ask(Request::Generate {
                order,
                seed: clock::today().seed(level.name()),
                first_attempt: 0,
            });
        }
        match spares::take(order) {
            Some(puzzle) => self.switch_to(puzzle, Some(level), props),
            None => self.ask(spares::request(order)),
        }
        if props.widget.is_none() {
            spares::refill_soon();
        }
    }

    pub(super) fn on_generated(
        &mut self,
        puzzle: Grid,
        level: Level,
        seed: u64,
        props: &PageProps,
    ) {
        self.switch_to(puzzle, Some(level), props);
        if seed == clock::today().seed(level.name()) {
            self.session.mark_daily(clock::today());
        }
    }

    pub(super) fn start_draft(&mut self, empty: Grid, props: &PageProps) {
        self.before_draft = Some((self.session.puzzle().clone(), self.level()));
        self.switch_to(empty, None, props);
    }

    /// Turns the clues on the board back into a draft, to mend a slip in them.
    pub(super) fn edit_clues(&mut self, props: &PageProps) {
        let clues = self.session.puzzle().clone();
        self.start_draft(clues.emptied(), props);
        self.session.restart();
        self.session.play(self.board().fill(&clues));
    }

    pub(super) fn finish_draft(&mut self, props: &PageProps) {
        if self.is_drafting() {
            let puzzle = self.board().digits().clone();
            self.session.start_afresh();
            self.switch_to(puzzle, None, props);
        }
    }

    pub(super) fn cancel_draft(&mut self, props: &PageProps) {
        match self.before_draft.take() {
            Some((puzzle, level)) => self.switch_to(puzzle, level, props),
            None => self.sheet = Some(Sheet::NewGame),
        }
    }
}
