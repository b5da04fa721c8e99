//! The table as something to hand out: on paper, and as a workbook.

use loshu_paper::route_svg;
use loshu_route::{Finish, Goal, Problem};
use loshu_sheet_worker::WriteWorkbook;
use loshu_task::Errand;
use yew::prelude::*;

use super::state::{Action, Extremes, OwnTable};
use crate::components::{Paper, Printable};
use crate::words::Words;

/// The whole task, with every rule that this problem has.
fn task(t: Words, problem: &Problem) -> String {
    let mut sentences = vec![t.task_moves(problem.start.name())];
    if problem.wall_count() > 0 {
        sentences.push(t.task_walls().to_owned());
    }
    if problem.table().spots().any(|spot| problem.is_hole(spot)) {
        sentences.push(t.task_holes().to_owned());
    }
    sentences.extend(problem.forbidden_values.iter().map(|&number| t.task_forbidden(number)));
    let finish = match problem.finish {
        Finish::Corner => t.task_corner(),
        Finish::DeadEnd => t.task_dead_end(),
    };
    sentences.extend([finish, t.task_question()].map(str::to_owned));
    sentences.join(" ")
}

pub fn workbook(t: Words, problem: &Problem) -> Errand<Vec<u8>> {
    Errand::new(&WriteWorkbook {
        link: problem.to_string(),
        table_title: t.workbook_table().to_owned(),
        task_title: t.workbook_task().to_owned(),
        task: task(t, problem),
    })
    .filter_map(|written| written)
}

/// The task, and then B for each sum unless the answer is hidden.
pub fn paper(t: Words, own: &OwnTable, act: &Callback<Action>) -> Html {
    let problem = own.problem();
    let printable =
        |caption, svg: String| Printable { caption, puzzle: svg.into(), solution: None };
    let given = |spot| (!problem.is_hole(spot)).then_some(problem.table()[spot]);
    let mut items = vec![printable(task(t, problem), route_svg(problem, &given, &[]))];
    if let Some(Extremes { greatest, least }) = Extremes::of(problem).filter(|_| own.shows_answer())
    {
        for (goal, caption) in
            [(Goal::Greatest, t.b_of_greatest(greatest)), (Goal::Least, t.b_of_least(least))]
        {
            let solution = problem.solve(goal);
            let svg = route_svg(problem, &|spot| solution.best(spot), &solution.route());
            items.push(printable(caption, svg));
        }
    }
    let on_close = act.reform(|()| Action::Print(false));
    html! { <Paper {t} {items} is_ready=true {on_close}>{Html::default()}</Paper> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_task_tells_each_rule_that_the_problem_has_and_no_other() {
        let told = |link: &str| task(Words::english(), &link.parse().unwrap());
        let (plain, full) = (told("1,2/3,4"), told("1,2/3,4~r0~x1~f3~bottom-right~dead-end"));
        for rule in ["wall", "empty", "holds 3", "bottom right", "left or up", "no way on"] {
            assert!(full.contains(rule) && !plain.contains(rule), "{rule}");
        }
    }
}
