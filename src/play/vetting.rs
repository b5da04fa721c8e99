//! Checks the puzzles that a site has given, one after another, before any is played.

use yew::Callback;

use super::{Catalogue, Making};
use crate::components::{Wait, Work, WorkEvent};
use crate::platform::worker::Report;
use crate::words::Words;

pub enum Finding<'a, P> {
    Pending,
    Proper,
    /// The first improper puzzle, and a sentence on what is wrong with it.
    Improper {
        puzzle: &'a P,
        reason: &'a str,
    },
}

pub struct Vetting<C: Catalogue> {
    t: Words,
    pub puzzles: Vec<C::Puzzle>,
    passed: usize,
    flaw: Option<String>,
    work: Work<Option<String>>,
}

impl<C: Catalogue> Vetting<C> {
    /// The owner passes what `notify` gets to [`Self::handle`].
    pub fn start(t: Words, puzzles: Vec<C::Puzzle>, notify: Callback<WorkEvent>) -> Self {
        let mut vetting = Self { t, puzzles, passed: 0, flaw: None, work: Work::new(notify) };
        vetting.carry_on();
        vetting
    }

    pub fn handle(&mut self, event: WorkEvent) {
        match event {
            // A puzzle can be played without the solver, and the game itself will say that it is gone.
            WorkEvent::Reported(_, Report::Failed) => self.passed = self.puzzles.len(),
            // One that is slow to prove is left to the game, which proves it while it is played.
            WorkEvent::Reported(_, Report::GaveUp) => self.note(None),
            event => match self.work.handle(event) {
                Some(flaw) => self.note(flaw),
                None => return,
            },
        }
        self.carry_on();
    }

    pub fn finding(&self) -> Finding<'_, C::Puzzle> {
        match &self.flaw {
            Some(reason) => Finding::Improper { puzzle: &self.puzzles[self.passed], reason },
            None if self.passed == self.puzzles.len() => Finding::Proper,
            None => Finding::Pending,
        }
    }

    fn note(&mut self, flaw: Option<String>) {
        self.passed += usize::from(flaw.is_none());
        self.flaw = flaw;
    }

    fn carry_on(&mut self) {
        while matches!(self.finding(), Finding::Pending) {
            match C::flaw(self.t, &self.puzzles[self.passed]) {
                Making::Ready(flaw) => self.note(flaw),
                Making::Later(errand) => return self.work.start_instead(errand, Wait::Unseen),
            }
        }
    }
}
