//! The dialog of stored games, which any page loads on first use.
//!
//! Its exports are here, since those of the crate's library would be in every page too.

use js_sys::Function;
use tinygames_web::library;
use wasm_bindgen::prelude::*;

/// For a game's page: runs its request, and calls `tell` with each report.
#[wasm_bindgen]
pub fn attend(request: &[u8], tell: Function) {
    library::attend(request, tell);
}

/// For the hub and the guides: opens the dialog on the tab with this name.
#[wasm_bindgen]
pub fn show(tab: &str) {
    library::show(tab);
}

fn main() {
    library::start();
}
