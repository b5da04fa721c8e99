//! What every game on a Sudoku's grid has: the pen, the hint on show and the solver's verdict.

use loshu_engine::Card;
use loshu_game::{Marks, Move};
use loshu_sudoku::{Board, CellSet, Grid, NoteKind, Verdict};
use loshu_task::Errand;

use super::hint::ShownHint;
use super::pen::{Mode, Pen};
use super::{Action, Notice, Purpose, Sheet};
use crate::components::Wait;
use crate::play::{Rules, Turn};
use crate::store::Settings;

/// A game that is played at a [`Desk`].
pub trait Gridded: Rules<Action = Action> {
    /// The givens, on a grid of the puzzle's size and regions.
    fn clues(puzzle: &Self::Puzzle) -> &Grid;

    fn board_of<'a>(puzzle: &'a Self::Puzzle, marks: &'a Marks) -> Board<'a>;

    fn solve(puzzle: &Self::Puzzle) -> Errand<Verdict>;

    /// `solution` is given if it is known already. `None` if no hint can be sought without it.
    fn find_hint(
        puzzle: &Self::Puzzle,
        board: &Board,
        solution: Option<&Grid>,
    ) -> Option<Errand<Option<Card>>>;

    fn find_steps(puzzle: &Self::Puzzle) -> Errand<Vec<Card>>;
}

#[derive(Default)]
pub struct Desk {
    pub pen: Pen,
    pub sheet: Option<Sheet>,
    pub(super) hint: Option<ShownHint>,
    pub(super) notice: Option<Notice>,
    /// Known once the solver has been asked.
    verdict: Option<Verdict>,
    /// The last input changed the board, which a screen reader should be told.
    pub(super) has_moved: bool,
}

pub(super) fn board<'a, G: Gridded>(turn: &'a Turn<G>) -> Board<'a> {
    G::board_of(turn.round.puzzle(), turn.round.marks())
}

/// Plays the move that `choose` picks on the present board.
pub(super) fn play<G: Gridded>(turn: &mut Turn<G>, choose: impl FnOnce(&Board) -> Move) {
    let board = board(turn);
    let mut chosen = choose(&board);
    if !turn.settings.keep_notes {
        chosen = board.with_notes_given_back(turn.round.game(), chosen);
    }
    turn.round.play(chosen);
}

impl Desk {
    pub fn solution(&self) -> Option<&Grid> {
        match &self.verdict {
            Some(Verdict::Unique(solution)) => Some(solution),
            _ => None,
        }
    }

    /// The verdict, if the puzzle has no solution or several.
    pub fn impropriety(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.solution().is_none())
    }

    /// Those actions that are not one game's own.
    pub fn on_action<G: Gridded>(&mut self, action: Action, turn: &mut Turn<G>) {
        let settings = turn.settings;
        match action {
            Action::Digit(digit) => self.on_digit_button(digit, turn),
            Action::Swatch(colour) => play(turn, |board| self.pen.dip(board, colour)),
            Action::Erase => self.erase(turn),
            Action::ToggleNotes => self.pen.toggle_notes(),
            Action::ToggleTyping => {
                self.notice = (!settings.typing).then_some(Notice::Typing);
                turn.change_settings(Settings { typing: !settings.typing, ..settings })
            }
            Action::SetMode(mode) => self.pen.mode = mode,
            Action::FillNotes => play(turn, |board| board.fill_notes()),
            Action::Check => self.ask_solver(Purpose::Check, turn),
            Action::Solve => self.ask_solver(Purpose::Reveal, turn),
            Action::CloseHint => self.hint = None,
            Action::ShowFrame(frame) => {
                if let Some(hint) = &mut self.hint {
                    hint.frame = frame;
                }
            }
            Action::ResumeHint(hint) => {
                self.hint = Some(hint);
                self.drop_stale_hint(turn);
            }
            Action::Show(sheet) => {
                self.sheet = sheet;
                if sheet == Some(Sheet::WalkThrough) {
                    turn.round.count_hint();
                }
            }
            Action::Judged(verdict, purpose) => {
                self.verdict = Some(*verdict);
                self.use_solution(purpose, turn);
            }
            Action::Hinted(card) => self.on_hint_found(card, turn),
            _ => {}
        }
    }

    /// A puzzle from outside is checked at once.
    pub fn on_open<G: Gridded>(&mut self, turn: &mut Turn<G>) {
        let is_in_play = turn.round.game().outcome().is_none();
        if turn.category.level.is_none() || turn.settings.show_mistakes && is_in_play {
            self.ask_solver(Purpose::Verify, turn);
        }
    }

    pub fn on_move<G: Gridded>(&mut self, turn: &mut Turn<G>) {
        self.has_moved = true;
        self.drop_stale_hint(turn);
    }

    pub fn on_settings<G: Gridded>(&mut self, turn: &mut Turn<G>) {
        if turn.settings.show_mistakes && self.verdict.is_none() {
            self.ask_solver(Purpose::Verify, turn);
        }
        let has_its_button = matches!(self.pen.mode, Mode::Digit | Mode::Note(NoteKind::Candidate));
        if !turn.settings.show_tools && !has_its_button {
            self.pen.mode = Mode::Digit;
        }
    }

    pub fn before_input(&mut self) {
        self.notice = None;
        self.pen.refusal = None;
        self.pen.finished = CellSet::EMPTY;
        self.has_moved = false;
    }

    pub fn ask_solver<G: Gridded>(&mut self, purpose: Purpose, turn: &mut Turn<G>) {
        let puzzle = turn.round.puzzle();
        if self.verdict.is_some() {
            return self.use_solution(purpose, turn);
        }
        let errand = G::solve(puzzle);
        let wait = if purpose == Purpose::Verify { Wait::Unseen } else { Wait::Thinking };
        turn.ask(errand.map(move |verdict| Action::Judged(Box::new(verdict), purpose)), wait);
    }

    fn use_solution<G: Gridded>(&mut self, purpose: Purpose, turn: &mut Turn<G>) {
        let Some(solution) = self.solution() else { return };
        match purpose {
            Purpose::Verify => {}
            Purpose::Hint => self.ask_for_hint(turn),
            Purpose::ExplainNoHint => self.notice = Some(Notice::NoHint),
            Purpose::Check => {
                turn.round.count_hint();
                self.notice = Some(Notice::Checked);
                self.hint = None;
            }
            Purpose::Reveal => {
                turn.round.reveal();
                play(turn, |board| board.fill(solution));
            }
        }
    }
}
