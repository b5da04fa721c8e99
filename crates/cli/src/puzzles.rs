//! Files of Sudoku, streamed through the reader.

use std::io::Write;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use loshu_formats::{Cause, Fault, Puzzle, Reader};
use loshu_sudoku::{Grid, ParseGridError, ShapeKind};
use loshu_text::Stream;

use crate::input::Input;
use crate::pipeline::answer_batches;

#[derive(clap::Args)]
pub struct Puzzles {
    #[command(flatten)]
    input: Input,
    /// The shape of the puzzles that don't name their own
    #[arg(long, default_value = "classic", value_parser = shape_parser())]
    shape: ShapeKind,
}

pub fn shape_parser() -> impl TypedValueParser<Value = ShapeKind> {
    PossibleValuesParser::new(ShapeKind::ALL.iter().map(|shape| shape.name()))
        .try_map(|name| name.parse::<ShapeKind>())
}

/// For a line that has the length of another shape.
fn shape_advice(fault: &Fault) -> Option<String> {
    let Cause::Grid(ParseGridError::Length { found, .. }) = fault.cause else { return None };
    let signs =
        |shape: ShapeKind| shape.size().pow(2) * if shape == ShapeKind::Jigsaw { 2 } else { 1 };
    let shape = ShapeKind::ALL.iter().find(|&&shape| signs(shape) == found)?;
    Some(format!("; if it is a {0} puzzle, give --shape {0}", shape.name()))
}

impl Puzzles {
    /// A puzzle as a line that reads back under the same `--shape`.
    pub fn spell(&self, grid: &Grid) -> String {
        match grid.shape().kind() {
            shape if shape == self.shape => grid.line().to_string(),
            shape => format!("{}:{}", shape.name(), grid.line()),
        }
    }

    /// `answer` appends a puzzle's answer, or says why it has none. A puzzle that is drawn
    /// again after its line is answered once.
    pub fn answer(
        &self,
        out: &mut (impl Write + Send),
        answer: impl Fn(&Puzzle, &mut String) -> Result<(), String> + Sync,
    ) -> Result<()> {
        self.answer_where(|puzzle| !puzzle.is_restated, out, answer)
    }

    pub fn answer_where(
        &self,
        is_wanted: fn(&Puzzle) -> bool,
        out: &mut (impl Write + Send),
        answer: impl Fn(&Puzzle, &mut String) -> Result<(), String> + Sync,
    ) -> Result<()> {
        let (mut stream, mut reader) = (
            Some(Stream::new(self.input.open().with_context(|| self.input.name())?)),
            Reader::new(self.shape),
        );
        let take = |size| loop {
            let mut batch = Vec::with_capacity(size);
            batch.extend(reader.by_ref().take(size));
            let Some(texts) = stream.as_mut().filter(|_| batch.is_empty()) else {
                return Ok((!batch.is_empty()).then_some(batch));
            };
            match texts.next().transpose().with_context(|| self.input.name())? {
                Some(text) => reader.read(&text),
                None => {
                    reader.finish();
                    stream = None;
                }
            }
        };
        answer_batches(take, None, out, |batch: Vec<Result<Puzzle, Fault>>, answers| {
            for record in batch.iter().filter(|record| record.as_ref().map_or(true, is_wanted)) {
                answers.add(|text| {
                    let answered = match record {
                        Ok(puzzle) => answer(puzzle, text)
                            .map_err(|cause| format!("line {}: {cause}", puzzle.line)),
                        Err(fault) => {
                            Err(format!("{fault}{}", shape_advice(fault).unwrap_or_default()))
                        }
                    };
                    answered.map_err(|complaint| format!("{}: {complaint}", self.input.name()))
                });
            }
        })
    }
}
