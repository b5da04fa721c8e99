//! Keeps the keyboard's place when the control that has the focus is taken off the page.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, document};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::page;

/// Where the focus goes on, the best first.
const HEIRS: [&str; 6] = [
    "dialog[open]:not(:has(dialog[open])) :is(button, input, select)",
    // It takes the place of the button that led to it.
    ".stepper > :last-child",
    ".game .board :is([aria-selected=true][tabindex='0'], input)",
    // A cell that has the focus looks selected, so it is no place to wait while none is.
    ".game .toolbar button",
    "main .primary:not(:disabled)",
    "main > :not(nav) :is(a[href], button:enabled, input, select)",
];

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type MutationObserver;

    #[wasm_bindgen(constructor)]
    fn new(on_change: &JsValue) -> MutationObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, root: &Element, options: &JsValue);

    #[wasm_bindgen(method)]
    fn disconnect(this: &MutationObserver);
}

/// For the life of the page. It watches only while the keyboard is on a control, so it costs play on the board nothing.
pub fn guard() {
    let holder: Rc<RefCell<Option<Element>>> = Rc::default();
    let watched = holder.clone();
    let on_change = Closure::<dyn Fn()>::new(move || {
        let is_gone = watched.borrow().as_ref().is_some_and(|holder| !holder.is_connected());
        if is_gone && is_adrift() {
            pass_on();
        }
    });
    let observer = MutationObserver::new(&on_change.into_js_value());
    let options = js_sys::JSON::parse(r#"{"childList":true,"subtree":true}"#).unwrap_or_default();
    let on_pointer = observer.clone();
    EventListener::new(&document(), "pointerdown", move |_| on_pointer.disconnect()).forget();
    EventListener::new(&document(), "focusin", move |event| {
        let control = page::closest(event, ":focus-visible:not(.grid *)");
        match control {
            Some(_) => observer.observe(&body(), &options),
            None => observer.disconnect(),
        }
        holder.replace(control);
    })
    .forget();
}

/// A widget whose visitor has gone on to the host's page must not take the focus back.
fn is_adrift() -> bool {
    document().has_focus() == Ok(true) && document().active_element() == Some(body().into())
}

/// A page that is still on its way has no heir yet, and is asked again at its next change.
fn pass_on() {
    for heir in HEIRS {
        if is_adrift() {
            page::focus(heir);
        }
    }
}
