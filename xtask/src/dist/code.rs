//! The site's modules and their scripts, built quickly or for publishing.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{Files, parts, read_folder};
use crate::progress::Progress;
use crate::{module, setup};

pub struct Code {
    pub workers: Files,
    /// The page as one module.
    pub whole_page: Files,
    /// The page in parts, which a server gives instead.
    pub split_page: Option<Files>,
}

pub fn quick() -> Result<Code> {
    let mut progress = Progress::begin(4, "target/modules/quick/sheets", 200);
    progress.step("finding or installing Rust's WebAssembly target");
    setup::wasm_target()?;
    progress.step("compiling wasm-bindgen");
    module::compile_tools(false)?;
    progress.step("compiling the page and its workers");
    module::compile_quickly()?;
    progress.step("binding them to JavaScript");
    let whole_page = read(&module::quick("app")?)?;
    let mut workers = as_both_engines(read(&module::quick("engine")?)?);
    workers.extend(read(&module::quick("sheets")?)?);
    Ok(Code { workers, whole_page, split_page: None })
}

/// The plain worker stands in for the one with vector instructions.
fn as_both_engines(mut files: Files) -> Files {
    for (name, contents) in files.clone() {
        files.insert(name.replace("engine", "engine-simd"), contents);
    }
    files
}

fn begin_optimised(cpu_seconds: usize) -> Result<Progress> {
    let mut progress = Progress::begin(5, "target/modules/sheets", cpu_seconds);
    progress.step("finding or installing Rust's WebAssembly target and wasm-opt");
    setup::wasm_target()?;
    setup::WASM_OPT.command()?;
    progress.step("compiling wasm-bindgen and the splitter");
    module::compile_tools(true)?;
    Ok(progress)
}

fn split_page() -> Result<Option<Files>> {
    let mut page = read(&module::split_page()?)?;
    parts::pack(&mut page, &fs::read_to_string("web/parts.js")?)?;
    Ok(Some(page))
}

pub fn for_tests() -> Result<Code> {
    let mut progress = begin_optimised(650)?;
    progress.step("building the page in parts");
    let split_page = split_page()?;
    progress.step("building the page for the single file, and the solvers' worker");
    let (whole_page, engine) = module::rough_page_and_engine()?;
    progress.step("building the worker that reads spreadsheets");
    let mut workers = as_both_engines(read(&engine)?);
    workers.extend(read(&module::sheet_worker()?)?);
    Ok(Code { workers, whole_page: read(&whole_page)?, split_page })
}

pub fn full() -> Result<Code> {
    let mut progress = begin_optimised(1000)?;
    // Each link keeps one core busy for minutes, so the two profiles are built side by side.
    std::thread::scope(|scope| {
        let engines = scope.spawn(engines);
        progress.step("building the page in parts, and the solvers' workers");
        let split_page = split_page()?;
        progress.step("building the page for the single file");
        let whole_page = read(&module::whole_page()?)?;
        progress.step("building the worker that reads spreadsheets");
        let mut workers = read(&module::sheet_worker()?)?;
        workers.extend(engines.join().expect("no panic")?);
        Ok(Code { workers, whole_page, split_page })
    })
}

/// The solvers' worker, without vector instructions and with them.
fn engines() -> Result<Files> {
    let mut files = read(&module::fast(module::ENGINE, "engine", "engine")?)?;
    files.extend(read(&module::with_simd(module::ENGINE, "engine", "engine-simd")?)?);
    Ok(files)
}

fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    read_folder(folder, "", &mut files)?;
    Ok(files)
}
