//! The pupils' sheets and the teacher's key, as a preview that is also what gets printed.

use loshu_game::Marks;
use loshu_paper::{filled_svg, route_svg, sudoku_svg, table_svg};
use loshu_route::Goal;
use loshu_school::Subject;
use loshu_sudoku::{Board, Grid};
use loshu_table::Spot;
use yew::prelude::*;

use super::state::Teacher;
use super::variant::Variant;
use crate::games::route::print::arrows;
use crate::words::{MagicWords, SudokuWords, Words};

pub fn size_title(t: Words, subject: Subject) -> String {
    match subject {
        Subject::Sudoku(shape, _) => t.shape(shape).to_owned(),
        _ => format!("{0}×{0}", subject.size()),
    }
}

pub fn level_title(t: Words, subject: Subject) -> Option<&'static str> {
    match subject {
        Subject::Route(_) => None,
        Subject::Square(_, loshu_magic::Level::Novice) => Some(t.novice()),
        Subject::Square(_, loshu_magic::Level::Medium) => Some(t.medium()),
        Subject::Square(..) => Some(t.hard()),
        Subject::Sudoku(_, level) => Some(t.level(level)),
    }
}

/// Like "Sudoku · 6×6 · Medium".
pub fn title(t: Words, subject: Subject) -> String {
    let name = match subject {
        Subject::Route(_) => t.route_title(),
        Subject::Square(..) => t.magic_square(),
        Subject::Sudoku(..) => t.sudoku(),
    };
    let size = size_title(t, subject);
    Vec::from_iter([name, &size].into_iter().chain(level_title(t, subject))).join(" · ")
}

pub fn pages(t: Words, teacher: &Teacher) -> Html {
    let Teacher { set, variants, layout, .. } = teacher;
    let title = title(t, set.subject());
    let paper = if layout.is_letter { "letter" } else { "a4" };
    let numbered: Vec<(usize, &Variant)> = (1..).zip(variants).collect();
    let per_page = if layout.is_two_to_a_page { 2 } else { 1 };
    let sheets = |page: &[(usize, &Variant)]| {
        html! {
            <div class={format!("page worksheets rows-{per_page} {paper}")}>
                {for page.iter().map(|&(number, variant)| sheet(t, &title, number, variant))}
            </div>
        }
    };
    let keys = |page: &[(usize, &Variant)]| {
        html! {
            <div class={format!("page answer-key rows-{} {paper}", teacher.keys_per_page() / 2)}>
                <h3><span>{t.key_heading(&title)}</span>{" "}<span>{t.key_code(set)}</span></h3>
                {for page.iter().map(|&(number, variant)| key(t, number, variant))}
            </div>
        }
    };
    html! {
        <>
            {for numbered.chunks(per_page).map(sheets)}
            if layout.with_key {
                {for numbered.chunks(teacher.keys_per_page()).map(keys)}
            }
        </>
    }
}

fn sheet(t: Words, title: &str, number: usize, variant: &Variant) -> Html {
    let (task, pictures, blanks) = match variant {
        Variant::Route(problem) => (
            t.sheet_route_task().to_owned(),
            vec![
                picture("A", table_svg(problem.table(), false)),
                picture("B", route_svg(problem, &|_| None, &[])),
            ],
            vec![t.sheet_sum(), t.sheet_moves()],
        ),
        Variant::Square(puzzle) => (
            t.sheet_fill_task(&t.fill_in_rules(puzzle.order())),
            vec![picture("", table_svg(puzzle.clues(), true))],
            vec![t.sheet_answer()],
        ),
        Variant::Sudoku { puzzle, .. } => (
            t.sheet_fill_task(t.rules(puzzle.shape().kind())),
            vec![picture("", sudoku_svg(puzzle, &Marks::default()))],
            vec![t.sheet_answer()],
        ),
    };
    let blank = |label| html! { <span class="blank">{label}</span> };
    html! {
        <div class={if pictures.len() == 1 { "worksheet one-picture" } else { "worksheet" }}>
            <h3><span>{title}</span>{" "}<span>{t.variant_number(number)}</span></h3>
            <p class="blanks">{blank(t.sheet_name())}</p>
            <p>{task}</p>
            <div class="pictures">{for pictures}</div>
            <p class="blanks">{for blanks.into_iter().map(blank)}</p>
        </div>
    }
}

fn key(t: Words, number: usize, variant: &Variant) -> Html {
    let (answer, working, svg) = match variant {
        Variant::Route(problem) => {
            let solution = problem.solve(Goal::Greatest);
            let (route, sum) = (solution.route(), solution.sum().unwrap_or_default());
            let terms = Vec::from_iter(route.iter().map(|&spot| problem.table()[spot].to_string()));
            (
                format!("{sum}, {}", arrows(&route)),
                format!("{} = {sum}", terms.join(" + ")),
                route_svg(problem, &|spot| solution.best(spot), &route),
            )
        }
        Variant::Square(puzzle) => {
            let square = puzzle.solution();
            let diagonal = (0..puzzle.order()).map(|line| square[Spot::new(line, line)]);
            let answer = Vec::from_iter(diagonal.map(|number| number.to_string())).join(" ");
            (answer, String::new(), filled_svg(puzzle.clues(), square))
        }
        Variant::Sudoku { puzzle, solution } => {
            let diagonal = solution.entries().filter(|it| it.cell.row() == it.cell.column());
            let answer = Vec::from_iter(diagonal.map(|it| it.digit.to_string())).join(" ");
            (answer, String::new(), solved_svg(puzzle, solution))
        }
    };
    html! {
        <div class="key">
            <p>{t.variant_number(number)}{": "}<b>{answer}</b></p>
            <div class="pictures">{picture("", svg)}</div>
            <p class="working">{working}</p>
        </div>
    }
}

fn solved_svg(puzzle: &Grid, solution: &Grid) -> String {
    sudoku_svg(puzzle, &Board::marks_of_solution(puzzle, solution))
}

/// `svg` must be of our own making.
fn picture(caption: &'static str, svg: String) -> Html {
    html! {
        <div class="picture" aria-hidden="true">
            <b>{caption}</b>
            <div>{Html::from_html_unchecked(svg.into())}</div>
        </div>
    }
}
