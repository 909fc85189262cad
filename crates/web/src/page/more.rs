//! The part of a page's module that loads on first use, and the commands that wait for it.

use tinygames_app::page::{Command, News};
use tinygames_core::Game;
use tinygames_ui::Screen;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::shell::Shell;
use crate::loader;

pub enum More {
    Absent,
    Loading(Vec<Command>),
    Present,
}

impl<S: Screen> Shell<S> {
    /// Gives the command back if it can be carried out now. Play never waits, however slow the network.
    pub(super) fn unless_held_back(&mut self, command: Command) -> Option<Command> {
        match &mut self.more {
            More::Present => return Some(command),
            _ if self.app.is_basic(&command) => return Some(command),
            More::Loading(waiting) => waiting.push(command),
            More::Absent => {
                self.more = More::Loading(vec![command]);
                let handle = self.handle;
                spawn_local(async move {
                    let is_loaded = JsFuture::from(loader::load_more(S::Game::SLUG)).await.is_ok();
                    handle.with(&mut |shell| shell.go_on(is_loaded));
                });
            }
        }
        None
    }

    fn go_on(&mut self, is_loaded: bool) {
        let next = if is_loaded { More::Present } else { More::Absent };
        let More::Loading(waiting) = std::mem::replace(&mut self.more, next) else { return };
        for command in waiting {
            match command {
                _ if is_loaded => self.dispatch(command),
                // Tidying can wait for another day, and the player did not ask for it.
                Command::Heard(News::Timer(_)) => {}
                _ => self.dispatch(Command::Heard(News::PartNotLoaded)),
            }
        }
    }
}
