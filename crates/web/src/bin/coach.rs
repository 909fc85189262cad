//! The module that the coach's worker loads.

use tinygames_coach::with_coached_game;
use wasm_bindgen::prelude::*;

/// Makes this worker the coach of a game.
#[wasm_bindgen]
pub fn start(game: &str) {
    with_coached_game!(game, G => tinygames_web::run_coach::<G>()).unwrap_throw();
}

fn main() {}
