//! The document and its address.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, Event, HtmlDocument, HtmlElement, HtmlTextAreaElement, IntersectionObserver,
    IntersectionObserverEntry,
};

use crate::platform::address::Address;

pub fn address() -> Address {
    let decode = |text: &str| {
        let text = text.replace('+', " ");
        js_sys::decode_uri_component(&text).map_or(text, String::from)
    };
    Address::parse(&window().location().hash().unwrap_or_default(), decode)
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Changes the address without adding to the history.
pub fn replace_address(fragment: &str) {
    let _ = window().location().replace(fragment);
}

pub fn on_window(event: &'static str, react: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), event, move |_| react())
}

thread_local! {
    /// False while a widget is scrolled out of its host's window, or hidden there.
    static IS_ON_SCREEN: Cell<bool> = const { Cell::new(true) };
}

pub fn is_visible() -> bool {
    !document().hidden() && IS_ON_SCREEN.get()
}

/// For a frame, which the browser calls visible whenever its host is. From now on [`is_visible`]
/// also asks whether it is on the screen, and `visibilitychange` tells of that too.
pub fn watch_screen() {
    IS_ON_SCREEN.set(false);
    let on_change = Closure::<dyn Fn(js_sys::Array)>::new(|entries: js_sys::Array| {
        IS_ON_SCREEN
            .set(entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        let _ = Event::new("visibilitychange").map(|event| window().dispatch_event(&event));
    });
    if let Ok(observer) = IntersectionObserver::new(on_change.into_js_value().unchecked_ref()) {
        observer.observe(&document_element());
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

pub fn preferred_languages() -> impl Iterator<Item = String> {
    window().navigator().languages().into_iter().filter_map(|tag: JsValue| tag.as_string())
}

thread_local! {
    /// The page's name, and then those of the parts of it that are on show.
    static NAMES: RefCell<(String, Vec<String>)> = const { RefCell::new((String::new(), Vec::new())) };
}

fn rename(change: impl FnOnce(&mut String, &mut Vec<String>)) {
    NAMES.with_borrow_mut(|(page, parts)| {
        change(page, parts);
        let mut title = format!("{page} · Loshu");
        for part in parts.iter().filter(|part| !part.is_empty() && *part != page) {
            title = format!("{part} · {title}");
        }
        document().set_title(&title);
    });
}

pub fn describe(name: &str, language: &str) {
    rename(|page, _| name.clone_into(page));
    let _ = document_element().set_attribute("lang", language);
}

/// Puts a name at the front of the document's title, until the function that it returns is called.
pub fn name_part(name: String) -> impl FnOnce() {
    rename(|_, parts| parts.push(name.clone()));
    move || {
        rename(|_, parts| {
            _ = parts.iter().position(|part| *part == name).map(|at| parts.remove(at))
        })
    }
}

pub fn set_theme(theme: &str) {
    let _ = document_element().set_attribute("data-theme", theme);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    pub fn warn(message: &str);
}

/// The event's target, or its nearest ancestor, that matches a CSS selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The text in the field or the choice in the list that an event comes from.
pub fn field_value(event: &Event) -> String {
    let value = event.target().and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub fn is_colour(text: &str) -> bool {
    // `var()` and the like would pass for any property.
    let is_plain = !text.contains("var(") && !text.contains("env(");
    is_plain && web_sys::css::supports_with_value("color", text).unwrap_or(false)
}

/// Selects a field's text and copies it. Unlike the clipboard API, this works on plain
/// HTTP and in frames.
pub fn copy(field: &HtmlTextAreaElement) -> bool {
    field.select();
    document().unchecked_ref::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// Focuses the first element that matches a CSS selector, if there is one.
pub fn focus(selector: &str) {
    let found = document().query_selector(selector).ok().flatten();
    let _ = found.map(|element| element.unchecked_ref::<HtmlElement>().focus());
}

/// Clicks the first element that matches a CSS selector, if there is one.
pub fn press(selector: &str) {
    let found = document().query_selector(selector).ok().flatten();
    let _ = found.map(|element| element.unchecked_ref::<HtmlElement>().click());
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The app's own URL, up to the `#`. `None` if it runs from a disk, where no link can follow.
pub fn public_address() -> Option<String> {
    let address = window().location().href().ok().filter(|address| address.starts_with("http"))?;
    address.split('#').next().map(str::to_owned)
}

pub fn print() {
    let _ = window().print();
}

/// Tells this tab's own listeners that storage has changed, as the browser tells other tabs.
pub fn announce_stored() {
    let _ = Event::new("storage").map(|event| window().dispatch_event(&event));
}
