//! From the Fluent folders to what the site holds of them: two files per language, and the
//! start-up notices inside `boot.js` and `index.html`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use fluent_syntax::ast::{Entry, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use super::text::replace;
use super::{Files, text_of};
use crate::outside::files_in;

const LOCALES: &str = "crates/words/locales";

/// The messages of a `start.ftl`, by their keys without `start-`.
type Notices = BTreeMap<String, String>;

/// Adds the languages to a site's files, which must hold `index.html` and `boot.js`.
pub fn add(files: &mut Files) -> Result<()> {
    let mut languages = BTreeMap::new();
    for folder in files_in(Path::new(LOCALES))?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        add_parts(folder, &tag, files)?;
        languages.insert(tag, notices(&folder.join("start.ftl"))?);
    }

    let mut page = text_of(files, "index.html")?.to_owned();
    for key in ["no-script", "overdue"] {
        replace(&mut page, &format!("<!-- start-{key} -->"), &paragraphs(&mut languages, key))?;
    }
    files.insert("index.html".to_owned(), page.into());

    let languages = serde_json::to_string(&languages)?;
    let (loader, boot) = (fs::read_to_string("web/words.js")?, text_of(files, "boot.js")?);
    let topics = serde_json::to_string(&topics()?)?;
    let script =
        format!("const LANGUAGES = {languages};\nconst TOPICS = {topics};\n{loader}{boot}");
    files.insert("boot.js".to_owned(), script.into());
    Ok(())
}

/// The names of the files that a host's folder may have besides `start.ftl`.
fn topics() -> Result<Vec<String>> {
    let files = files_in(&Path::new(LOCALES).join("en"))?;
    let names = files.iter().filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".ftl"));
    Ok(names.filter(|name| !["start", "command"].contains(name)).map(str::to_owned).collect())
}

/// The folders in which a host changes a language, and the English to translate from. A page
/// always asks for its language's `start.ftl`, so each is there, with no messages.
pub fn for_hosts() -> Result<Files> {
    let mut files = Files::new();
    for folder in files_in(Path::new(LOCALES))?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let note = "# Messages written here replace Loshu's own.\n";
        files.insert(format!("locales/{tag}/start.ftl"), note.into());
    }
    for topic in topics()?.iter().map(String::as_str).chain(["start"]) {
        let english = fs::read(format!("{LOCALES}/en/{topic}.ftl"))?;
        files.insert(format!("locales/template/{topic}.ftl"), english);
    }
    Ok(files)
}

/// Does what [`add`] does to a site that Trunk has just built.
pub fn add_to_folder(site: &Path) -> Result<()> {
    let mut files = Files::new();
    for name in ["index.html", "boot.js"] {
        files.insert(name.to_owned(), fs::read(site.join(name))?);
    }
    add(&mut files)?;
    for (name, contents) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, contents)?;
    }
    Ok(())
}

/// Joins the topics into the two texts that `src/words/loading.rs` fetches. They are named `.txt`
/// because servers compress only the types that they know.
fn add_parts(folder: &Path, tag: &str, files: &mut Files) -> Result<()> {
    let mut page = String::new();
    let mut tutor = String::new();
    for path in files_in(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".ftl") && !["start.ftl", "command.ftl"].contains(&&*name) {
            let part = if name.starts_with("tutor") { &mut tutor } else { &mut page };
            *part += &serializer::serialize(&parse(&path)?);
        }
    }
    files.insert(format!("words/{tag}/page.txt"), page.into());
    files.insert(format!("words/{tag}/tutor.txt"), tutor.into());
    Ok(())
}

/// A file's messages, without its comments.
fn parse(path: &Path) -> Result<Resource<String>> {
    let source = fs::read_to_string(path)?.trim_start_matches('\u{feff}').to_owned();
    parser::parse_runtime(source)
        .map_err(|(_, errors)| anyhow!("{}: {}", path.display(), errors[0]))
}

fn notices(path: &Path) -> Result<Notices> {
    let mut notices = Notices::new();
    for entry in parse(path)?.body {
        let Entry::Message(message) = entry else { continue };
        let Some(key) = message.id.name.strip_prefix("start-") else { continue };
        let mut text = String::new();
        for element in message.value.into_iter().flat_map(|pattern| pattern.elements) {
            match element {
                PatternElement::TextElement { value } => text += &value,
                PatternElement::Placeable { .. } => {
                    bail!("{}: start-{key} must be plain text", path.display())
                }
            }
        }
        notices.insert(key.to_owned(), text);
    }
    Ok(notices)
}

/// Takes out a notice that is shown where no script can pick a language, and gives it in all of them.
fn paragraphs(languages: &mut BTreeMap<String, Notices>, key: &str) -> String {
    let mut html = String::new();
    for (tag, notices) in languages {
        if let Some(text) = notices.remove(key) {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            html += &format!("<p lang=\"{tag}\">{text}</p>");
        }
    }
    html
}
