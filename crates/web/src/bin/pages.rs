//! The module that every page loads.

use tinygames_core::with_game;
use wasm_bindgen::prelude::*;

/// Starts the game that the page names, or else what a page without a game offers.
#[wasm_bindgen]
pub fn start(game: Option<String>) {
    tinygames_web::install();
    match game {
        Some(slug) => with_game!(slug.as_str(), G => tinygames_web::run_page::<G>()).unwrap_throw(),
        None => tinygames_web::library::fill_hub(),
    }
}

/// Opens Your games on the tab with this name, on a page without a game.
#[wasm_bindgen]
pub fn show(tab: &str) {
    tinygames_web::library::show(tab);
}

fn main() {}
