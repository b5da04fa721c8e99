//! The desk decides everything; this tells it how to ask about a puzzle with further rules.

use loshu_engine::{Card, FindVariantHint, SolveVariant, WalkThroughVariant};
use loshu_game::Marks;
use loshu_sudoku::{Board, Grid, Verdict};
use loshu_task::Errand;
use loshu_variants::Playable;

use super::Variants;
use crate::components::GridEvent;
use crate::games::sudoku::desk::Gridded;
use crate::games::sudoku::{Action, Purpose};
use crate::play::{Rules, Turn};

impl Gridded for Variants {
    fn clues(puzzle: &Playable) -> &Grid {
        puzzle.grid()
    }

    fn board_of<'a>(puzzle: &'a Playable, marks: &'a Marks) -> Board<'a> {
        puzzle.board(marks)
    }

    fn solve(puzzle: &Playable) -> Errand<Verdict> {
        Errand::new(&SolveVariant::new(puzzle.puzzle().clone()))
    }

    fn find_hint(
        puzzle: &Playable,
        board: &Board,
        solution: Option<&Grid>,
    ) -> Option<Errand<Option<Card>>> {
        Some(Errand::new(&FindVariantHint {
            puzzle: puzzle.puzzle().clone(),
            solution: solution?.clone(),
            position: board.position(),
            uses_notes: board.has_notes(),
        }))
    }

    fn find_steps(puzzle: &Playable) -> Errand<Vec<Card>> {
        Errand::new(&WalkThroughVariant::new(puzzle.puzzle().clone()))
    }
}

impl Rules for Variants {
    type Action = Action;

    fn on_grid(&mut self, event: GridEvent, turn: &mut Turn<Self>) {
        self.desk.on_grid(event, turn);
    }

    fn on_hint(&mut self, turn: &mut Turn<Self>) {
        self.desk.tap_hint(turn);
    }

    fn on_action(&mut self, action: Action, turn: &mut Turn<Self>) {
        self.desk.on_action(action, turn);
    }

    fn show_answer(&mut self, turn: &mut Turn<Self>) {
        self.desk.ask_solver(Purpose::Reveal, turn);
    }

    /// Every hint needs the verdict, and a site's puzzle may have had only a brief check.
    fn on_open(&mut self, turn: &mut Turn<Self>) {
        self.desk.ask_solver(Purpose::Verify, turn);
    }

    fn on_move(&mut self, turn: &mut Turn<Self>) {
        self.desk.on_move(turn);
    }

    fn on_settings(&mut self, turn: &mut Turn<Self>) {
        self.desk.on_settings(turn);
    }

    fn before_input(&mut self) {
        self.desk.before_input();
    }
}
