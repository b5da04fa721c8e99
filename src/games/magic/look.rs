use loshu_game::Marks;
use loshu_magic::{FillIn, Hint, Line, Reason, lack, magic_sum};
use loshu_paper::table_svg;
use loshu_table::{Spot, Table};
use yew::prelude::*;

use super::lines::{class_of, entry};
use super::rules::Action;
use super::{Magic, board};
use crate::components::{
    Icon, Patch, Printable, Thumbnail, hint_message, message, switch, text_button,
};
use crate::play::{self, Catalogue, Category, Command, Level, Look, Making, Menu, PrintItem};
use crate::store::Settings;
use crate::words::{self, MagicWords, Words};

type Scene<'a> = play::Scene<'a, Magic>;

fn numbers(scene: &Scene) -> Table {
    scene.round.puzzle().board(scene.round.marks())
}

impl Look for Magic {
    fn board(&self, scene: &Scene) -> Html {
        board::square(self, scene)
    }

    fn panel(&self, scene: &Scene) -> Html {
        board::tray(scene.t, &numbers(scene), &scene.wires.on_panel)
    }

    fn remark(&self, scene: &Scene) -> Option<Html> {
        let (t, hint) = (scene.t, self.hint.as_ref().filter(|_| !scene.round.is_paused())?);
        let title = html! { <b>{words::place(t, hint.spot.row, hint.spot.column)}</b> };
        let apply = text_button(t.apply(), "primary", scene.command(Command::Hint));
        let words = html! { <p>{reason(t, hint, &numbers(scene))}</p> };
        Some(hint_message(t, title, apply, scene.act(|| Action::CloseHint), words))
    }

    fn guidance(&self, scene: &Scene) -> Html {
        let (t, order, numbers) = (scene.t, scene.round.puzzle().order(), numbers(scene));
        if let Some(number) = self.too_large {
            return message("", &t.number_too_large(number, order * order), Html::default());
        }
        if self.cursor.is_none() || scene.round.is_paused() {
            let rules = format!("{} {}", t.fill_in_rules(order), t.margins_show());
            return message("quiet", &rules, Html::default());
        }
        let row = |line: Line| {
            let (sum, blanks) = lack(&numbers, line);
            entry(
                class_of(line.direction),
                &t.line_name(line, order),
                t.line_lacks(sum, blanks as u64),
                None,
            )
        };
        html! { <ul class="legend">{for board::lit_lines(self, scene).into_iter().map(row)}</ul> }
    }

    fn print_item(t: Words, puzzle: &FillIn) -> Making<PrintItem> {
        let title = Self::title(t, Self::category_of(puzzle, None));
        let printable = Printable {
            caption: format!("{title}. {}", t.fill_in_rules(puzzle.order())),
            puzzle: table_svg(puzzle.clues(), true).into(),
            solution: Some(table_svg(puzzle.solution(), true).into()),
        };
        Making::Ready(PrintItem { printable, answer: None })
    }

    fn thumbnail(puzzle: &FillIn, marks: &Marks) -> Thumbnail {
        let numbers = puzzle.board(marks);
        Thumbnail::square(puzzle.order(), |spot| match (puzzle.clues()[spot], numbers[spot]) {
            (_, 0) => Patch::Blank,
            (0, _) => Patch::Written,
            _ => Patch::Given,
        })
    }

    /// Its two diagonals.
    fn emblem(order: usize) -> Thumbnail {
        let is_on_diagonal =
            |spot: Spot| spot.row == spot.column || spot.row + spot.column + 1 == order;
        Thumbnail::square(
            order,
            |spot| if is_on_diagonal(spot) { Patch::Given } else { Patch::Blank },
        )
    }

    fn menu(&self, scene: &Scene) -> Menu {
        let (t, settings) = (scene.t, scene.settings);
        let toggled = Settings { fill_opposites: !settings.fill_opposites, ..settings };
        let on_toggle = scene.wires.on_settings.reform(move |()| toggled);
        let mut tools = vec![switch(t.fill_opposites(), settings.fill_opposites, on_toggle)];
        tools.extend(
            scene.offers.solutions.then(|| scene.menu_item(Icon::EYE, t.solve(), || Action::Solve)),
        );
        Menu { tools, rare: Vec::new() }
    }

    fn level_row(t: Words, order: usize, level: Level) -> (String, &'static str) {
        let needs = match level {
            Level::Novice => t.fill_in_novice_needs(),
            Level::Medium => t.fill_in_medium_needs(),
            _ => t.fill_in_hard_needs(),
        };
        (Self::title(t, Category { variant: order, level: Some(level) }), needs)
    }
}

fn reason(t: Words, hint: &Hint, numbers: &Table) -> String {
    let (order, number) = (numbers.rows(), hint.number);
    let pair = (order * order + 1) as i64;
    match &hint.reason {
        Reason::Wrong => t.wrong_number(numbers[hint.spot]),
        Reason::Centre => t.by_centre(pair, number),
        Reason::Opposite => t.by_opposite(pair, pair - number, number),
        Reason::LastBlank(line) => {
            let sum = magic_sum(order);
            t.by_last_blank(&t.line_name(*line, order), sum, sum - number, number)
        }
        Reason::Crossing(lines) => {
            let lacking =
                |&line: &Line| format!("{} — {}", t.line_name(line, order), lack(numbers, line).0);
            t.by_crossing(&lines.iter().map(lacking).collect::<Vec<_>>().join("; "), number)
        }
    }
}
