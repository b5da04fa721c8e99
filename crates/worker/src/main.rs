//! The module that `web/worker.js` loads.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn respond(request: &[u8]) -> Vec<u8> {
    loshu_engine::respond(request)
}

#[wasm_bindgen]
pub fn measure(task: &str, input: &str) -> Vec<u8> {
    loshu_engine::measure(task, input)
}

fn main() {}
