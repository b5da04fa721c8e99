//! What classic Sudoku adds to the desk: puzzles that are brought, and their rating.

use loshu_engine::{Card, FindHint, Imported, Rate, Solve, WalkThrough};
use loshu_game::Marks;
use loshu_sudoku::{Board, Grid, ShapeKind, Verdict};
use loshu_task::Errand;

use super::desk::Gridded;
use super::{Action, Notice, Purpose, Sudoku, symbols};
use crate::components::{GridEvent, Wait};
use crate::play::{self, Opening, Rules};

type Turn<'a> = play::Turn<'a, Sudoku>;

impl Gridded for Sudoku {
    fn clues(puzzle: &Grid) -> &Grid {
        puzzle
    }

    fn board_of<'a>(puzzle: &'a Grid, marks: &'a Marks) -> Board<'a> {
        Board::new(puzzle, marks)
    }

    fn solve(puzzle: &Grid) -> Errand<Verdict> {
        Errand::new(&Solve(puzzle.clone()))
    }

    fn find_hint(puzzle: &Grid, board: &Board, _: Option<&Grid>) -> Option<Errand<Option<Card>>> {
        let (position, uses_notes) = (board.position(), board.has_notes());
        Some(Errand::new(&FindHint { puzzle: puzzle.clone(), position, uses_notes }))
    }

    fn find_steps(puzzle: &Grid) -> Errand<Vec<Card>> {
        Errand::new(&WalkThrough::new(puzzle))
    }
}

impl Rules for Sudoku {
    type Action = Action;

    fn on_grid(&mut self, event: GridEvent, turn: &mut Turn) {
        self.desk.on_grid(event, turn);
    }

    fn on_hint(&mut self, turn: &mut Turn) {
        self.desk.tap_hint(turn);
    }

    fn on_action(&mut self, action: Action, turn: &mut Turn) {
        match action {
            Action::Open(imported, note) => open_imported(*imported, note, turn),
            Action::Credit(credit) => self.desk.notice = Some(Notice::Credit(credit)),
            Action::Judged(..) => {
                self.desk.on_action(action, turn);
                self.rate(turn);
            }
            Action::Rated(rating) => self.rating = rating,
            _ => self.desk.on_action(action, turn),
        }
    }

    fn show_answer(&mut self, turn: &mut Turn) {
        self.desk.ask_solver(Purpose::Reveal, turn);
    }

    fn on_open(&mut self, turn: &mut Turn) {
        self.desk.on_open(turn);
    }

    fn on_move(&mut self, turn: &mut Turn) {
        self.desk.on_move(turn);
    }

    fn on_settings(&mut self, turn: &mut Turn) {
        self.desk.on_settings(turn);
    }

    fn before_input(&mut self) {
        self.desk.before_input();
    }
}

impl Sudoku {
    /// The rating is shown in place of a level, so only a puzzle from outside needs one.
    fn rate(&self, turn: &mut Turn) {
        let is_unrated =
            turn.category.level.is_none() && turn.category.variant == ShapeKind::Classic;
        if is_unrated && self.desk.solution().is_some() && turn.offers.own_puzzles {
            let errand = Errand::new(&Rate(turn.round.puzzle().clone()));
            turn.ask(
                errand.map(|rated| Action::Rated(rated.map(|rated| rated.rating))),
                Wait::Unseen,
            );
        }
    }
}

fn open_imported(
    Imported { clues, marks, about, symbols, .. }: Imported,
    note: Option<String>,
    turn: &mut Turn,
) {
    let position = if marks.is_empty() { None } else { marks.parse().ok() };
    let names: Vec<_> = [about.title, about.author]
        .into_iter()
        .chain(note)
        .filter(|name| !name.is_empty())
        .collect();
    let credit = (!names.is_empty()).then(|| Action::Credit(names.join(" · ")));
    let symbols = symbols::name_of(symbols).map(str::to_owned);
    turn.open(Opening { position, symbols, ..Opening::new(clues, None) }, credit);
}
