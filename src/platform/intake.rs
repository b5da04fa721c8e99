//! The one way in for what a visitor pastes, drops or picks. `web/files.js` holds it until
//! a page takes it.

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::page;

pub const EVENT: &str = "loshu-brought";

#[wasm_bindgen(js_namespace = loshuFiles)]
extern "C" {
    /// Opens the browser's file chooser.
    pub fn choose();

    fn take() -> Option<Held>;

    #[wasm_bindgen(js_name = readSheet)]
    fn ask_sheet_worker(bytes: &[u8], done: JsValue);
}

#[wasm_bindgen]
extern "C" {
    type Held;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Held) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Held) -> Option<Vec<u8>>;
}

pub struct Brought {
    /// Empty for text that was pasted.
    pub name: String,
    /// `None` for a file that is too large, or can't be read.
    pub bytes: Option<Vec<u8>>,
}

/// Passes on what is waiting now, and whatever comes later.
pub fn listen(on_brought: Callback<Brought>) -> EventListener {
    let pass_on = move || {
        take()
            .into_iter()
            .for_each(|held| on_brought.emit(Brought { name: held.name(), bytes: held.bytes() }))
    };
    pass_on();
    page::on_window(EVENT, pass_on)
}

/// The answer is that of `crates/sheet-worker`, or empty if the worker failed.
pub fn read_sheet(bytes: &[u8], on_answer: Callback<String>) {
    ask_sheet_worker(bytes, Closure::once_into_js(move |answer: String| on_answer.emit(answer)));
}
