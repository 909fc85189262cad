//! The modules that load on first use, through `www/loader.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tinygamesLoader)]
extern "C" {
    /// Gives a module's exports.
    pub fn load(name: &str) -> Promise;

    /// Adds the part of a page's module that loads on first use.
    #[wasm_bindgen(js_name = loadMore)]
    pub fn load_more(name: &str) -> Promise;

    /// Gives a worker that runs a module.
    pub fn worker(name: &str) -> Promise;

    /// The compiled messages that were loaded with a module.
    pub fn messages(name: &str) -> String;

    /// The site's address, which ends with a slash.
    pub fn site() -> String;

    /// The browser's offer to install the site, if it has made one.
    #[wasm_bindgen(js_name = installOffer)]
    pub fn install_offer() -> JsValue;
}
