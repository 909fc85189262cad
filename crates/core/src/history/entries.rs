//! A game that is played elsewhere, whose *entries* can be changed in place. An entry is one turn, with its chance.
//!
//! To change an entry, go back to it and [enter](History::enter) it anew. The later ones stay in the line as undone
//! moves, and [`History::catch_up`] plays them again as far as the rules then allow.

use super::{CHECKPOINT_EVERY, History, chance_of};
use crate::{Chance, ChanceError, Game, GivenError, record::Step};

impl<G: Game> History<G> {
    /// The place in the line at which each entry starts, undone ones too.
    pub fn entries(&self) -> impl Iterator<Item = usize> {
        (0..self.line.len()).filter(|&place| place == 0 || G::begins_turn(self.line[place]))
    }

    /// The number from 0 of the entry that is being made, or is next.
    pub fn entry(&self) -> usize {
        let begun = self.entries().take_while(|&start| start < self.played).count();
        begun.saturating_sub(self.game.is_mid_turn().into())
    }

    /// Makes a move in place of what is left of this entry, and keeps the later entries. On an error nothing has changed.
    pub fn enter(&mut self, mv: G::Move, chance: Option<G::Chance>) -> Result<Vec<G::Event>, GivenError<G>> {
        let later = self.later_entries().to_vec();
        let events = self.play_given(mv, chance)?;
        self.keep(&later);
        self.look_back();
        Ok(events)
    }

    /// As [`History::enter`], for an entry that the rules have refused. It waits as the [obstacle](History::obstacle),
    /// since the slip may be in an earlier one.
    pub fn keep_refused(&mut self, mv: G::Move, chance: G::Chance) {
        let step = Step { mv, chance: chance.pack() + 1 };
        if chance_of::<G>(step) == Some(chance) {
            let later = [&[step], self.later_entries()].concat();
            self.forget_undone();
            self.keep(&later);
        }
    }

    /// Takes out the entry that is being made, or is next, and keeps the later ones.
    pub fn remove_entry(&mut self) {
        let (later, start) = (self.later_entries().to_vec(), self.entries().nth(self.entry()));
        self.seek(start.unwrap_or(self.played));
        self.forget_undone();
        self.keep(&later);
    }

    /// [`History::undo`], for a game whose entries are read [in hindsight](Chance::in_hindsight).
    pub fn step_back(&mut self) {
        self.undo();
        self.look_back();
    }

    /// The same for [`History::redo_with_events`].
    pub fn step_on(&mut self) -> Option<(G::Move, Vec<G::Event>)> {
        self.redo_with_events().inspect(|_| self.look_back())
    }

    /// Plays the kept entries again, up to the first that cannot be played.
    pub fn catch_up(&mut self) {
        while self.step_on().is_some() {}
    }

    /// Why the next move of the line cannot be made, if it cannot. One that only waits for a turn to end is no obstacle.
    pub fn obstacle(&self) -> Option<GivenError<G>> {
        let step = *self.steps.get(self.played).filter(|step| !self.waits_for_turn(step.mv))?;
        let mut game = self.game.clone();
        match chance_of::<G>(step) {
            Some(chance) => game.play_given(step.mv, &chance).err(),
            None => game.play_quietly(step.mv).err().map(ChanceError::Refused),
        }
    }

    fn waits_for_turn(&self, mv: G::Move) -> bool {
        self.game.is_mid_turn() && G::begins_turn(mv)
    }

    /// The undone steps that follow the entry which is being made, or is next.
    fn later_entries(&self) -> &[Step<G::Move>] {
        let start = self.entries().nth(self.entry() + 1);
        &self.steps[start.unwrap_or(self.steps.len()).max(self.played)..]
    }

    /// Reads the chance of the last two moves in view of what now follows each.
    fn look_back(&mut self) {
        for place in self.played.saturating_sub(2)..self.played {
            let Some(given) = self.given(place) else { continue };
            let chance =
                given.in_hindsight(self.line[place], self.moves().get(place + 1).copied()).pack() + 1;
            if std::mem::replace(&mut self.steps[place].chance, chance) != chance {
                self.checkpoints.truncate(place / CHECKPOINT_EVERY + 1);
                self.seek(self.played);
            }
        }
    }
}
