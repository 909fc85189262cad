//! What a page loads, through `www/loader.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tinygamesLoader)]
extern "C" {
    /// Gives a worker that runs the coach of a game, and has that game's weights.
    pub fn worker(game: &str) -> Promise;

    /// The compiled messages of the page's language.
    pub fn messages() -> String;

    /// The site's address, which ends with a slash.
    pub fn site() -> String;

    /// The browser's offer to install the site, if it has made one.
    #[wasm_bindgen(js_name = installOffer)]
    pub fn install_offer() -> JsValue;
}
