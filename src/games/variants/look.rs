use loshu_engine::GradeVariant;
use loshu_game::Marks;
use loshu_paper::variant_svg;
use loshu_sudoku::{Board, Grid, ShapeKind};
use loshu_task::Errand;
use loshu_variants::{Breaches, Playable};
use yew::prelude::*;

use super::catalogue::{Variant, variant_title};
use super::{RuleOverlay, Variants, emblem, remarks};
use crate::components::{Printable, Thumbnail, menu_item, visit};
use crate::games::sudoku::board::{Ruling, board};
use crate::games::sudoku::catalogue::level_of;
use crate::games::sudoku::exports::{Exports, TextForm};
use crate::games::sudoku::importer::Destination;
use crate::games::sudoku::remarks::onward_button;
use crate::games::sudoku::{Action, Sheet, Sudoku, extras, menu, panel};
use crate::platform::address::Page;
use crate::play::{self, Catalogue, Category, Level, Look, Making, Menu, Offers, PrintItem};
use crate::store::collection;
use crate::words::Words;

type Scene<'a> = play::Scene<'a, Variants>;

impl Look for Variants {
    fn board(&self, scene: &Scene) -> Html {
        let puzzle = scene.round.puzzle();
        let Breaches { cells: clashes, rules: broken, .. } =
            puzzle.breaches(&puzzle.board(scene.round.marks()));
        let ruling = Ruling {
            overlay: html! { <RuleOverlay puzzle={puzzle.puzzle().clone()} {broken} /> },
            clashes,
            spoken: self.spoken.of(scene.t, puzzle.puzzle()),
        };
        board(&self.desk, scene, ruling)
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

    fn button_after_win(&self, scene: &Scene) -> Html {
        onward_button(scene)
    }

    fn print_item(t: Words, puzzle: &Playable) -> Making<PrintItem> {
        let errand = Errand::new(&GradeVariant::new(puzzle.puzzle().clone()));
        let puzzle = puzzle.clone();
        Making::Later(errand.map(move |graded: Option<(_, Grid)>| {
            let draw = |marks: &Marks| variant_svg(puzzle.puzzle(), marks).into();
            let blank = Marks::default();
            let level = graded.as_ref().map(|&(level, _)| level_of(level));
            let solution =
                graded.map(|(_, grid)| draw(&Board::marks_of_solution(puzzle.grid(), &grid)));
            let title = Self::title(t, Category { level, ..Self::category_of(&puzzle, None) });
            let statements = puzzle.puzzle().statements();
            let rules = statements.iter().map(|(_, statement)| t.say(statement));
            let caption = format!("{title}. {}", rules.collect::<Vec<_>>().join(" "));
            let printable = Printable { caption, puzzle: draw(&blank), solution };
            PrintItem { printable, answer: None }
        }))
    }

    fn thumbnail(puzzle: &Playable, marks: &Marks) -> Thumbnail {
        emblem::with_rules(Sudoku::thumbnail(puzzle.grid(), marks), puzzle.puzzle())
    }

    fn emblem(variant: Variant) -> Thumbnail {
        emblem::emblem(variant)
    }

    fn screen(&self, scene: &Scene) -> Option<Html> {
        let rules = || html! { <RuleOverlay puzzle={scene.round.puzzle().puzzle().clone()} /> };
        (self.desk.sheet? == Sheet::WalkThrough).then(|| extras::walk_through(scene, rules()))
    }

    fn dialogs(&self, scene: &Scene) -> Html {
        extras::dialogs(self.desk.sheet, Destination::Variants, scene)
    }

    fn menu(&self, scene: &Scene) -> Menu {
        menu::menu(scene)
    }

    fn exports(t: Words, puzzle: &Playable, marks: &Marks, on_saved: Callback<()>) -> Html {
        let puzzle = puzzle.puzzle();
        let form = |name, text| TextForm { name, file_name: "sudoku.txt", text };
        let link = puzzle.fpuzzles_link().ok().map(|link| form(t.form_fpuzzles(), link));
        let forms: Vec<_> =
            [form(t.form_line(), puzzle.to_string())].into_iter().chain(link).collect();
        let svg = variant_svg(puzzle, marks);
        html! { <Exports {t} {forms} {svg} is_blank={marks.is_blank()} {on_saved} /> }
    }

    fn variant_title(t: Words, variant: Variant) -> String {
        variant_title(t, variant)
    }

    fn level_row(t: Words, variant: Variant, level: Level) -> (String, &'static str) {
        let needs = match (variant == Self::USUAL_VARIANT, level) {
            (true, Level::Novice) => t.killer_novice_needs(),
            (true, Level::Medium) => t.killer_medium_needs(),
            (true, Level::Hard) => t.killer_hard_needs(),
            (true, _) => t.killer_expert_needs(),
            (false, Level::Novice) => t.variant_novice_needs(),
            (false, Level::Medium) => t.variant_medium_needs(),
            (false, Level::Hard) => t.variant_hard_needs(),
            (false, _) => t.variant_expert_needs(),
        };
        (level.title(t).to_owned(), needs)
    }

    fn other_sources(t: Words, offers: Offers, _: Variant, on_action: &Callback<Action>) -> Html {
        let show_importer =
            on_action.reform(|()| Action::Show(Some(Sheet::OwnPuzzle(ShapeKind::Classic))));
        html! {
            <>
                if offers.other_pages {
                    {menu_item(None, t.classic_sudoku(), "", visit(Page::SUDOKU.link()))}
                }
                if offers.own_puzzles {
                    {menu_item(None, t.own_puzzle(), t.own_variant_ways(), show_importer)}
                }
                if offers.other_pages && collection::exists() {
                    {menu_item(None, t.collection(), t.last_file(), visit(Page::COLLECTION.link()))}
                }
            </>
        }
    }
}
