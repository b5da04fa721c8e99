//! Local storage that never throws. Where the browser blocks it or it is full, values stay
//! in memory, so play goes on.

use std::cell::RefCell;

use gloo::utils::window;
use loshu_game::LoadError;
use web_sys::Storage;
use yew::Callback;

use super::clock;
use super::shell::{reported, unsaved, untouchable};

const PREFIX: &str = "loshu:";

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    CannotSave,
    SetAside,
}

thread_local! {
    static ON_TROUBLE: RefCell<Callback<Trouble>> = RefCell::default();
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// Each kind of trouble is reported once.
pub fn watch(on_trouble: Callback<Trouble>) {
    ON_TROUBLE.set(on_trouble);
}

fn report(trouble: Trouble) {
    let name = (trouble as u8).into();
    if !reported().has(&name) {
        reported().add(&name);
        ON_TROUBLE.with_borrow(Callback::clone).emit(trouble);
    }
}

pub fn read(key: &str) -> Option<String> {
    // In memory, `undefined` hides a stored value that could not be removed.
    match unsaved().has(&key.into()) {
        true => unsaved().get(&key.into()).as_string(),
        false => local()?.get_item(&full(key)).ok()?,
    }
}

/// Returns whether the value will outlast this page.
pub fn write(key: &str, value: &str) -> bool {
    let is_saved = change(key, Some(value));
    if !is_saved && !untouchable().has(&key.into()) {
        report(Trouble::CannotSave);
    }
    is_saved
}

pub fn remove(key: &str) {
    change(key, None);
}

/// Keeps a value for this visit only, in place of any stored one.
pub fn hold(key: &str, value: &str) {
    remove(key);
    unsaved().set(&key.into(), &value.into());
}

fn change(key: &str, value: Option<&str>) -> bool {
    let storage = local().filter(|_| !untouchable().has(&key.into()));
    let is_saved = storage.is_some_and(|storage| match value {
        Some(value) => storage.set_item(&full(key), value).is_ok(),
        None => storage.remove_item(&full(key)).is_ok(),
    });
    unsaved().delete(&key.into());
    if !is_saved {
        unsaved().set(&key.into(), &value.into());
    }
    is_saved
}

/// The keys that begin with `start`, in no order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        js_sys::Array::from(&unsaved().keys()).iter().filter_map(|key| key.as_string()).collect();
    if let Some(storage) = local() {
        let held = keys.len();
        for key in (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?) {
            let key = key
                .strip_prefix(PREFIX)
                .filter(|key| !keys[..held].iter().any(|known| known == key));
            keys.extend(key.map(str::to_owned));
        }
    }
    keys.retain(|key| key.starts_with(start));
    keys
}

/// Reads and opens a value. A damaged one is moved aside. One from a newer version, which
/// another tab may be using, or one with no room to move, stays and is never written over.
pub fn load<T>(key: &str, open: fn(&str) -> Result<T, LoadError>) -> Option<T> {
    let text = read(key)?;
    open(&text).inspect_err(|&error| set_aside(key, &text, error)).ok()
}

fn set_aside(key: &str, text: &str, error: LoadError) {
    if error == LoadError::Newer || !write(&format!("aside:{}:{key}", clock::date()), text) {
        untouchable().add(&key.into());
    }
    remove(key);
    report(Trouble::SetAside);
}

/// For what each tab remembers for itself; a new tab starts from the last value of any.
pub fn write_for_tab(key: &str, value: &str) {
    write(key, value);
    let _ = window().session_storage().map(|storage| storage?.set_item(&full(key), value).ok());
}

pub fn read_for_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&full(key)).ok()?
}
