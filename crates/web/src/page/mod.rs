//! A game's page.

mod effects;
mod events;
mod shell;

use shell::Shell;
use tinygames_app::page::News;
use tinygames_ui::screens::OnScreen;

use crate::{failure, tab_history};

/// Turns the page into this game.
pub fn run_page<G: OnScreen>() {
    let handle = Shell::<G::Screen>::mount();
    failure::watch(move || handle.is_stuck());
    events::listen(handle);
    let note = tab_history::entry().map(|entry| entry.1).unwrap_or_default();
    handle.with(&mut |shell| shell.hear(News::Loaded(tab_history::address(), note.clone())));
}
