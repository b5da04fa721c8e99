//! The WebAssembly modules that Trunk can't build, because it has no flags per link.

use std::path::PathBuf;

use anyhow::Result;

use crate::process::run;
use crate::setup::{has_tool, wasm_tool};

const BUILD: &str = "cargo build --quiet --locked --target wasm32-unknown-unknown";
const FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue --strip-producers";

/// Builds `binary` of the package in `folder`, with vector instructions. Returns the folder
/// that then holds `<name>.js` and `<name>_bg.wasm`.
pub fn build_with_simd(folder: &str, binary: &str, name: &str) -> Result<PathBuf> {
    let flags = ("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "-C target-feature=+simd128");
    let mut cargo = wasm_tool(&format!(
        "{BUILD} --release --target-dir target --manifest-path {folder}/Cargo.toml --bin {binary}"
    ))?;
    run(cargo.env(flags.0, flags.1).env_remove("RUSTFLAGS"))?;
    bind(
        &format!("target/wasm32-unknown-unknown/release/{binary}.wasm"),
        name,
        "wasm_bindgen",
        "-O3 --enable-simd",
    )
}

/// The page with Sudoku alone. Its script's global has a name of its own, because the whole
/// app may be loaded beside it.
pub fn build_sudoku_page() -> Result<PathBuf> {
    run(&mut wasm_tool(&format!(
        "{BUILD} --profile page --target-dir target --bin sudoku --package loshu-app"
    ))?)?;
    bind(
        "target/wasm32-unknown-unknown/page/sudoku.wasm",
        "sudoku",
        "sudoku_bindgen",
        "-Oz --reorder-functions-by-name --strip-debug",
    )
}

fn bind(built: &str, name: &str, global: &str, optimisation: &str) -> Result<PathBuf> {
    let out = PathBuf::from(format!("target/modules/{name}"));
    let options = "--target no-modules --no-typescript";
    run(wasm_tool(&format!(
        "wasm-bindgen {built} {options} --no-modules-global {global} --out-name {name} --out-dir"
    ))?
    .arg(&out))?;
    if has_tool("wasm-opt") {
        let module = out.join(format!("{name}_bg.wasm"));
        run(wasm_tool(&format!("wasm-opt {optimisation} {FEATURES}"))?
            .arg(&module)
            .arg("-o")
            .arg(&module))?;
    }
    Ok(out)
}
