//! An entry in the browser's history for a screen that has no address of its own.

use gloo::events::EventListener;
use gloo::utils::window;

use super::address::Address;
use super::page;

const MARK: &str = "loshu-detour";

/// Changes the address in place. Unlike a navigation, it scrolls nothing; the app is only made
/// to look round again.
pub fn rename_entry(fragment: &str) {
    // A page may still be drawn once after the visitor has gone on to another.
    let is_still_here = page::address().page == Address::parse(fragment, str::to_owned).page;
    if is_still_here && let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        let _ = history.replace_state_with_url(&state, "", Some(fragment));
        page::announce_stored();
    }
}

/// While it lives, the browser's Back button calls a function instead of leaving the page.
pub struct Detour(#[expect(dead_code, reason = "it listens until dropped")] EventListener);

impl Detour {
    /// `None` in a frame, which must add nothing to its host's history.
    pub fn begin(on_back: impl Fn() + 'static) -> Option<Self> {
        window().parent().ok()?.filter(|parent| *parent == window())?;
        window().history().ok()?.push_state(&MARK.into(), "").ok()?;
        Some(Self(page::on_window("popstate", on_back)))
    }
}

impl Drop for Detour {
    /// Takes the entry away, unless the visitor has already moved off it.
    fn drop(&mut self) {
        if let Ok(history) = window().history()
            && history.state().is_ok_and(|state| state == MARK)
        {
            let _ = history.back();
        }
    }
}
