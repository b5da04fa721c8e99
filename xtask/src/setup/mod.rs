//! Finds the tools that a task needs, and installs the missing ones under `.tools/`.

mod browser;
mod wasm;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{command, output, run};
pub use browser::{chromium, firefox, light_chromium, node_packages};

/// A computer as the set-up sees it, so that tests can stand in for one.
trait Machine {
    fn has(&self, program: &str) -> bool;
    fn has_wasm_target(&self) -> bool;
    fn version_of(&self, program: &str) -> Option<String>;
    /// Whether the command succeeded.
    fn attempt(&mut self, line: &str) -> bool;
}

struct ThisMachine;

impl Machine for ThisMachine {
    fn has(&self, program: &str) -> bool {
        tool(program).is_ok()
    }

    fn has_wasm_target(&self) -> bool {
        let ask = ["--print", "target-libdir", "--target", "wasm32-unknown-unknown"];
        let folder = tool("rustc").ok().and_then(|mut rustc| output(rustc.args(ask)));
        folder.is_some_and(|folder| Path::new(&folder).exists())
    }

    fn version_of(&self, program: &str) -> Option<String> {
        output(tool(program).ok()?.arg("--version"))?.split(' ').nth(1).map(str::to_owned)
    }

    fn attempt(&mut self, line: &str) -> bool {
        run(&mut command(line)).inspect_err(|error| eprintln!("{error:#}")).is_ok()
    }
}

/// PATH, with our own installations first.
fn search_path() -> Result<OsString> {
    let tools = std::env::current_dir()?.join(".tools");
    let ours = ["cargo/bin", "conda/bin"].map(|folder| tools.join(folder));
    let usual: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    Ok(std::env::join_paths(ours.into_iter().chain(usual))?)
}

fn tool(program: &str) -> Result<Command> {
    let path = search_path()?;
    let found = which::which_in(program, Some(&path), ".")
        .with_context(|| format!("{program} is missing"))?;
    let mut command = Command::new(found);
    command.env("PATH", path);
    Ok(command)
}

pub fn has_tool(program: &str) -> bool {
    ThisMachine.has(program)
}

/// A command from a line without quotes, run with a toolchain that can build WebAssembly.
pub fn wasm_tool(line: &str) -> Result<Command> {
    wasm::install(&mut ThisMachine)?;
    let mut words = line.split_whitespace();
    let mut command = tool(words.next().unwrap_or_default())?;
    command.args(words);
    Ok(command)
}

/// Trunk, with a toolchain that can build WebAssembly.
pub fn trunk(arguments: &[&str]) -> Result<Command> {
    let mut trunk = wasm_tool("trunk")?;
    // Trunk would read "1" as a wrong value for its own flag.
    trunk.args(arguments).env_remove("NO_COLOR").env("TRUNK_SKIP_VERSION_CHECK", "true");
    // Otherwise Trunk downloads wasm-opt for itself.
    if has_tool("wasm-opt") {
        trunk.arg("--offline");
    }
    Ok(trunk)
}
