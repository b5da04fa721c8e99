//! What a drill decides: the learner's marks, the help in its stages, and the verdicts.

use loshu_course::{Answer, Drill, Highlight, Verdict};
use loshu_engine::PreparedDrill;
use loshu_sudoku::{Candidate, Cell, CellSet, Digit};
use serde::{Deserialize, Serialize};

pub enum Action {
    /// Marks a cell of the pattern, or picks the cell that the next digit is for.
    Press(Cell),
    /// The keyboard has moved to a cell.
    Step(Cell),
    /// Presses the cell that the keyboard is on.
    Enter,
    Digit(Digit),
    /// Takes the marks off the picked cell.
    Erase,
    TogglePairs,
    Deselect,
    Help,
    Check,
    /// Moves through the explanation of a solved drill.
    Show(Option<usize>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    /// The first slip or call for help.
    Stumbled,
    Solved {
        is_clean: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Highlight(Highlight),
    /// The houses that the pattern lies in.
    Houses,
    /// One cell of the pattern.
    Start(Cell),
    /// The cells that the result is in.
    Targets(CellSet),
    /// The answer is marked for the learner.
    Reveal,
}

/// What the learner was last told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    None,
    /// Check was pressed with nothing marked.
    Unmarked,
    /// A digit was pressed that the picked cell doesn't have.
    NoSuchCandidate(Digit),
    Helped(Help),
    OfPattern(Verdict<Cell>),
    OfResult(Verdict<Candidate>),
}

/// What outlasts a visit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub cells: CellSet,
    /// The cells have been checked, and are a pattern.
    is_pattern_found: bool,
    pub result: Vec<Candidate>,
    has_stumbled: bool,
}

pub struct Attempt {
    pub prepared: PreparedDrill,
    pub marks: Marks,
    pub cursor: Option<Cell>,
    pub highlight: Option<Highlight>,
    /// Where help has pointed.
    pub focus: CellSet,
    /// How many stages of help this half of the drill has had.
    helps: usize,
    pub feedback: Feedback,
    /// The index of the answer that was found.
    pub solved: Option<usize>,
    pub frame: Option<usize>,
}

impl Attempt {
    /// Kept marks that don't fit the drill are dropped.
    pub fn new(prepared: PreparedDrill, kept: Marks) -> Self {
        let Drill { position, answers, .. } = &prepared.drill;
        let all = position.shape().digits();
        let fits = (kept.cells - position.empty_cells()).is_empty()
            && kept
                .result
                .iter()
                .all(|its| position.empty_cells().contains(its.cell) && all.contains(its.digit))
            && (!kept.is_pattern_found
                || answers.iter().any(|answer| answer.pattern == kept.cells));
        Self {
            marks: if fits { kept } else { Marks::default() },
            prepared,
            cursor: None,
            highlight: None,
            focus: CellSet::EMPTY,
            helps: 0,
            feedback: Feedback::None,
            solved: None,
            frame: None,
        }
    }

    pub fn drill(&self) -> &Drill {
        &self.prepared.drill
    }

    pub fn seeks_pattern(&self) -> bool {
        self.drill().asks_for_pattern() && !self.marks.is_pattern_found
    }

