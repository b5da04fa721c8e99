//! Real files of many programs, each with the puzzles and solutions that it holds.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{files_in, loshu, read};

pub fn check(folder: &Path) -> Result<()> {
    let expected = read(&folder.join("expected.tsv"))?;
    let mut files = files_in(folder)?;
    files.retain(|file| !file.ends_with("expected.tsv"));
    for file in &files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let rows = expected
            .lines()
            .filter_map(|row| row.strip_prefix(&*name)?.strip_prefix('\t')?.split_once('\t'));
        let (puzzles, solutions): (Vec<&str>, Vec<&str>) = rows.unzip();
        let text = read(file)?;
        ensure!(loshu("sudoku solve", &text)?.lines().eq(solutions), "{name}: wrong solutions");
        let found = loshu("sudoku rate", &text)?;
        ensure!(found.lines().map(|line| &line[..81]).eq(puzzles), "{name}: wrong clues");
    }
    println!("formats: {} files, {} puzzles right", files.len(), expected.lines().count());
    Ok(())
}
