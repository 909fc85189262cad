//! The page of 2048.

// In a browser, the runtime that Rust puts round `main` would only add to the download.
#![cfg_attr(target_family = "wasm", no_main)]

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen(start))]
fn main() {
    tinygames_web::run_page::<tinygames_core::Twenty48>();
}
