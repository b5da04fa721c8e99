//! A puzzle of a booklet: its pictures, and its rules in words.

use loshu_collection::{AnyPuzzle, Label};
use loshu_formats::Symbols;
use loshu_game::Marks;
use loshu_paper::{sudoku_svg_in, variant_svg};
use loshu_sudoku::{Board, Grid, Level, ShapeKind};
use loshu_variants::{Family, Kind};
use loshu_words::Words;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What it goes by, beside the puzzle and the solution.
    pub number: usize,
    /// Its date, title and so on.
    pub label: Label,
    /// The puzzle.
    pub puzzle: AnyPuzzle,
    /// Those of a classic 16×16.
    pub symbols: Symbols,
    /// That of its hardest step.
    pub level: Level,
    /// Its full grid.
    pub solution: Grid,
}

impl Entry {
    /// The puzzle alone.
    pub fn puzzle_svg(&self) -> String {
        self.svg(&Marks::default())
    }

    /// The filled grid, with the answers in another colour.
    pub fn solution_svg(&self) -> String {
        self.svg(&Board::marks_of_solution(&self.clues(), &self.solution))
    }

    fn clues(&self) -> Grid {
        match &self.puzzle {
            AnyPuzzle::Classic(clues) => (**clues).clone(),
            AnyPuzzle::Variant(puzzle) => puzzle.grid(),
        }
    }

    fn svg(&self, marks: &Marks) -> String {
        match &self.puzzle {
            AnyPuzzle::Classic(clues) => {
                let is_sixteen = clues.shape().kind() == ShapeKind::Sixteen;
                let symbols = if is_sixteen { self.symbols } else { Symbols::Own };
                sudoku_svg_in(clues, marks, &|digit| symbols.symbol(digit).to_string())
            }
            AnyPuzzle::Variant(puzzle) => variant_svg(puzzle, marks),
        }
    }

    /// Its number of rows.
    pub(crate) fn size(&self) -> usize {
        self.solution.shape().size()
    }

    /// The name and the statement of each rule beyond the usual one.
    pub(crate) fn rules(&self, t: Words) -> Vec<(String, String)> {
        match &self.puzzle {
            AnyPuzzle::Classic(clues) => match clues.shape().kind() {
                ShapeKind::Diagonal => vec![(t.diagonal().into(), t.rule_says_diagonal().into())],
                ShapeKind::Latin => vec![(t.latin().into(), t.latin_rules().into())],
                _ => Vec::new(),
            },
            AnyPuzzle::Variant(puzzle) => {
                let name = |kind| {
                    if kind == Kind::Cage { Family::Killer.title() } else { Kind::title(kind) }
                };
                let say = |(kind, statement)| (t.say(&name(kind)), t.say(&statement));
                puzzle.statements().into_iter().map(say).collect()
            }
        }
    }
}
