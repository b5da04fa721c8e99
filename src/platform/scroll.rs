//! Bringing things into view. Elements are named by CSS selectors.

use gloo::utils::document;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::geometry::Bounds;

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Scrolls the page as little as it can.
pub fn into_view(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn to_top(selector: &str) {
    if let Some(element) = find(selector) {
        element.set_scroll_top(0);
    }
}

/// Scrolls a list, and nothing around it, until an item and its two neighbours show.
pub fn within(list: &str, item: &str) {
    let (Some(item), Some(list)) = (find(&format!("{list} {item}")), find(list)) else { return };
    let (inner, outer) = (Bounds::of(&item), Bounds::of(&list));
    let margin = inner.bottom - inner.top;
    let by = (inner.bottom + margin - outer.bottom).max(0.0).min(inner.top - margin - outer.top);
    list.set_scroll_top(list.scroll_top() + by as i32);
}
