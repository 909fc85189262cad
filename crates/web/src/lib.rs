//! The browser's side of the app: it turns events into commands, and carries out effects. It decides nothing.

mod audio;
mod cached_context;
mod canvas;
mod coach_worker;
mod database;
mod device;
mod dom;
mod failure;
mod files;
mod language;
mod loader;
mod locale;
mod overlay;
mod panels;
mod services;
mod shell;
mod tab_history;
mod taps;
mod theme;
mod wake_lock;

pub use coach_worker::run_coach;
pub use shell::{show_your_games, start_game, start_without_game};

/// The whole of a game's module. Each game has its own, since most of the application is compiled anew for each.
#[macro_export]
macro_rules! pages {
    ($game:ty) => {
        use wasm_bindgen::prelude::wasm_bindgen;

        /// Starts the game, if the page names one, or else what a page without a game offers.
        #[wasm_bindgen]
        pub fn start(game: Option<String>) {
            match game {
                Some(_) => $crate::start_game::<$game>(),
                None => $crate::start_without_game(),
            }
        }

        /// Opens Your games on the tab with this name.
        #[wasm_bindgen]
        pub fn show(tab: &str) {
            $crate::show_your_games(tab);
        }

        fn main() {}
    };
}
