//! Keeps the player's own game as it is played.

use tinygames_core::History;
use tinygames_ui::{Change, Screen, Session};

use super::Page;
use crate::{address::Setup, dialogs};

impl<S: Screen> Page<S> {
    /// Saves what an input did to the player's own game. `report` calls it.
    pub(super) fn keep(&mut self, change: Change) {
        if change == Change::Undo {
            self.mark_assisted();
        }
    }

    /// Notes that the player had help in this game, which is then ranked apart.
    pub(super) fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Sets the player's game aside, and plays on from `history` as an assisted game.
    pub(super) fn adopt(&mut self, history: History<S::Game>) {
        dialogs::close();
        self.setup = Setup { options: history.options(), seed: Some(history.seed()) };
        self.setup.to_address();
        self.session = Session::new(history, "");
        self.mark_assisted();
        self.introduce();
    }
}