    pub fn apply(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Show(frame) => self.frame = frame,
            _ if self.solved.is_some() => {}
            Action::Press(cell) => self.press(cell),
            Action::Step(cell) => self.cursor = Some(cell),
            Action::Enter if self.seeks_pattern() => self.press(self.cursor.unwrap_or_default()),
            Action::Digit(digit) => self.digit(digit),
            Action::Erase => self.erase(),
            Action::TogglePairs => self.toggle_highlight(Highlight::Pairs),
            Action::Deselect => self.cursor = None,
            Action::Help => return self.help(),
            Action::Check | Action::Enter => return self.check(),
        }
        None
    }

    fn press(&mut self, cell: Cell) {
        if !self.seeks_pattern() {
            self.cursor = Some(cell).filter(|_| self.cursor != Some(cell));
        } else if self.drill().position.empty_cells().contains(cell) {
            self.cursor = Some(cell);
            if self.marks.cells.contains(cell) {
                self.marks.cells.remove(cell);
            } else {
                self.marks.cells.insert(cell);
            }
        }
    }

    /// With an empty cell picked for the result, a digit is a mark. Otherwise it is a highlight.
    fn digit(&mut self, digit: Digit) {
        let Drill { position, places, .. } = &self.prepared.drill;
        let picked = self.cursor.filter(|&cell| position.empty_cells().contains(cell));
        let Some(cell) = picked.filter(|_| !self.seeks_pattern()) else {
            return self.toggle_highlight(Highlight::Digit(digit));
        };
        let (candidate, result) = (Candidate::new(cell, digit), &mut self.marks.result);
        if result.contains(&candidate) {
            result.retain(|&marked| marked != candidate);
        } else if *places {
            *result = vec![candidate];
            // Another digit's highlight would dim what this one is checked against.
            self.highlight.take_if(|lit| matches!(*lit, Highlight::Digit(other) if other != digit));
        } else if position.has(candidate) {
            result.push(candidate);
        } else {
            self.feedback = Feedback::NoSuchCandidate(digit);
            return;
        }
        // What was missed stays on show while it is being marked.
        if !matches!(self.feedback, Feedback::OfResult(Verdict::Partly { .. })) {
            self.feedback = Feedback::None;
        }
    }

    fn erase(&mut self) {
        let Some(cell) = self.cursor else { return };
        if self.seeks_pattern() {
            self.marks.cells.remove(cell);
        } else {
            self.marks.result.retain(|mark| mark.cell != cell);
        }
        self.feedback = Feedback::None;
    }

    /// The filled cells that rule out a digit which was placed.
    pub fn clashes_with(&self, Candidate { cell, digit }: Candidate) -> CellSet {
        let position = &self.drill().position;
        position.grid().cells_with(digit) & position.shape().peers(cell)
    }

    fn toggle_highlight(&mut self, highlight: Highlight) {
        self.highlight = Some(highlight).filter(|_| self.highlight != Some(highlight));
    }

    /// The answer that help leads to: the simplest, unless the learner has found another pattern.
    fn aim(&self) -> &Answer {
        let answers = &self.drill().answers;
        let found = answers
            .iter()
            .find(|its| self.marks.is_pattern_found && its.pattern == self.marks.cells);
        found.unwrap_or(&answers[0])
    }

    /// The next stage of help.
    pub fn next_help(&self) -> Help {
        let Answer { pattern, result } = self.aim();
        let mut stages = Vec::new();
        if !self.marks.is_pattern_found {
            stages.extend(self.drill().highlight.map(Help::Highlight));
            stages.extend(self.prepared.houses.is_some().then_some(Help::Houses));
        }
        if self.seeks_pattern() {
            stages.extend(pattern.first().map(Help::Start));
        } else {
            stages.push(Help::Targets(result.iter().map(|proved| proved.cell).collect()));
        }
        stages.get(self.helps).copied().unwrap_or(Help::Reveal)
    }

    fn help(&mut self) -> Option<Event> {
        // Without its red outline, a refuted mark would pass for a part of the help.
        if let Feedback::OfResult(Verdict::Wrong(wrong)) = self.feedback {
            self.marks.result.retain(|&mark| mark != wrong);
        }
        let help = self.next_help();
        match help {
            Help::Highlight(highlight) => self.highlight = Some(highlight),
            Help::Houses => self.focus = self.prepared.houses.as_ref()?.1,
            Help::Start(cell) => self.focus = cell.into(),
            Help::Targets(cells) => self.focus = cells,
            Help::Reveal if self.seeks_pattern() => self.marks.cells = self.aim().pattern,
            Help::Reveal => self.marks.result = self.aim().result.clone(),
        }
        self.helps += 1;
        self.feedback = Feedback::Helped(help);
        self.stumble()
    }

    fn check(&mut self) -> Option<Event> {
        let Marks { cells, result, .. } = &self.marks;
        self.feedback = match self.seeks_pattern() {
            true if !cells.is_empty() => Feedback::OfPattern(self.drill().mark_pattern(*cells)),
            false if !result.is_empty() => {
                Feedback::OfResult(self.drill().mark_result(*cells, result))
            }
            _ => Feedback::Unmarked,
        };
        match self.feedback {
            Feedback::Unmarked => None,
            Feedback::OfPattern(Verdict::Right(_)) => {
                self.marks.is_pattern_found = true;
                (self.helps, self.focus, self.cursor) = (0, CellSet::EMPTY, None);
                None
            }
            Feedback::OfResult(Verdict::Right(answer)) => {
                self.solved = Some(answer);
                Some(Event::Solved { is_clean: !self.marks.has_stumbled })
            }
            _ => self.stumble(),
        }
    }

    fn stumble(&mut self) -> Option<Event> {
        let is_first = !std::mem::replace(&mut self.marks.has_stumbled, true);
        is_first.then_some(Event::Stumbled)
    }
}

#[cfg(test)]
mod tests {
    use loshu_course::{DRILLS, Lesson};
    use loshu_engine::PrepareDrill;
    use loshu_task::{Slice, Task};

    use super::*;

    fn attempt(lesson: &str, index: usize) -> Attempt {
        let Slice::Done(prepared) =
            (PrepareDrill::OfLesson { lesson: lesson.to_owned(), index }).work()
        else {
            panic!("a drill is one slice of work");
        };
        Attempt::new(prepared.unwrap(), Marks::default())
    }

    fn mark_pattern(attempt: &mut Attempt, cells: CellSet) -> Option<Event> {
        for cell in cells {
            attempt.apply(Action::Press(cell));
        }
        attempt.apply(Action::Check)
    }

