//! What a widget on this very page tells its host.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::page;

/// Tells of each fault with its message, and of each game that opens with `None`.
pub fn watch_faults(on_change: &Callback<Option<String>>) -> [EventListener; 2] {
    // A widget's events don't bubble.
    let options = EventListenerOptions::run_in_capture_phase();
    ["error", "ready"].map(|name| {
        let on_change = on_change.clone();
        EventListener::new_with_options(&document(), name, options, move |event| {
            if page::closest(event, "loshu-puzzle").is_some() {
                on_change.emit(message_in(event).filter(|_| name == "error"));
            }
        })
    })
}

fn message_in(event: &JsValue) -> Option<String> {
    let detail = Reflect::get(event, &"detail".into()).ok()?;
    Reflect::get(&detail, &"message".into()).ok()?.as_string()
}
