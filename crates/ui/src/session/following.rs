//! A session whose chance the player enters: the move that waits, and how it is then made.

use tinygames_core::{Game, GivenError};

use super::{Change, Outcome, Roles, Session};
use crate::{Move, Screen, motion::Millis};

impl<S: Screen> Session<S> {
    /// The move whose chance the player is to enter, and whether they can take it back and choose another.
    pub fn waiting(&self) -> Option<(Move<S>, bool)> {
        let entry = S::ENTRY.filter(|_| self.roles != Roles::Seeded && !self.is_over())?;
        let of_course = entry.move_of_course(&self.view);
        // The coach's moves stand when the player goes back to mend what came of one.
        let coachs = self.next_move().filter(|_| self.roles == Roles::CoachMoves);
        let mv = self.waiting.or(of_course).or(coachs)?;
        Some((mv, of_course != Some(mv) && self.roles != Roles::CoachMoves))
    }

    /// The move that was undone last, if it would wait for its chance.
    fn next_move(&self) -> Option<Move<S>> {
        self.history.line().get(self.history.moves().len()).copied().filter(|&mv| self.meets_chance(mv))
    }

    /// Asks again for the chance of the move that was undone last, if it has any.
    pub fn ask_again(&mut self) {
        self.waiting = self.next_move();
    }

    /// The place and the value of each slot that has been filled for the move that waits.
    pub fn entered(&self) -> &[(usize, u64)] {
        &self.entered
    }

    /// Takes note of those slots.
    pub fn set_entered(&mut self, entered: Vec<(usize, u64)>) {
        self.entered = entered;
    }

    /// Makes a move with the chance that the player has given. If that is refused it is kept as the history's
    /// obstacle, and the move still waits.
    pub fn enter(
        &mut self,
        mv: Move<S>,
        chance: <S::Game as Game>::Chance,
        now: Millis,
    ) -> Result<Outcome, GivenError<S::Game>> {
        let events = self
            .history
            .enter(mv, Some(chance.clone()))
            .inspect_err(|_| self.history.keep_refused(mv, chance))?;
        self.cancel_waiting();
        Ok(Outcome::of(Change::Move, self.show(mv, &events, now)))
    }
}
