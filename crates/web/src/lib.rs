//! The browser's side of the app: it turns events into commands, and carries out effects. It decides nothing.

mod audio;
mod cached_context;
mod canvas;
mod coach_worker;
mod database;
mod device;
mod dom;
mod failure;
mod language;
pub mod library;
mod loader;
mod locale;
mod overlay;
mod page;
mod panels;
mod tab_history;
mod taps;
mod theme;
mod wake_lock;

pub use coach_worker::run_coach;
pub use locale::install;
pub use page::run_page;
