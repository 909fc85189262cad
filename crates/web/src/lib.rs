//! The browser shell that every game shares: canvas, page, input, sound and settings.

mod address;
mod audio;
mod canvas;
mod dialogs;
pub mod dom;
pub mod keeping;
mod loader;
mod mirror;
mod page;
mod pen;
mod settings;
mod worker;

pub use settings::KEY as SETTINGS_KEY;
use tinygames_ui::screens::OnScreen;

/// Smaller to download than the standard allocator. A frame makes hundreds of short strings, so it must be quick too.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Turns the page into this game.
pub fn run<G: OnScreen>() {
    page::start::<G::Screen>();
}