    fn mark_result(attempt: &mut Attempt, result: &[Candidate]) -> Option<Event> {
        for candidate in result {
            attempt.apply(Action::Step(candidate.cell));
            attempt.apply(Action::Digit(candidate.digit));
        }
        attempt.apply(Action::Check)
    }

    #[test]
    fn any_right_answer_solves_a_drill_cleanly() {
        for lesson in Lesson::all() {
            let mut attempt = attempt(lesson.name(), DRILLS - 1);
            let Answer { pattern, result } = attempt.drill().answers.last().unwrap().clone();
            assert_eq!(mark_pattern(&mut attempt, pattern), None);
            assert_eq!(mark_result(&mut attempt, &result), Some(Event::Solved { is_clean: true }));
        }
    }

    #[test]
    fn help_goes_from_the_digit_to_the_lines_to_the_answer_and_counts_as_one_stumble() {
        let mut attempt = attempt("x-wing", 0);
        let Answer { pattern, result } = attempt.drill().answers[0].clone();
        assert_eq!(attempt.apply(Action::Help), Some(Event::Stumbled));
        assert_eq!(attempt.highlight, Some(Highlight::Digit(result[0].digit)));
        assert_eq!(attempt.apply(Action::Help), None);
        assert_eq!((attempt.focus.len(), attempt.focus & pattern), (18, pattern));
        for action in [Action::Help, Action::Help, Action::Check, Action::Help, Action::Help] {
            attempt.apply(action);
        }
        assert_eq!(attempt.apply(Action::Check), Some(Event::Solved { is_clean: false }));
    }

    #[test]
    fn a_partly_right_pattern_shows_what_was_missed_and_can_be_finished() {
        let mut attempt = attempt("skyscraper", 0);
        let pattern = attempt.drill().answers[0].pattern;
        let forgotten = pattern.first().unwrap();
        assert_eq!(mark_pattern(&mut attempt, pattern - forgotten.into()), Some(Event::Stumbled));
        let partly = Verdict::Partly { missed: vec![forgotten], extra: Vec::new() };
        assert_eq!(attempt.feedback, Feedback::OfPattern(partly));
        mark_pattern(&mut attempt, forgotten.into());
        assert!(!attempt.seeks_pattern());
    }

    #[test]
    fn a_cell_takes_one_digit_and_only_its_own_candidates_can_be_struck() {
        let mut placing = attempt("hidden-single", 0);
        let right = placing.drill().answers[0].result[0];
        let wrong = Candidate::new(right.cell, Digit::new(right.digit.number() % 9 + 1).unwrap());
        mark_result(&mut placing, &[wrong]);
        assert_eq!(placing.feedback, Feedback::OfResult(Verdict::Wrong(wrong)));
        assert_eq!(mark_result(&mut placing, &[right]), Some(Event::Solved { is_clean: false }));

        let mut striking = attempt("trial-and-error", 0);
        let position = striking.drill().position.clone();
        let (cell, all) = (position.empty_cells().first().unwrap(), position.shape().digits());
        striking.apply(Action::Press(cell));
        for expected in [position.present(cell.into(), all), Vec::new()] {
            for digit in all.iter() {
                striking.apply(Action::Digit(digit));
            }
            assert_eq!(striking.marks.result, expected);
        }
    }

    #[test]
    fn a_repeated_digit_is_shown_its_twins_and_goes_with_help_or_the_erase_key() {
        let mut attempt = attempt("full-house", 0);
        let [five, two] = [5, 2].map(|number| Digit::new(number).unwrap());
        let wrong = Candidate::new(Cell::new(0, 3), five);
        attempt.apply(Action::Digit(two));
        assert_eq!(attempt.highlight, Some(Highlight::Digit(two)));
        for way_out in [Action::Erase, Action::Help] {
            mark_result(&mut attempt, &[wrong]);
            assert_eq!((&attempt.marks.result[..], attempt.highlight), (&[wrong][..], None));
            attempt.apply(way_out);
            assert_eq!(attempt.marks.result, []);
        }
        let in_row_box_and_column = [Cell::new(0, 7), Cell::new(2, 4), Cell::new(3, 3)];
        assert_eq!(attempt.clashes_with(wrong), CellSet::from_iter(in_row_box_and_column));
        assert!(attempt.clashes_with(attempt.drill().answers[0].result[0]).is_empty());
    }

    #[test]
    fn kept_marks_are_resumed_only_on_a_drill_that_they_fit() {
        let mut begun = attempt("x-wing", 0);
        let pattern = begun.drill().answers[0].pattern;
        mark_pattern(&mut begun, pattern);
        assert!(!Attempt::new(attempt("x-wing", 0).prepared, begun.marks.clone()).seeks_pattern());
        assert_eq!(
            Attempt::new(attempt("x-wing", 1).prepared, begun.marks).marks,
            Marks::default()
        );
    }
}
