use loshu_engine::{Imported, MakeSudoku, Solve};
use loshu_sudoku::{Board, Grid, Order, ShapeKind, Verdict, novice_puzzle, solve};
use loshu_task::Errand;
use loshu_words::Respelling;

use super::{Sudoku, symbols};
use crate::play::{ANSWER, Catalogue, Category, Judge, Level, Making};
use crate::words::{FaultWords, SudokuWords, Words};

/// The level that the game shows for a grade of the rater's.
pub fn level_of(grade: loshu_sudoku::Level) -> Level {
    Level::named(grade.name()).unwrap_or(Level::Master)
}

pub fn grade_of(level: Level) -> loshu_sudoku::Level {
    level.name().parse().unwrap_or(loshu_sudoku::Level::Master)
}

/// Like "Hard", or "Hard · 6×6". `level` may be empty.
pub fn title(t: Words, shape: ShapeKind, level: &str) -> String {
    match shape {
        ShapeKind::Classic => level.to_owned(),
        _ if level.is_empty() => t.shape(shape).to_owned(),
        _ => format!("{level} · {}", t.shape(shape)),
    }
}

pub fn judge_by(clues: &Grid, solution: &Grid) -> Judge {
    let answer = Board::marks_of_solution(clues, solution);
    Box::new(move |cell, number| answer.get(ANSWER, cell) == number)
}

/// The link that opens a puzzle which has been read, with its marks and in its symbols.
pub fn link_to(Imported { clues, marks, symbols, .. }: &Imported) -> String {
    let marks = if marks.is_empty() { String::new() } else { format!("&m={marks}") };
    let symbols = symbols::name_of(*symbols).map(|name| format!("&symbols={name}"));
    format!(
        "{}?p={}{marks}{}",
        Sudoku::ADDRESS,
        Sudoku::link_form(clues),
        symbols.unwrap_or_default()
    )
}

impl Catalogue for Sudoku {
    type Puzzle = Grid;
    type Variant = ShapeKind;

    const ADDRESS: &str = "#/sudoku";
    const USUAL_VARIANT: ShapeKind = ShapeKind::Classic;
    const USUAL_LEVEL: Level = Level::Novice;
    const TEXT_HAS_COMMAS: bool = false;

    fn variants() -> Vec<ShapeKind> {
        ShapeKind::ALL.to_vec()
    }

    fn levels(shape: ShapeKind) -> Vec<Level> {
        shape.levels().iter().copied().map(level_of).collect()
    }

    fn shape_name(shape: ShapeKind) -> Option<&'static str> {
        Some(shape.name())
    }

    fn size(shape: ShapeKind) -> Option<usize> {
        Some(shape.size())
    }

    fn category_of(puzzle: &Grid, level: Option<Level>) -> Category<ShapeKind> {
        Category { variant: puzzle.shape().kind(), level }
    }

    /// `hard`, or `6x6/hard`. A puzzle from outside has no level: `None`, or `6x6/`.
    fn stored_name(Category { variant: shape, level }: Category<ShapeKind>) -> Option<String> {
        match shape {
            ShapeKind::Classic => level.map(|level| level.name().to_owned()),
            _ => Some(format!("{}/{}", shape.name(), level.map_or("", Level::name))),
        }
    }

    fn name(t: Words) -> &'static str {
        t.sudoku()
    }

    fn title(t: Words, Category { variant: shape, level }: Category<ShapeKind>) -> String {
        title(t, shape, level.map_or(t.own_puzzle(), |level| level.title(t)))
    }

    fn read(t: Words, text: &str, shape: ShapeKind) -> Result<Grid, String> {
        let names_its_shape = text.contains(':');
        let grid = if names_its_shape { text.parse() } else { Grid::from_line(shape, text) };
        grid.map_err(|error| t.grid_error(error))
    }

    fn flaw(t: Words, puzzle: &Grid) -> Making<Option<String>> {
        if puzzle.plainest_clash().is_some() {
            return Making::Ready(Some(t.why_improper(puzzle, &Verdict::None)));
        }
        let clues = puzzle.clone();
        Making::Later(Errand::new(&Solve(puzzle.clone())).map(move |verdict| {
            let is_improper = matches!(verdict, Verdict::None | Verdict::Multiple(..));
            is_improper.then(|| t.why_improper(&clues, &verdict))
        }))
    }

    fn judge(puzzle: &Grid) -> Option<Judge> {
        let Verdict::Unique(solution) = solve(puzzle) else { return None };
        Some(judge_by(puzzle, &solution))
    }

    fn respelling(shape: ShapeKind, name: &str) -> Option<&'static Respelling> {
        symbols::respelling(shape, name)
    }

    /// With zeros, because a messenger would cut trailing dots off the link.
    fn link_form(puzzle: &Grid) -> String {
        puzzle.to_string().replace('.', "0")
    }

    fn is_blank(puzzle: &Grid) -> bool {
        puzzle.entries().next().is_none()
    }

    fn make(category: Category<ShapeKind>, seed: u64) -> Making<Grid> {
        let mut order = Order::level(grade_of(category.level.unwrap_or(Self::USUAL_LEVEL)));
        order.shape = category.variant;
        Making::Later(Errand::new(&MakeSudoku::new(order, seed)))
    }

    fn make_first(category: Category<ShapeKind>, seed: u64) -> Making<Grid> {
        match (category.variant, category.level) {
            (ShapeKind::Classic, Some(Level::Novice)) => Making::Ready(novice_puzzle(seed)),
            _ => Self::make(category, seed),
        }
    }

    fn made_ahead(_: Option<Category<ShapeKind>>) -> Vec<Category<ShapeKind>> {
        Level::ALL.map(|level| Category { variant: ShapeKind::Classic, level: Some(level) }).into()
    }
}
