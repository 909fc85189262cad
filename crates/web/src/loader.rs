//! The modules that load on first use, through `www/loader.js`.

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise. Plain callbacks keep an async runtime out of the page.
    pub type Pending;

    #[wasm_bindgen(method)]
    pub fn then(this: &Pending, done: &Function, failed: &Function);

    /// Gives a module's exports.
    #[wasm_bindgen(js_namespace = tinygamesLoader)]
    pub fn load(name: &str) -> Pending;

    /// Gives a worker that runs a module.
    #[wasm_bindgen(js_namespace = tinygamesLoader)]
    pub fn worker(name: &str) -> Pending;
}
