//! The player's game when it is followed: what is being entered, and how an entry is changed in place.

use tinygames_core::{Game, GivenError};
use tinygames_saves::Edit;
use tinygames_ui::{Move, Outcome, Screen};

use super::OwnGame;
use crate::kit::{
    context::Context,
    event::{Change, Event},
};

impl<S: Screen> OwnGame<S> {
    /// Saves the slots that have been filled so far.
    pub(crate) fn note_entered(&mut self, entered: Vec<(usize, u64)>, cx: &mut Context) {
        self.session.set_entered(entered);
        self.save(Edit::Draft, cx);
    }

    /// Empties the last of them. False if there is none.
    pub(super) fn take_back_entered(&mut self, cx: &mut Context) -> bool {
        let Some((_, earlier)) = self.session.entered().split_last() else { return false };
        self.note_entered(earlier.to_vec(), cx);
        cx.raise(Event::Game(Change::Stepped));
        true
    }

    /// Whether a move waits for its chance that the player can take back.
    pub(crate) fn can_cancel(&self) -> bool {
        self.waiting_move().is_some_and(|(_, can_cancel)| can_cancel)
    }

    /// Forgets that move. False if there is none.
    pub(crate) fn cancel_waiting_move(&mut self, cx: &mut Context) -> bool {
        let can_cancel = self.can_cancel();
        if can_cancel {
            self.session.cancel_waiting();
            self.stepped(Edit::Draft, cx);
        }
        can_cancel
    }

    /// Makes a move with its chance. One that is refused is kept, as the history's obstacle.
    pub(crate) fn enter(
        &mut self,
        (mv, chance): (Move<S>, <S::Game as Game>::Chance),
        change: Change,
        cx: &mut Context,
    ) -> Result<Outcome, GivenError<S::Game>> {
        let mut entered = Ok(());
        let outcome = self.edit(change, cx, |session, cx| {
            session.enter(mv, chance, cx.now).map_err(|error| entered = Err(error)).unwrap_or_default()
        });
        entered.map(|()| outcome).inspect_err(|_| self.save(Edit::Entry, cx))
    }

    /// Goes to the entry that starts at this place in a seat's line, to have it made anew.
    pub(crate) fn go_to_entry(&mut self, seat: usize, start: usize, cx: &mut Context) {
        self.catch_up(cx);
        match &mut self.seating {
            Some(seating) => {
                seating.table.go_back(seat, start);
                self.put_turn_on_board();
            }
            None => self.session.seek(start.min(self.history().moves().len())),
        }
        self.session.ask_again();
        self.stepped(Edit::Undo, cx);
    }

    /// Takes out the entry in hand, and plays the later ones again.
    pub(crate) fn remove_entry(&mut self, cx: &mut Context) {
        self.session.jump(|history| history.remove_entry());
        self.stepped(Edit::Entry, cx);
        self.catch_up(cx);
    }

    /// Whether any seat has entries that are kept, and not in play.
    pub(crate) fn has_kept_entries(&self) -> bool {
        let seats = self.seating.iter().flat_map(|seating| seating.table.seats());
        self.is_followed()
            && seats.map(|seat| &seat.history).chain([self.history()]).any(|line| line.has_undone())
    }

    /// Whether the next move to be made is one of those, and can be made.
    pub(crate) fn can_catch_up(&self) -> bool {
        let seat = self.seating.as_ref().map(|seating| &seating.table.seats()[seating.table.turn()]);
        self.has_kept_entries()
            && seat.map_or(self.history(), |seat| &seat.history).clone().step_on().is_some()
    }

    /// Plays them again, up to any that cannot be played. False if that is the first.
    pub(crate) fn catch_up(&mut self, cx: &mut Context) -> bool {
        if !self.can_catch_up() {
            return false;
        }
        match &mut self.seating {
            Some(seating) => {
                seating.table.catch_up();
                self.put_turn_on_board();
            }
            None => self.session.jump(|history| history.catch_up()),
        }
        self.session.ask_again();
        self.stepped(Edit::Move, cx);
        true
    }

    fn put_turn_on_board(&mut self) {
        let turn = self.seating.as_ref().map(|seating| seating.table.turn());
        turn.into_iter().for_each(|turn| self.put_on_board(turn, ""));
    }

    fn stepped(&mut self, edit: Edit, cx: &mut Context) {
        self.save(edit, cx);
        cx.raise(Event::Game(Change::Stepped));
    }
}
