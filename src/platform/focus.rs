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
    type MutationObserver;

    #[wasm_bindgen(constructor)]
    fn new(on_change: &JsValue) -> MutationObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, root: &Element, options: &JsValue);

    #[wasm_bindgen(method)]
    fn disconnect(this: &MutationObserver);
}

/// The control that the keyboard is on.
#[derive(Default)]
enum Holder {
    #[default]
    None,
    Present(Element),
    /// The element is let go, since it would keep its whole page in memory.
    Gone,
}

/// For the life of the page. It watches only while the keyboard is on a control, so it costs play on the board nothing.
pub fn guard() {
    let holder: Rc<RefCell<Holder>> = Rc::default();
    let watched = holder.clone();
    let on_change = Closure::<dyn Fn()>::new(move || {
        if matches!(&*watched.borrow(), Holder::Present(control) if !control.is_connected()) {
            watched.replace(Holder::Gone);
        }
        if matches!(*watched.borrow(), Holder::Gone) {
            pass_on();
        }
    });
    let observer = MutationObserver::new(&on_change.into_js_value());
    let options = js_sys::JSON::parse(r#"{"childList":true,"subtree":true}"#).unwrap_or_default();
    let watch = Rc::new(move |control: Option<Element>| {
        match control {
            Some(_) => observer.observe(&body(), &options),
            None => observer.disconnect(),
        }
        holder.replace(control.map_or(Holder::None, Holder::Present));
    });
    let on_pointer = watch.clone();
    EventListener::new(&document(), "pointerdown", move |_| on_pointer(None)).forget();
    EventListener::new(&document(), "focusin", move |event| {
        watch(page::closest(event, ":focus-visible:not(.grid *)"))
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
