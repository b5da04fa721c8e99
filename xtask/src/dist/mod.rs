//! From Trunk's output to `dist/`, the single file and the zip.

mod hosted;
mod single_file;
mod text;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::outside::files_in;
use crate::{module, process, setup};

const TRUNK_OUTPUT: &str = "target/trunk-release";

/// Contents by path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

pub fn build() -> Result<()> {
    process::run(&mut setup::trunk(&["build", "--release", "--locked", "--dist", TRUNK_OUTPUT])?)?;
    let mut files = Files::new();
    read_folder(Path::new(TRUNK_OUTPUT), "", &mut files)?;
    read_folder(
        &module::build_with_simd("crates/worker", "engine", "engine-simd")?,
        "",
        &mut files,
    )?;
    read_folder(&module::build_sudoku_page()?, "", &mut files)?;
    files.insert("offline.js".to_owned(), fs::read("web/offline.js")?);
    text::tidy(&mut files)?;

    let mut site = hosted::arrange(files.clone())?;
    files.retain(|name, _| !name.starts_with("sudoku"));
    site.insert("loshu.html".to_owned(), single_file::inline(&files)?.into());
    site.insert("embed.d.ts".to_owned(), fs::read("web/embed.d.ts")?);
    site.insert("LICENSE.txt".to_owned(), fs::read("LICENSE")?);
    write(&site)?;
    eprintln!("Wrote dist/ and dist.zip");
    Ok(())
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for path in files_in(folder)? {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            read_folder(&path, &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(())
}

fn text_of<'a>(files: &'a Files, name: &str) -> Result<&'a str> {
    Ok(std::str::from_utf8(files.get(name).with_context(|| format!("the build has no {name}"))?)?)
}

fn write(site: &Files) -> Result<()> {
    if fs::exists("dist")? {
        fs::remove_dir_all("dist")?;
    }
    let mut zip = ZipWriter::new(fs::File::create("dist.zip")?);
    for (name, contents) in site {
        let path = Path::new("dist").join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, contents)?;
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    zip.finish()?;
    Ok(())
}
