//! What differs between a collection's classic puzzles and its variants.

use loshu_collection::AnyPuzzle;
use loshu_engine::{GradeVariant, Rate};
use loshu_game::Marks;
use loshu_sudoku::{Grid, Level};
use loshu_task::Errand;
use yew::Html;

use crate::games::{sudoku::Sudoku, variants};
use crate::play::Look;

/// A puzzle's level and solution. An improper one has neither.
pub type Graded = Option<Box<(Level, Grid)>>;

pub fn grade(puzzle: AnyPuzzle) -> Errand<Graded> {
    match puzzle {
        AnyPuzzle::Classic(clues) => Errand::new(&Rate(*clues))
            .map(|rated| rated.map(|it| (it.rating.level(), it.solution).into())),
        AnyPuzzle::Variant(puzzle) => {
            Errand::new(&GradeVariant::new(puzzle)).map(|it| it.map(Box::new))
        }
    }
}

pub fn thumbnail(puzzle: &AnyPuzzle) -> Html {
    let of_clues = |clues: &Grid| Sudoku::thumbnail(clues, &Marks::default());
    match puzzle {
        AnyPuzzle::Classic(clues) => of_clues(clues).view(),
        AnyPuzzle::Variant(puzzle) => variants::with_rules(of_clues(&puzzle.grid()), puzzle).view(),
    }
}
