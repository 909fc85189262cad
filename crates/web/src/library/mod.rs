//! The library's dialog, on a game's page or on any other.

mod files;
mod hub;
mod services;
mod shell;
mod stored;

pub use hub::fill_hub;
use js_sys::Function;
use shell::Shell;
use tinygames_app::library::{
    Command,
    protocol::{LibraryTask, Request, Tab},
};

use crate::failure;

/// Readies the module.
pub fn start() {
    if services::site().own_game.is_none() {
        failure::watch(|| false);
    }
}

/// Runs the request of a game's page, which is told of what comes of it.
pub fn attend(request: &[u8], tell: Function) {
    if let Ok(request) = postcard::from_bytes(request) {
        Shell::serve(Command::Attend(request), Some(tell));
    }
}

/// Opens the dialog on the tab with this name, on a page that has no game.
pub fn show(tab: &str) {
    let task = LibraryTask::Show(Tab::ALL.into_iter().find(|each| each.name() == tab).unwrap_or_default());
    Shell::serve(Command::Attend(Request { task, current: String::new(), held: Vec::new() }), None);
}
