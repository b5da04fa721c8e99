//! What the page asks of the worker, and what it does with each answer.

use loshu_engine::{Answer, Request};
use loshu_sudoku::{Level, ShapeKind, Verdict};

use super::hint::{Depth, ShownHint};
use super::{Notice, SudokuPage};
use crate::pages::PageProps;
use crate::platform::engine::{self, Reply};
use crate::platform::shell;
use crate::work::WorkEvent;

/// Why the solver has been asked.
#[derive(Clone, Copy)]
pub enum Purpose {
    Verify,
    Check,
    Reveal,
}

impl SudokuPage {
    pub(super) fn ask(&mut self, request: Request) {
        self.sheet = None;
        self.work.start(request);
    }

    pub(super) fn ask_verdict(&mut self, purpose: Purpose) {
        self.purpose = purpose;
        self.ask(Request::Solve(Box::new(self.session.puzzle().clone())));
    }

    pub(super) fn on_work(&mut self, event: WorkEvent, props: &PageProps) {
        match self.work.handle(event) {
            Some((Request::Generate { order, seed, .. }, Answer::Generated(puzzle))) => {
                self.on_generated(*puzzle, order.level.unwrap_or(Level::Novice), seed, props);
            }
            Some((_, Answer::Hint(Some(card)))) => {
                self.session.count_hint();
                self.hint = Some(ShownHint { card, depth: Depth::Nudge });
            }
            // Only an improper puzzle runs out of hints; the verdict says how it is so.
            Some((_, Answer::Hint(None))) => self.ask_verdict(Purpose::Verify),
            Some((_, Answer::Solved(verdict))) => self.on_verdict(verdict, props),
            Some((_, Answer::Imported(import))) => self.on_imported(import, props),
            Some((_, Answer::Drawn(svg))) => shell::save_file(self.picture_name, &svg),
            _ => {}
        }
    }

    pub(super) fn on_rated(&mut self, reply: Reply) {
        if let Reply::Done(Answer::Rated(rating)) = reply {
            self.rating = rating;
        }
    }

    fn on_verdict(&mut self, verdict: Box<Verdict>, props: &PageProps) {
        let Verdict::Unique(solution) = &*verdict else {
            return self.notice = Some(Notice::Improper(verdict));
        };
        let is_unrated = self.level().is_none() && self.rating_job.is_none();
        self.solution = Some(solution.clone());
        if is_unrated && self.kind() == ShapeKind::Classic && props.widget.is_none() {
            let request = Request::Rate(Box::new(self.session.puzzle().clone()));
            self.rating_job = Some(engine::ask(&request, self.on_rated.clone()));
        }
        match self.purpose {
            Purpose::Verify => {}
            Purpose::Check => {
                self.session.count_hint();
                (self.notice, self.hint) = (Some(Notice::Checked), None);
            }
            Purpose::Reveal => {
                self.session.reveal();
                self.session.play(self.board().fill(solution));
            }
        }
    }
}
