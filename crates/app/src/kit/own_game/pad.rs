//! The player's game when it is a pad. The board has the card of the player whose turn it is, for any dice to be entered on.

use tinygames_core::{History, pad::Pad};
use tinygames_saves::{Edit, Origin};
use tinygames_text::{Message, Roster, pad};
use tinygames_ui::{Screen, Session};

use super::OwnGame;
use crate::kit::{
    context::Context,
    event::{Change, Event},
};

/// A pad is of one game, and a page may be of any, so its board passes between them as a record.
fn board<S: Screen>(pad: &Pad) -> Option<History<S::Game>> {
    History::from_record(&pad.board().record()).ok()
}

impl<S: Screen> OwnGame<S> {
    pub(crate) fn pad(&self) -> Option<&Pad> {
        self.details().pad.as_ref().filter(|_| Pad::is_for::<S::Game>())
    }

    /// Sets the game aside for a pad that is not stored yet.
    pub(crate) fn start_pad(&mut self, pad: Pad, cx: &mut Context) {
        if let Some(history) = board::<S>(&pad) {
            self.start(history, Origin::Pad, cx);
            self.put_pad(pad, cx);
        }
    }

    /// Changes the pad, if there is one, and saves what came of that.
    pub(crate) fn change_pad(&mut self, cx: &mut Context, change: impl FnOnce(&mut Pad)) {
        let Some(mut pad) = self.pad().cloned() else { return };
        change(&mut pad);
        if self.pad() != Some(&pad) {
            self.put_pad(pad, cx);
        }
    }

    fn put_pad(&mut self, pad: Pad, cx: &mut Context) {
        let Some(history) = board::<S>(&pad) else { return };
        self.session = Session::with_roles(history, "", self.roles());
        self.autosave.set_pad(pad);
        self.save(Edit::Entry, cx);
        cx.raise(Event::Game(Change::Stepped));
    }

    /// Writes the turn on the board in its player's column, if it has ended. False if there is none such.
    pub(super) fn finish_turn_on_pad(&mut self, cx: &mut Context) -> bool {
        let Some(Ok(board)) = self.pad().map(|_| History::from_record(&self.history().record())) else {
            return false;
        };
        self.change_pad(cx, |pad| pad.take_turn(&board));
        self.pad().is_some_and(|pad| pad.rolling().is_none())
    }

    /// What to do next, while the cards are on show.
    pub(super) fn pad_prompt(&self) -> Option<Message> {
        let pad = self.pad().filter(|pad| pad.rolling().is_none())?;
        let verdict = Roster::own(pad.standings()).verdict();
        Some(if pad.written() > pad.columns().len() { verdict } else { pad::prompt(verdict) })
    }
}
