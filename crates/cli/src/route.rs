use std::io::Write;

use anyhow::{Context, Result};
use loshu_route::{Finish, Goal, Problem, Solution, Source};
use loshu_table::{Spot, Table};
use serde_json::json;

use crate::input::{Input, TableFile};

/// Past this many rows or columns, only the sum and the route are printed.
const LARGEST_SHOWN: usize = 100;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the best route through a table of integers, as text or a spreadsheet
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
        /// Seek the least sum instead of the greatest
        #[arg(long)]
        min: bool,
        /// Where a route may end [default: corner]
        #[arg(long, value_parser = ["corner", "dead-end"])]
        finish: Option<String>,
    },
    /// Print an N×N table of random digits
    Generate {
        /// From 1 to 12
        #[arg(value_name = "N", allow_negative_numbers = true)]
        size: i64,
        /// Within a release, the same seed gives the same table [default: random]
        #[arg(long)]
        seed: Option<u64>,
    },
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Solve { input, json, min, finish } => {
                let mut problem = read_problem(&input)?;
                if let Some(finish) = finish {
                    problem.finish =
                        if finish == "corner" { Finish::Corner } else { Finish::DeadEnd };
                }
                let solution = problem.solve(if min { Goal::Least } else { Goal::Greatest });
                let print = if json { as_json } else { as_text };
                writeln!(out, "{}", print(problem.table(), &solution))?;
            }
            Self::Generate { size, seed } => {
                let problem =
                    Problem::random(size.try_into().unwrap_or(0), crate::seed_or_random(seed)?)?;
                writeln!(out, "{}", problem.table())?;
            }
        }
        Ok(())
    }
}

fn read_problem(input: &Input) -> Result<Problem> {
    let sheet = match input.read_table()? {
        TableFile::Text(text) => return text.parse().with_context(|| input.name()),
        TableFile::Sheet(sheet) => sheet,
    };
    if !sheet.walls_were_read {
        crate::complain(&format!(
            "warning: {}: cell borders can't be read from this format, so the answer ignores any walls; save it as .xlsx or .ods",
            input.name()
        ));
    }
    Ok(sheet.problem)
}

fn is_shown(table: &Table) -> bool {
    table.rows().max(table.columns()) <= LARGEST_SHOWN
}

fn as_json(table: &Table, solution: &Solution) -> String {
    let route: Vec<_> = solution.route().iter().map(|s| [s.row + 1, s.column + 1]).collect();
    let mut answer = json!({ "sum": solution.sum(), "route": route });
    if is_shown(table) {
        let rows = |value: &dyn Fn(Spot) -> Option<i64>| {
            json!(Table::from_fn(table.rows(), table.columns(), value).lines().collect::<Vec<_>>())
        };
        answer["b"] = rows(&|spot| solution.best(spot));
        answer["u"] = rows(&|spot| solution.source(spot).map(|source| source as i64));
        answer["optimal_routes"] = solution.count_optimal_routes().into();
    }
    answer.to_string()
}

fn as_text(table: &Table, solution: &Solution) -> String {
    let route = solution.route();
    let list: Vec<_> = route.iter().map(Spot::to_string).collect();
    let walls = match solution.problem().wall_count() {
        0 => String::new(),
        count => format!("\nwalls {count}"),
    };
    let Some(sum) = solution.sum() else { return format!("no route{walls}") };
    let summary = format!("C\n{}\n\nsum {sum}{walls}", list.join(" "));
    if !is_shown(table) {
        return summary;
    }
    let given = |spot| Some(table[spot]);
    let on_route = |spot| solution.source(spot).filter(|_| route.contains(&spot));
    format!(
        "A\n{}\n\nB\n{}\n\nA with the route\n{}\n\n{summary}\noptimal routes {}",
        draw(table, &given, &|_| None),
        draw(table, &|spot| solution.best(spot), &|spot| solution.source(spot)),
        draw(table, &given, &on_route),
        solution.count_optimal_routes()
    )
}

/// Numbers in columns, each joined by a dash to the neighbour that `link` names.
fn draw(
    table: &Table,
    value: &dyn Fn(Spot) -> Option<i64>,
    link: &dyn Fn(Spot) -> Option<Source>,
) -> String {
    let text = |spot| value(spot).map_or(".".to_owned(), |value| value.to_string());
    let width = table.spots().map(|spot| text(spot).len()).max().unwrap_or(1);
    let mut lines = vec![String::new(); 2 * table.rows()];
    for spot in table.spots() {
        let is_from = |source| link(spot) == Some(source);
        let gap = if spot.column == 0 { 0 } else { 3 };
        let bar = if is_from(Source::Above) { "|" } else { "" };
        let dash = if is_from(Source::Left) { " - " } else { "" };
        lines[2 * spot.row] += &format!("{:gap$}{bar:>width$}", "");
        lines[2 * spot.row + 1] += &format!("{dash:gap$}{:>width$}", text(spot));
    }
    let has_links = table.spots().any(|spot| link(spot).is_some());
    let shown = lines.iter().skip(1).map(|line| line.trim_end());
    shown.filter(|line| has_links || !line.is_empty()).collect::<Vec<_>>().join("\n")
}
