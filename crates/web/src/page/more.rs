//! Loads the second part of a page's module, at the first input that needs it.

use tinygames_app::page::{Input, News};
use tinygames_core::Game;
use tinygames_ui::{Screen, first_use::on_first_use};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::shell::{More, Shell};
use crate::{language, loader, locale};

impl<S: Screen> Shell<S> {
    /// Gives the input back if it can be carried out now. Play never waits, however slow the network.
    pub(super) fn unless_held_back(&mut self, input: Input) -> Option<Input> {
        match &mut self.more {
            More::Present => return Some(input),
            _ if self.app.is_basic(&input) => return Some(input),
            More::Loading(waiting) => waiting.push(input),
            More::Absent => {
                self.more = More::Loading(vec![input]);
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
        if is_loaded {
            locale::install(&format!("{}-more", S::Game::SLUG));
            on_first_use(|| self.app.set_languages(language::languages()));
        }
        let next = if is_loaded { More::Present } else { More::Absent };
        let More::Loading(waiting) = std::mem::replace(&mut self.more, next) else { return };
        // The player asked for neither the extras nor the tidying.
        let is_unasked = |input: &Input| matches!(input, Input::News(News::Timer(_)));
        // An attempt that the page began may have been failing before the player asked, so they get another.
        let tries_again = waiting.first().is_some_and(is_unasked);
        for input in waiting {
            match input {
                _ if !is_loaded && is_unasked(&input) => {}
                _ if is_loaded || tries_again => self.dispatch(input),
                _ => self.hear(News::PartNotLoaded),
            }
        }
    }
}
