//! How the player's game keeps up with what other tabs store.

use tinygames_core::Game;
use tinygames_saves::{Edit, OtherTabs, Start, current::Found};
use tinygames_text::page;
use tinygames_ui::Screen;

use super::OwnGame;
use crate::kit::{
    context::Context,
    event::{Change, Event},
    feature::Host,
    storage::{Job, Stored},
};

impl<S: Screen> OwnGame<S> {
    /// Whether the page can be seen.
    pub(crate) fn is_seen(&self) -> bool {
        !self.lookout.is_hidden
    }

    pub(super) fn keep_up(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::StorageChanged => self.lookout.is_behind = true,
            // A tab that was frozen has heard nothing.
            Event::Visible(is_visible) => {
                (self.lookout.is_hidden, self.lookout.is_behind) = (!is_visible, true)
            }
            _ => {}
        }
        if let Some(Stored::Found(found)) = self.lookout.search.on_event(event, cx) {
            self.learn(found, cx);
        }
        // A hidden tab waits until it is seen, or moves.
        let is_due = self.is_seen() || matches!(event, Event::Stored(_, Stored::Sent(..)));
        if is_due && self.is_open && self.lookout.is_behind && !self.lookout.search.is_waiting() {
            self.look(cx);
        }
    }

    pub(super) fn look(&mut self, cx: &mut Context) {
        let job = Job::Check(S::Game::SLUG, self.autosave.own(self.kept()));
        self.lookout.search.ask(self.held(), job, cx);
        (self.lookout.known_write, self.lookout.is_behind) = (self.details().versions.last(), false);
    }

    fn learn(&mut self, found: &Found, cx: &mut Context) {
        if found.damaged {
            cx.notify(page::save_damaged());
        }
        // An answer about a game that had no move yet holds, whatever has been played since.
        let known = self.lookout.known_write;
        if known.is_some() && known != self.details().versions.last() {
            return self.lookout.is_behind = true;
        }
        match self.autosave.learn(found.clone()) {
            OtherTabs::PlayedOn(save) => {
                if let Some(history) = Self::playable(&save) {
                    self.switch(history, Start::Stored(save), Some(found.clone()), cx);
                    cx.raise(Event::Game(Change::Stepped));
                }
            }
            OtherTabs::Parted => {
                cx.notify(page::played_in_another_tab());
                self.note_seats(Edit::Details);
            }
            OtherTabs::Practice => self.save(Edit::Details, cx),
            OtherTabs::Nothing => {}
        }
    }
}
