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
