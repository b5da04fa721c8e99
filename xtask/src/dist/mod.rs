//! From the sources to `dist/`, the single file and the zip.

mod code;
mod hosted;
mod page;
mod parts;
mod single_file;
mod text;
pub mod words;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::outside::files_in;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// The same site in the least time: far larger, and slower to run.
    Quick,
    /// The hosted page as it is published. The solvers and the single file are optimised less.
    ForTests,
    /// The site to publish.
    Full,
}

/// Writes the site, and returns its files.
pub fn build(effort: Effort) -> Result<Files> {
    let mut files = page::gather()?;
    page::address_preview(&mut files, std::env::var("LOSHU_URL").ok().as_deref())?;
    words::add(&mut files)?;
    files.insert("offline.js".to_owned(), fs::read("web/offline.js")?);
    if effort != Effort::Quick {
        // Only our own files: the minifier needs semicolons that wasm-bindgen leaves out.
        text::minify(&mut files)?;
    }
    let code = match effort {
        Effort::Quick => code::quick()?,
        Effort::ForTests => code::for_tests()?,
        Effort::Full => code::full()?,
    };
    files.extend(code.workers);
    let with_page = |page: &Files| {
        let mut files = files.clone();
        files.extend(page.clone());
        files
    };

    let hosted_page = code.split_page.as_ref().unwrap_or(&code.whole_page);
    let mut site = hosted::arrange(with_page(hosted_page))?;
    let single_file = single_file::inline(&with_page(&code.whole_page))?;
    site.insert("loshu.html".to_owned(), single_file.into());
    site.extend(words::for_hosts()?);
    site.insert("preview.png".to_owned(), fs::read("web/preview.png")?);
    site.insert("embed.d.ts".to_owned(), fs::read("web/embed.d.ts")?);
    site.insert("LICENSE.txt".to_owned(), fs::read("LICENSE")?);
    write(&site, effort)?;
    eprintln!("Wrote dist/ and dist.zip");
    Ok(site)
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

fn write(site: &Files, effort: Effort) -> Result<()> {
    if fs::exists("dist")? {
        fs::remove_dir_all("dist")?;
    }
    let compression = match effort {
        Effort::Quick | Effort::ForTests => CompressionMethod::Stored,
        Effort::Full => CompressionMethod::Deflated,
    };
    let mut zip = ZipWriter::new(fs::File::create("dist.zip")?);
    for (name, contents) in site {
        let path = Path::new("dist").join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, contents)?;
        zip.start_file(name, SimpleFileOptions::default().compression_method(compression))?;
        zip.write_all(contents)?;
    }
    zip.finish()?;
    Ok(())
}
