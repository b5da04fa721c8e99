//! Hints, three taps deep. A fourth tap applies one.

use std::rc::Rc;

use loshu_engine::{Card, Effect};

use super::desk::{Desk, Gridded, board, play};
use super::{Action, Purpose};
use crate::components::Wait;
use crate::play::Turn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Nudge,
    Name,
    Picture,
}

#[derive(Clone)]
pub struct ShownHint {
    pub card: Rc<Card>,
    pub depth: Depth,
    /// The frame of the picture on show; `None` for its summary.
    pub frame: Option<usize>,
}

impl PartialEq for ShownHint {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.card, &other.card)
            && (self.depth, self.frame) == (other.depth, other.frame)
    }
}

impl Desk {
    pub fn tap_hint<G: Gridded>(&mut self, turn: &mut Turn<G>) {
        let Some(hint) = &mut self.hint else { return self.ask_for_hint(turn) };
        match hint.depth {
            Depth::Nudge => hint.depth = Depth::Name,
            Depth::Name => hint.depth = Depth::Picture,
            Depth::Picture => {
                play(turn, |board| match &hint.card.effect {
                    Effect::Step { place, eliminate } => board.take_hint(place, eliminate),
                    Effect::Mend(cell) => board.mend(*cell),
                });
                self.hint = None;
            }
        }
    }

    pub(super) fn on_hint_found<G: Gridded>(
        &mut self,
        card: Option<Box<Card>>,
        turn: &mut Turn<G>,
    ) {
        let Some(card) = card else { return self.ask_solver(Purpose::ExplainNoHint, turn) };
        if card.position == board(turn).position() {
            turn.round.count_hint();
            self.hint = Some(ShownHint { card: card.into(), depth: Depth::Nudge, frame: None });
        }
    }

    /// A hint holds only for the position that it was found in.
    pub(super) fn drop_stale_hint<G: Gridded>(&mut self, turn: &Turn<G>) {
        self.hint.take_if(|hint| hint.card.position != board(turn).position());
    }

    pub(super) fn ask_for_hint<G: Gridded>(&mut self, turn: &mut Turn<G>) {
        match G::find_hint(turn.round.puzzle(), &board(turn), self.solution()) {
            Some(errand) => {
                turn.ask(errand.map(|card| Action::Hinted(card.map(Box::new))), Wait::Thinking)
            }
            None => self.ask_solver(Purpose::Hint, turn),
        }
    }
}
