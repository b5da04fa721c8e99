use loshu_magic::Hint;
use loshu_table::Spot;

use crate::components::GridEvent;
use crate::platform::keys::Key;
use crate::play::{self, Rules};

type Turn<'a> = play::Turn<'a, Magic>;

pub enum Action {
    /// One digit of a number.
    Digit(u8),
    /// A whole number, or 0 to erase.
    Write(i64),
    CloseHint,
    Solve,
}

/// A digit just typed into the cursor's cell, which a second one may join.
#[derive(Clone, Copy)]
struct FirstDigit {
    digit: i64,
    /// False if the cell held that number already.
    made_a_move: bool,
    moves_after: usize,
}

#[derive(Default)]
pub struct Magic {
    pub(super) cursor: Option<Spot>,
    pub(super) hint: Option<Hint>,
    first_digit: Option<FirstDigit>,
    /// What the last two digits made, if that is too large, so that the second stands alone.
    pub(super) too_large: Option<i64>,
}

impl Rules for Magic {
    type Action = Action;

    fn on_grid(&mut self, event: GridEvent, turn: &mut Turn) {
        match event {
            GridEvent::Press(spot) | GridEvent::Step(spot) => self.move_cursor(spot),
            GridEvent::Key(Key::Digit { number, .. }) => {
                self.on_action(Action::Digit(number), turn)
            }
            GridEvent::Key(Key::Erase) => self.on_action(Action::Write(0), turn),
            GridEvent::Key(Key::Escape) => self.on_action(Action::CloseHint, turn),
            _ => {}
        }
    }

    fn on_hint(&mut self, turn: &mut Turn) {
        if let Some(hint) = self.hint.take() {
            self.move_cursor(hint.spot);
            return self.write(hint.number, turn);
        }
        if let Some(hint) = turn.round.puzzle().hint(turn.round.marks()) {
            self.move_cursor(hint.spot);
            self.hint = Some(hint);
            turn.round.count_hint();
        }
    }

    fn on_action(&mut self, action: Action, turn: &mut Turn) {
        let first_digit = self.first_digit.take();
        match action {
            Action::Digit(digit) => self.type_digit(first_digit, digit.into(), turn),
            Action::Write(number) => self.write(number, turn),
            Action::CloseHint => self.hint = None,
            Action::Solve => self.show_answer(turn),
        }
    }

    fn show_answer(&mut self, turn: &mut Turn) {
        turn.round.reveal();
        turn.round.play(turn.round.puzzle().write_solution());
    }

    fn before_input(&mut self) {
        self.too_large = None;
    }

    fn on_move(&mut self, turn: &mut Turn) {
        self.hint = None;
        self.first_digit.take_if(|first| first.moves_after != turn.round.game().moves_made());
    }
}

impl Magic {
    fn move_cursor(&mut self, spot: Spot) {
        self.cursor = Some(spot);
        self.first_digit = None;
    }

    fn write(&mut self, number: i64, turn: &mut Turn) {
        if let Some(spot) = self.cursor {
            turn.round.play(turn.round.puzzle().write(spot, number, turn.settings.fill_opposites));
        }
    }

    /// A digit shows at once. A second one that fits joins it, in the same move.
    fn type_digit(&mut self, first: Option<FirstDigit>, digit: i64, turn: &mut Turn) {
        let two_digit_numbers = 10..=turn.round.puzzle().order().pow(2) as i64;
        if let Some(first) = first
            && two_digit_numbers.contains(&(10 * first.digit + digit))
        {
            if first.made_a_move {
                turn.round.take_back();
            }
            return self.write(10 * first.digit + digit, turn);
        }
        self.too_large = first.map(|first| 10 * first.digit + digit).filter(|&both| both >= 10);
        let moves_before = turn.round.game().moves_made();
        self.write(digit, turn);
        let moves_after = turn.round.game().moves_made();
        self.first_digit =
            Some(FirstDigit { digit, made_a_move: moves_after > moves_before, moves_after });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Command;
    use crate::play::testing::Bench;

    fn open() -> Bench<Magic> {
        let mut bench = Bench::open("0,0,11,0/0,3,0,0/0,9,0,4/0,0,0,15");
        bench.tap(1, 1);
        bench
    }

    #[test]
    fn two_digits_that_fit_are_one_number_and_one_move() {
        for (keys, number, moves) in [("16", "16,", 1), ("17", "7,", 2), ("161", "1,", 2)] {
            let mut bench = open();
            bench.type_keys(keys);
            assert!(bench.board().starts_with(number), "{keys}");
            assert_eq!(bench.state.round.game().moves_made(), moves, "{keys}");
            assert_eq!(bench.state.rules.too_large, (keys == "17").then_some(17));
        }
    }

    #[test]
    fn a_digit_after_an_undo_or_in_another_cell_stands_alone() {
        let mut bench = open();
        bench.type_keys("1");
        bench.command(Command::Undo);
        bench.type_keys("2");
        bench.tap(1, 2);
        bench.type_keys("1");
        assert!(bench.board().starts_with("2,1,"));
    }

    #[test]
    fn hints_alone_win() {
        let mut bench = open();
        bench.type_keys(&"h".repeat(2 * 11));
        assert!(bench.news.won);
        assert_eq!(bench.state.round.game().hints(), 11);
    }
}
