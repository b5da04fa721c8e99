use loshu_engine::{Rate, Rated};
use loshu_game::Marks;
use loshu_paper::sudoku_svg_in;
use loshu_sudoku::{Board, Grid, House, Shape, ShapeKind};
use loshu_table::Table;
use loshu_task::Errand;
use yew::prelude::*;

use super::board::Ruling;
use super::catalogue::{grade_of, level_of, title};
use super::cells::cell_at;
use super::importer::Destination;
use super::{Action, Sheet, Sudoku, board, exports, extras, menu, panel, remarks};
use crate::components::{Patch, Printable, Thumbnail, menu_item, text_button, visit};
use crate::platform::address::Page;
use crate::platform::lazy::lazy;
use crate::play::sheets::{self, SheetProps};
use crate::play::{self, Catalogue, Level, Look, Making, Menu, Offers, PrintItem};
use crate::store::collection;
use crate::words::{SudokuWords, Words};

type Scene<'a> = play::Scene<'a, Sudoku>;

/// An empty jigsaw has plain boxes, which would make its emblem the classic one.
const SAMPLE_REGIONS: &str =
    "111222223111223333411223353416666553444666555774486695774488895788888995777799999";

fn with_houses(thumbnail: Thumbnail, shape: &Shape) -> Thumbnail {
    let region = |spot| shape.box_of(cell_at(spot)).map(House::index);
    let regions = Some(Table::from_fn(shape.size(), shape.size(), region));
    Thumbnail { regions, has_diagonals: shape.kind() == ShapeKind::Diagonal, ..thumbnail }
}

impl Look for Sudoku {
    fn board(&self, scene: &Scene) -> Html {
        board::board(&self.desk, scene, Ruling::default())
    }

    fn panel(&self, scene: &Scene) -> Html {
        panel::panel(&self.desk.pen, scene)
    }

    fn remark(&self, scene: &Scene) -> Option<Html> {
        remarks::remark(self, scene)
    }

    fn guidance(&self, scene: &Scene) -> Html {
        remarks::guidance(self, scene)
    }

    fn print_item(t: Words, puzzle: &Grid) -> Making<PrintItem> {
        let clues = puzzle.clone();
        let item = move |rated: Option<Rated>| {
            let draw = |marks: &Marks| sudoku_svg_in(&clues, marks, &|digit| t.digit(digit)).into();
            let blank = Marks::default();
            let level = rated.as_ref().map(|rated| level_of(rated.rating.level()));
            let solution = rated.map(|it| draw(&Board::marks_of_solution(&clues, &it.solution)));
            let caption = Self::title(t, Self::category_of(&clues, level));
            let printable = Printable { caption, puzzle: draw(&blank), solution };
            PrintItem { printable, answer: None }
        };
        Making::Later(Errand::new(&Rate(puzzle.clone())).map(item))
    }

    fn thumbnail(puzzle: &Grid, marks: &Marks) -> Thumbnail {
        let board = Board::new(puzzle, marks);
        let patch = |spot| match board.digits().get(cell_at(spot)) {
            None => Patch::Blank,
            Some(_) if board.is_clue(cell_at(spot)) => Patch::Given,
            Some(_) => Patch::Written,
        };
        with_houses(Thumbnail::square(puzzle.shape().size(), patch), puzzle.shape())
    }

    fn emblem(shape: ShapeKind) -> Thumbnail {
        if shape == ShapeKind::Jigsaw
            && let Ok(sample) = format!("jigsaw:{}/{SAMPLE_REGIONS}", ".".repeat(81)).parse()
        {
            // With no clues in the way, the regions are what catches the eye.
            return Self::thumbnail(&sample, &Marks::default());
        }
        with_houses(Thumbnail::scattered(shape.size()), Grid::empty(shape).shape())
    }

    fn sheet(props: SheetProps<Self>) -> Html {
        lazy!(sudoku_extras, SheetProps<Sudoku>, sheets::view::<Sudoku>)(props)
    }

    fn caption(&self, scene: &Scene) -> String {
        let (t, shape) = (scene.t, scene.category.variant);
        match (scene.category.level, self.rating) {
            (None, Some(rating)) => {
                title(t, shape, &format!("{rating} · {}", level_of(rating.level()).title(t)))
            }
            (None, None) if !scene.offers.own_puzzles => title(t, shape, ""),
            _ => Self::title(t, scene.category),
        }
    }

    fn button_after_win(&self, scene: &Scene) -> Html {
        let t = scene.t;
        html! {
            <>
                // A game that has shrunk to its result has no moves to review.
                if scene.round.game().deeds().next().is_some() {
                    {text_button(t.review(), "", scene.act(|| Action::Show(Some(Sheet::Review))))}
                }
                {remarks::onward_button(scene)}
            </>
        }
    }

    fn screen(&self, scene: &Scene) -> Option<Html> {
        match self.desk.sheet? {
            Sheet::WalkThrough => Some(extras::walk_through(scene, Html::default())),
            Sheet::Review => {
                let level =
                    self.rating.map(|rating| level_of(rating.level())).or(scene.category.level);
                Some(extras::review(grade_of(level.unwrap_or(Level::Hard)), scene))
            }
            Sheet::OwnPuzzle(_) | Sheet::Keys => None,
        }
    }

    fn dialogs(&self, scene: &Scene) -> Html {
        extras::dialogs(self.desk.sheet, Destination::Sudoku, scene)
    }

    fn menu(&self, scene: &Scene) -> Menu {
        menu::menu(scene)
    }

    fn exports(t: Words, puzzle: &Grid, marks: &Marks, on_saved: Callback<()>) -> Html {
        exports::of_classic(t, puzzle, marks, on_saved)
    }

    fn variant_title(t: Words, shape: ShapeKind) -> String {
        t.shape(shape).to_owned()
    }

    fn level_row(t: Words, _: ShapeKind, level: Level) -> (String, &'static str) {
        (level.title(t).to_owned(), t.level_needs(grade_of(level)))
    }

    fn other_sources(
        t: Words,
        offers: Offers,
        shape: ShapeKind,
        on_action: &Callback<Action>,
    ) -> Html {
        let show_importer = on_action.reform(move |()| Action::Show(Some(Sheet::OwnPuzzle(shape))));
        html! {
            <>
                if offers.other_pages {
                    {menu_item(None, t.variants_title(), t.variants_examples(), visit(Page::VARIANTS.link()))}
                }
                if offers.own_puzzles {
                    {menu_item(None, t.own_puzzle(), t.own_puzzle_ways(), show_importer)}
                }
                if offers.other_pages && collection::exists() {
                    {menu_item(None, t.collection(), t.last_file(), visit(Page::COLLECTION.link()))}
                }
            </>
        }
    }
}
