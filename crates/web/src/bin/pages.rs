//! The module that every page loads.

use tinygames_core::with_game;
use wasm_bindgen::prelude::*;

/// Starts the game that the page names, or else what a page without a game offers.
#[wasm_bindgen]
pub fn start(game: Option<String>) {
    match game {
        Some(slug) => with_game!(slug.as_str(), G => tinygames_web::start_game::<G>()).unwrap_throw(),
        None => tinygames_web::start_without_game(),
    }
}

/// Opens Your games on the tab with this name.
#[wasm_bindgen]
pub fn show(tab: &str) {
    tinygames_web::show_your_games(tab);
}

fn main() {}
