//! The command's answers for a Killer or variant puzzle.

use std::cell::OnceCell;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use loshu_sudoku::{Grid, Level};
use loshu_variants::{Family, Puzzle, Reading, Search, Solution, Technique, Tutor, Verdict, solve};
use loshu_words::Message;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Form {
    /// Loshu's own line
    Line,
    /// A link to f-puzzles
    Fpuzzles,
    /// The JSON in such a link
    FpuzzlesJson,
}

pub fn family_parser() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.iter().map(|family| family.name())).try_map(|name| {
        Family::ALL.iter().copied().find(|family| family.name() == name).ok_or(name)
    })
}

/// A puzzle that is solved once at most.
pub struct Variant<'a> {
    pub puzzle: &'a Puzzle,
    verdict: OnceCell<Verdict>,
}

impl<'a> Variant<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, verdict: OnceCell::new() }
    }

    /// Refuses a puzzle that must have rules that weren't read, and warns of one that may.
    pub fn checked(reading: &'a Reading, warn: impl Fn(String)) -> Result<Self, String> {
        let variant = Self::new(&reading.puzzle);
        match reading.needs_checking().then(|| reading.doubt(variant.verdict())).flatten() {
            Some(doubt) if doubt.forbids_answers() => return Err(doubt.message().in_english()),
            Some(doubt) => warn(doubt.message().in_english()),
            None => {}
        }
        Ok(variant)
    }

    pub fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| solve(self.puzzle))
    }

    pub fn tutor(&self) -> Result<Tutor, String> {
        Ok(Tutor::new(self.puzzle, self.only_solution()?))
    }

    pub fn level_and_solution(&self) -> Result<(Level, Grid), String> {
        let grid = self.only_solution()?.on_grid_of(self.puzzle);
        Ok((self.tutor()?.hardest().map_or(Level::Novice, Technique::level), grid))
    }

    fn only_solution(&self) -> Result<&Solution, String> {
        match self.verdict() {
            Verdict::Unique(solution) => Ok(solution),
            Verdict::None => Err(Message::command_no_solution().in_english()),
            _ => Err(Message::command_several_solutions().in_english()),
        }
    }

    pub fn solve(&self) -> String {
        match self.verdict() {
            Verdict::Unique(solution) => solution.to_string(),
            Verdict::None => "none".into(),
            _ => "multiple".into(),
        }
    }

    pub fn count(&self, limit: u64) -> String {
        Search::new(self.puzzle).count(limit, u64::MAX).unwrap_or(limit).to_string()
    }

    /// The same four columns as for a classic puzzle. Variants have no numbered scale.
    pub fn rate(&self) -> Result<String, String> {
        let hardest = self.tutor()?.hardest();
        let level = hardest.map_or(Level::Novice, Technique::level).name();
        Ok(format!("{}\t-\t{level}\t{}", self.puzzle, hardest.map_or("-", Technique::name)))
    }

    pub fn convert(&self, form: Form) -> Result<String, String> {
        let line = match form {
            Form::Line => Ok(self.puzzle.to_string()),
            Form::Fpuzzles => self.puzzle.fpuzzles_link(),
            Form::FpuzzlesJson => self.puzzle.fpuzzles_json(),
        };
        line.map_err(|error| error.to_string())
    }
}
