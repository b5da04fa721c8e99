//! Agreement with a bank of rated puzzles.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{loshu, read};

pub fn check(data: &Path) -> Result<()> {
    let bank = read(&data.join("rated/bank.tsv"))?;
    let puzzles: Vec<&str> = bank.lines().filter_map(|line| line.split('\t').next()).collect();
    let ours = loshu("sudoku rate", &puzzles.join("\n"))?;
    let pairs: Vec<(u32, u32)> = bank
        .lines()
        .zip(ours.lines())
        .map(|(a, b)| Ok((tenths(a)?, tenths(b)?)))
        .collect::<Result<_>>()?;
    agreement("rating equal, up to 5.2", &pairs, 0..=52, 0, 99.0)?;
    agreement("rating within 0.2, 5.4 to 9.3", &pairs, 54..=93, 2, 90.0)
}

fn tenths(line: &str) -> Result<u32> {
    let rating = line.split('\t').nth(1).with_context(|| format!("no rating in {line}"))?;
    Ok(rating.replace(['.', '+'], "").parse()?)
}

fn agreement(
    name: &str,
    pairs: &[(u32, u32)],
    band: RangeInclusive<u32>,
    slack: u32,
    target: f64,
) -> Result<()> {
    let in_band = pairs.iter().filter(|(theirs, _)| band.contains(theirs));
    let (all, agreeing) =
        (in_band.clone().count(), in_band.filter(|(a, b)| a.abs_diff(*b) <= slack).count());
    let share = 100.0 * agreeing as f64 / all as f64;
    println!("{name}: {agreeing} of {all}, {share:.1}% (target {target}%)");
    ensure!(share >= target, "{name}: below the target");
    Ok(())
}
