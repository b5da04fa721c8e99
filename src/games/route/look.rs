use loshu_game::Marks;
use loshu_route::{Goal, Problem, Solution, Walk};
use loshu_table::Spot;
use yew::prelude::*;

use super::board::{mark_best, mark_walk, numbers};
use super::catalogue::Size;
use super::rules::{Action, Notice};
use super::tables::Tables;
use super::{Route, print, remarks};
use crate::components::{
    Grid, Icon, Patch, Thumbnail, keypad, menu_item, message, number_field, path_through,
    text_button,
};
use crate::play::{self, Catalogue, Look, Making, Menu, Offers, PrintItem};
use crate::words::Words;

type Scene<'a> = play::Scene<'a, Route>;

fn walk<'a>(scene: &Scene<'a>) -> Walk<'a> {
    Walk::new(scene.round.puzzle(), scene.round.marks())
}

impl Route {
    /// The best route, once the player may see it.
    pub(super) fn shown_solution<'a>(&self, scene: &Scene<'a>) -> Option<Solution<'a>> {
        let has_ended = walk(scene).is_over() || scene.round.game().outcome().is_some();
        let is_shown = has_ended && scene.offers.solutions && self.editing.is_none();
        is_shown.then(|| scene.round.puzzle().solve(Goal::Greatest))
    }
}

impl Look for Route {
    /// A day's table with no level is a site's own, and so not a random one.
    fn caption(&self, scene: &Scene) -> String {
        let is_sites = scene.round.day().is_some() && scene.category.level.is_none();
        if is_sites { String::new() } else { Self::title(scene.t, scene.category) }
    }

    fn board(&self, scene: &Scene) -> Html {
        let (t, table, walk) = (scene.t, scene.round.puzzle().table(), walk(scene));
        let mut cells = numbers(t, table, &|spot| Some(table[spot]));
        let mut lines = Vec::new();
        if self.editing.is_none() {
            mark_walk(t, &mut cells, &walk);
            lines.push(path_through("walk", walk.cells()));
        }
        if let Some(solution) = self.shown_solution(scene).filter(|_| !scene.round.is_solved()) {
            mark_best(t, &mut cells, &solution.route());
            lines.push(path_through("best", &solution.route()));
            if let Some((number, _)) = walk.first_loss() {
                cells[walk.cells()[number]].mark("lost", true);
            }
        }
        if let Some(spot) = self.hint {
            cells[spot].mark("hinted", true);
        }
        let cursor = self.editing.unwrap_or(walk.head());
        cells[cursor].selected = true;
        html! {
            <Grid
                label={t.route_title()}
                class={if self.editing.is_some() { "route" } else { "route walking" }}
                {cells}
                {cursor}
                overlay={Html::from_iter(lines)}
                on_event={scene.wires.on_grid.clone()}
            />
        }
    }

    fn panel(&self, scene: &Scene) -> Html {
        let t = scene.t;
        if self.editing.is_some() {
            return keypad(t, 0..10, scene.wires.on_panel.reform(Action::SetValue));
        }
        let best = self.shown_solution(scene).and_then(|solution| solution.sum());
        let size = match &self.notice {
            Some(Notice::BadSize(typed)) => typed,
            _ => &scene.round.puzzle().table().rows().to_string(),
        };
        html! {
            <div class="score">
                <p aria-live="polite">{t.your_sum()}{" "}<b>{walk(scene).sum().to_string()}</b></p>
                <p>{t.best_sum()}{" "}<b>{best.map_or("?".to_owned(), |sum| sum.to_string())}</b></p>
                if scene.offers.any_size && scene.round.day().is_none() {
                    {number_field("N×N", t.table_size(), size, scene.wires.on_action.reform(Action::TypeSize))}
                }
            </div>
        }
    }

    fn remark(&self, scene: &Scene) -> Option<Html> {
        remarks::remark(self, scene)
    }

    fn guidance(&self, scene: &Scene) -> Html {
        let reveal = || text_button(scene.t.show_best(), "", scene.act(|| Action::Reveal));
        message(
            "quiet offer",
            scene.t.route_rules(),
            scene.offers.solutions.then(reveal).unwrap_or_default(),
        )
    }

    fn print_item(t: Words, problem: &Problem) -> Making<PrintItem> {
        Making::Ready(PrintItem {
            printable: print::printable(t, problem),
            answer: Some(print::answer(problem)),
        })
    }

    fn thumbnail(problem: &Problem, marks: &Marks) -> Thumbnail {
        let walk = Walk::new(problem, marks);
        let patch = |spot| match walk.cells().iter().position(|&walked| walked == spot) {
            None => Patch::Blank,
            Some(0) => Patch::Given,
            Some(_) => Patch::Written,
        };
        Thumbnail::square(problem.table().rows(), patch)
    }

    /// A staircase.
    fn emblem(_: Size) -> Thumbnail {
        let is_step = |spot: Spot| spot.column == spot.row || spot.column == spot.row + 1;
        Thumbnail::square(5, |spot| if is_step(spot) { Patch::Given } else { Patch::Blank })
    }

    fn cells_to_fill(thumbnail: &Thumbnail) -> usize {
        2 * (thumbnail.patches.rows() - 1)
    }

    fn words_after_win(&self, scene: &Scene) -> String {
        let review = self.shown_solution(scene).map(|solution| remarks::review(scene.t, &solution));
        format!("{} {}", scene.t.best_found(), review.unwrap_or_default())
    }

    fn below_stage(&self, scene: &Scene) -> Html {
        html! {
            if self.shown_solution(scene).is_some() {
                <Tables t={scene.t} problem={scene.round.puzzle().clone()} />
            }
        }
    }

    fn menu(&self, scene: &Scene) -> Menu {
        let mut menu = Menu::default();
        // The button beside the rules gives way to any remark, and a short phone has no room for it.
        if scene.offers.solutions && self.shown_solution(scene).is_none() {
            menu.tools.push(scene.menu_item(Icon::EYE, scene.t.show_best(), || Action::Reveal));
        }
        if scene.offers.own_puzzles {
            let edit = || Action::Edit(Some(Spot::default()));
            menu.tools.push(scene.menu_item(Icon::PENCIL, scene.t.edit_table(), edit));
        }
        menu
    }

    fn note_on_levels(t: Words) -> Option<&'static str> {
        Some(t.greed_loses())
    }

    fn other_sources(t: Words, _: Offers, _: Size, on_action: &Callback<Action>) -> Html {
        menu_item(None, t.plain_table(), t.table_size(), on_action.reform(|()| Action::PlainTable))
    }
}
