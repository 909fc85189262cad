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

    /// Whether the browser has offered to install the site.
    #[wasm_bindgen(js_name = canInstall)]
    pub fn can_install() -> bool;

    /// Has it put that offer to the player.
    pub fn install();
}
