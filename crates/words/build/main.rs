//! Finds the languages in `locales/`, checks them against English, and writes the typed calls.

mod check;
mod folder;
mod generate;
mod signature;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use folder::Folder;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let folders = Folder::read_all("locales".as_ref())?;
    let english = folders.iter().find(|folder| folder.tag == "en").ok_or("no locales/en")?;
    let signatures = signature::read_all(english)?;
    let faults: Vec<String> =
        folders.iter().flat_map(|folder| check::faults(folder, english, &signatures)).collect();
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("calls.rs"), generate::calls(&signatures))?;
    fs::write(out.join("languages.rs"), generate::languages(&folders, &signatures)?)?;
    fs::write(out.join("embedded.rs"), generate::embedded(&folders))?;
    Ok(())
}
