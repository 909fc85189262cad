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

/// Turns the page into this game.
pub fn run<G: OnScreen>() {
    page::start::<G::Screen>();
}
