//! The files of many puzzles that were opened. Each stays until it is removed.

use loshu_engine::Collection;
use loshu_game::{load_versioned, save_versioned, stable_hash};

use crate::platform::storage;

const STORED: &str = "collection:";
/// Those that there is no room for, and which last until the page is reloaded.
const HELD: &str = "collection-held:";
/// An earlier release kept one collection, under this key.
const ONLY_ONE: &str = "collection";
/// Holds the id of the collection on show.
const CHOSEN: &str = "current:collection";
/// In bytes, for them all: some 10,000 puzzles. More would leave too little storage for the games.
const ROOM: usize = 900_000;

/// A collection, and how it is kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    pub id: String,
    pub collection: Collection,
    pub outlasts_visit: bool,
}

/// The same puzzles are the same collection, whatever their file was called.
fn id_of(collection: &Collection) -> String {
    format!("{:016x}", stable_hash(&collection.puzzles))
}

/// A backup leaves such an entry out: restoring it would fill the storage.
pub fn is_held_only(key: &str) -> bool {
    key.starts_with(HELD)
}

/// Stores a collection, unless it would take more room than those besides `replaced` have left.
fn store_if_room(id: &str, text: &str, replaced: &str) -> bool {
    let others = storage::keys(STORED).into_iter().filter(|key| key[STORED.len()..] != *replaced);
    let others = others.chain([ONLY_ONE.to_owned()]).filter_map(|key| storage::read(&key));
    let used: usize = others.map(|text| text.len()).sum();
    used + text.len() <= ROOM && storage::write_if_room(&format!("{STORED}{id}"), text)
}

/// The title for a collection that came with none, such as a paste. The first stays without, and
/// is shown as `word`. The next is `word` and a number.
pub fn spare_title(collection: &Collection, word: &str) -> String {
    let (id, all) = (id_of(collection), all());
    if let Some(same) = all.iter().find(|kept| kept.id == id) {
        return same.collection.title.clone();
    }
    let is_free = |title: &String| all.iter().all(|kept| kept.collection.title != *title);
    let numbered = (2..).map(|number| format!("{word} {number}"));
    [String::new()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Adds a collection to the others, and makes it the one on show.
pub fn keep(collection: &Collection) {
    let (id, text) = (id_of(collection), save_versioned(collection));
    let key = format!("{STORED}{id}");
    if storage::read(&key).is_some() {
        storage::write(&key, &text);
    } else if store_if_room(&id, &text, &id) {
        storage::remove(&format!("{HELD}{id}"));
    } else {
        storage::hold(&format!("{HELD}{id}"), &text);
    }
    choose(&id);
}

/// What came of [`add`], with the puzzle's number in the collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    As(usize),
    Already(usize),
    /// Nothing has changed.
    NoRoom,
}

/// Puts a puzzle at the end of the collection `id`, and makes that the one on show. If there is
/// no such collection, it starts one with this title.
pub fn add(id: &str, title: &str, puzzle: &str) -> Added {
    let stored = |id: &str| storage::load::<Collection>(&format!("{STORED}{id}"), load_versioned);
    let mut collection =
        stored(id).unwrap_or(Collection { title: title.into(), ..Collection::default() });
    let starts = collection.starts();
    if let Some(index) = starts.iter().position(|&start| collection.entry(start).0 == puzzle) {
        choose(id);
        return Added::Already(index + 1);
    }
    collection.puzzles += &format!("{puzzle} \n");
    // Another collection may have the very same puzzles, and must not be written over.
    let mut new_id = id_of(&collection);
    while storage::read(&format!("{STORED}{new_id}")).is_some() {
        new_id = format!("{:016x}", stable_hash(&new_id));
    }
    if !store_if_room(&new_id, &save_versioned(&collection), id) {
        return Added::NoRoom;
    }
    if stored(id).is_some() {
        storage::remove(&format!("{STORED}{id}"));
    }
    choose(&new_id);
    Added::As(starts.len() + 1)
}

pub fn remove(id: &str) {
    if storage::load(ONLY_ONE, load_versioned).is_some_and(|only| id_of(&only) == id) {
        storage::remove(ONLY_ONE);
    }
    storage::remove(&format!("{STORED}{id}"));
    storage::remove(&format!("{HELD}{id}"));
}

pub fn exists() -> bool {
    // The keys of stored and held collections begin with this one, so one listing finds all three kinds.
    !storage::keys(ONLY_ONE).is_empty()
}

/// In the order of their titles.
pub fn all() -> Vec<Kept> {
    adopt_the_only_one();
    let mut all = Vec::new();
    for (prefix, outlasts_visit) in [(STORED, true), (HELD, false)] {
        for key in storage::keys(prefix) {
            let id = key[prefix.len()..].to_owned();
            let collection = storage::load(&key, load_versioned);
            all.extend(collection.map(|collection| Kept { id, collection, outlasts_visit }));
        }
    }
    all.sort_by(|a, b| a.collection.title.cmp(&b.collection.title));
    all
}

pub fn choose(id: &str) {
    storage::write(CHOSEN, id);
}

/// The id of the collection that was on show last.
pub fn chosen() -> Option<String> {
    storage::read(CHOSEN)
}

/// Where that one is among `all`, or else the first.
pub fn place_of_chosen(all: &[Kept]) -> Option<usize> {
    let chosen = chosen();
    let place = all.iter().position(|kept| Some(&kept.id) == chosen.as_ref());
    place.or((!all.is_empty()).then_some(0))
}

/// The old entry goes only once the new one is safely stored.
fn adopt_the_only_one() {
    if let Some(only) = storage::load(ONLY_ONE, load_versioned)
        && let Some(text) = storage::read(ONLY_ONE)
        && storage::write(&format!("{STORED}{}", id_of(&only)), &text)
    {
        storage::remove(ONLY_ONE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn titled_puzzles() -> Vec<(String, String)> {
        all().into_iter().map(|kept| (kept.collection.title, kept.collection.puzzles)).collect()
    }

    #[test]
    fn a_puzzle_is_added_once_and_no_other_collection_is_touched() {
        assert_eq!(add("", "A", "1"), Added::As(1));
        assert_eq!(add("", "B", "1"), Added::As(1));
        assert_eq!(add(&chosen().unwrap(), "", "2"), Added::As(2));
        assert_eq!(add(&chosen().unwrap(), "", "1"), Added::Already(1));
        let expected = [("A".into(), "1 \n".into()), ("B".into(), "1 \n2 \n".into())];
        assert_eq!(titled_puzzles(), expected);

        assert_eq!(add(&chosen().unwrap(), "", &"3".repeat(ROOM)), Added::NoRoom);
        assert_eq!(titled_puzzles(), expected);
    }
}
