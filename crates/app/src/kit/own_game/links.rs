//! The player's game when it is a table whose turns travel by link.

use tinygames_core::table::Table;
use tinygames_saves::Edit;
use tinygames_ui::Screen;

use super::OwnGame;
use crate::kit::{
    context::Context,
    event::{Change, Event},
};

impl<S: Screen> OwnGame<S> {
    /// Its table, if several people take turns at it.
    pub(crate) fn shared_table(&self) -> Option<&Table<S::Game>> {
        self.seating
            .as_ref()
            .map(|seating| &seating.table)
            .filter(|table| !table.is_duel() && table.people().count() > 1)
    }

    /// Whether the turn is that of a person on another device.
    pub(crate) fn is_away(&self) -> bool {
        self.shared_table().zip(self.details().turn_here).is_some_and(|(table, here)| {
            !table.is_over()
                && table.peoples_turns() != here
                && table.seats()[table.turn()].player.level.is_none()
        })
    }

    /// Has this device play the turn that comes after so many of the people's, and no other.
    pub(crate) fn set_turn_here(&mut self, turn: usize, cx: &mut Context) {
        self.autosave.set_turn_here(turn);
        self.save(Edit::Details, cx);
        cx.raise(Event::Game(Change::Stepped));
    }

    /// Takes up a later copy of its table, with the turn that is next there.
    pub(crate) fn advance_table(&mut self, later: Table<S::Game>, cx: &mut Context) {
        let Some(mut table) = self.seating.take().map(|seating| seating.table) else { return };
        table.advance_to(later);
        self.autosave.set_turn_here(table.peoples_turns());
        self.take_seats(table, "");
        self.save(Edit::Entry, cx);
        cx.raise(Event::Game(Change::Stepped));
    }

    /// Whether Undo would stay within the turn that is played on this device.
    pub(super) fn is_last_move_own(&self) -> bool {
        let Some((mut table, here)) = self.shared_table().cloned().zip(self.details().turn_here) else {
            return true;
        };
        if let Some(place) = table.back_to_a_person() {
            table.seat_mut(place).history.undo();
        }
        table.peoples_turns() >= here
    }
}
