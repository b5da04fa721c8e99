//! Puzzles of other shapes from Simon Tatham's Solo, with a checker of their own.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use super::{Extent, loshu, pipe};

/// Our name, Solo's parameters, and a box's rows and columns.
const SHAPES: [(&str, &str, usize, usize); 5] = [
    ("4x4", "2x2db", 2, 2),
    ("6x6", "2x3di", 2, 3),
    ("16x16", "4x4db", 4, 4),
    ("diagonal", "3x3xda", 3, 3),
    ("jigsaw", "9jdi", 3, 3),
];

pub fn check(extent: Extent) -> Result<()> {
    let Ok(solo) = which::which("sgt-solo").or_else(|_| which::which("/usr/games/sgt-solo")) else {
        println!("other shapes: not checked, because sgt-puzzles is not installed");
        return Ok(());
    };
    let count = if extent == Extent::Full { 100 } else { 10 };
    for (shape, parameters, rows, columns) in SHAPES {
        let ids = pipe(&solo.to_string_lossy(), &format!("--generate {count} {parameters}#1"), "")?;
        let answers = loshu(&format!("sudoku solve --shape {shape}"), &ids)?;
        ensure!(answers.lines().count() == count, "{shape}: answers are missing");
        for (id, answer) in ids.lines().zip(answers.lines()) {
            ensure!(solves(answer, id, rows, columns).context("a bad id")?, "{id} gave {answer}");
        }
        println!("Solo's {shape}: {count} right");
    }
    Ok(())
}

fn solves(answer: &str, id: &str, box_rows: usize, box_columns: usize) -> Option<bool> {
    let (size, (parameters, description)) = (box_rows * box_columns, id.split_once(':')?);
    let (clues, borders) = description.split_once(',').unwrap_or((description, ""));
    let values: Vec<usize> =
        answer.chars().map_while(|sign| sign.to_digit(17)).map(|value| value as usize).collect();
    let regions = (!borders.is_empty()).then(|| regions(borders));
    let house_of = |kind: usize, cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let is_diagonal =
            parameters.ends_with('x') && [row == column, row + column + 1 == size][kind % 2];
        match kind {
            0 => Some(row),
            1 => Some(column),
            2 => Some(
                regions
                    .as_ref()
                    .map_or(row / box_rows * size + column / box_columns, |regions| regions[cell]),
            ),
            _ => is_diagonal.then_some(0),
        }
    };
    let mut seen = BTreeSet::new();
    let is_full =
        values.len() == size * size && values.iter().all(|value| (1..=size).contains(value));
    let has_no_repeat = is_full
        && (0..5).all(|kind| {
            (0..size * size).all(|cell| {
                house_of(kind, cell).is_none_or(|house| seen.insert((kind, house, values[cell])))
            })
        });
    Some(
        has_no_repeat
            && numbers(clues).iter().zip(&values).all(|(clue, value)| *clue == 0 || clue == value),
    )
}

fn run(sign: char) -> usize {
    if sign == '_' { 0 } else { sign as usize - 96 }
}

fn numbers(clues: &str) -> Vec<usize> {
    let spaced: String = clues
        .chars()
        .map(|sign| if sign.is_ascii_digit() { sign.into() } else { " 0".repeat(run(sign)) + " " })
        .collect();
    spaced.split_whitespace().filter_map(|number| number.parse().ok()).collect()
}

/// Floods each cell's least neighbour through the open edges.
fn regions(borders: &str) -> Vec<usize> {
    let is_open: Vec<bool> =
        borders.chars().flat_map(|sign| (0..=run(sign)).rev().map(|left| left > 0)).collect();
    let mut regions: Vec<usize> = (0..81).collect();
    for edge in (0..9 * 144).map(|step| step % 144).filter(|&edge| is_open[edge]) {
        let (line, place) = (edge % 72 / 8, edge % 8);
        let [one, other] = [place, place + 1]
            .map(|place| if edge < 72 { line * 9 + place } else { place * 9 + line });
        regions[one] = regions[one].min(regions[other]);
        regions[other] = regions[one];
    }
    regions
}
