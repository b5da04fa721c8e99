//! Fetches a language with the host's changes to it, and English too unless it is built in and whole.

use std::cell::RefCell;

use loshu_words::{Catalog, Language, Words};

use crate::platform::page;
use crate::platform::words::{choose, fetch};

/// The names of the texts that the build joins a language's files into.
type Parts = &'static [&'static str];

const PAGE: &str = "page";
/// The files whose names begin so. No first screen of a game needs them.
const TUTOR: &str = "tutor";

thread_local! {
    /// Words are never freed, so each is made once.
    static LOADED: RefCell<Vec<(Parts, Words)>> = const { RefCell::new(Vec::new()) };
}

/// Whether these words include the tutor's.
pub fn are_whole(t: Words) -> bool {
    let is_whole = |&(parts, words): &(Parts, Words)| words == t && parts.contains(&TUTOR);
    LOADED.with_borrow(|loaded| loaded.iter().any(is_whole))
}

/// The language with the `wanted` tag, or else the browser's. `None` if it can't be fetched.
///
/// Without the tutor's words it is enough to draw a game. With them it is another handle, so
/// whatever was drawn before is drawn again.
pub async fn load(wanted: &str, with_tutor: bool) -> Option<Words> {
    let parts: Parts = if with_tutor { &[PAGE, TUTOR] } else { &[PAGE] };
    let tag = choose(wanted).await?;
    if let Some(t) = already_loaded(&tag, parts) {
        return Some(t);
    }
    let catalog = fetch_catalog(&tag, parts).await?;
    let mut english = None;
    if !Language::ALL.iter().any(|language| language.tag() == tag && language.is_whole()) {
        english = fetch_catalog("en", parts).await;
    }
    let t = Words::new(catalog, english.map(|english| Words::new(english, None)));
    LOADED.with_borrow_mut(|loaded| loaded.push((parts, t)));
    Some(t)
}

/// The fullest words of the language so far, if they have these parts.
fn already_loaded(tag: &str, parts: Parts) -> Option<Words> {
    LOADED.with_borrow(|loaded| {
        let enough = loaded.iter().filter(|(has, t)| t.tag() == tag && has.len() >= parts.len());
        enough.max_by_key(|(has, _)| has.len()).map(|&(_, t)| t)
    })
}

async fn fetch_catalog(tag: &str, parts: Parts) -> Option<Catalog> {
    let mut catalog = Catalog::new(tag);
    for name in parts.iter().chain(&["host"]) {
        for line in catalog.add(&fetch(tag, name).await?) {
            page::warn(&format!(
                "locales/{tag}: this is not valid Fluent, and is left out: {line}"
            ));
        }
    }
    Some(catalog)
}
