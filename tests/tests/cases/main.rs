//! Worked examples and frozen games: quick, exact, and run both natively and in wasm.

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[cfg(not(target_arch = "wasm32"))]
use std::prelude::v1::test;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

mod chance;
mod chute;
mod codebreak;
mod given;
mod golden;
mod history;
mod options;
mod positions;
mod records;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod twenty48;
mod yahtzee;
