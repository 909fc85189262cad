//! Works out again the accuracies of the first release, whose formula had another scale.

use tinygames_saves::Save;

use super::{
    command::Effect,
    protocol::Tab,
    state::{LibraryDialog, View},
};
use crate::protocol::{Answer, Question, Ticket};

/// One game at a time is reviewed, for as long as its figures are on show.
#[derive(Debug, Default)]
pub(super) struct Rework {
    /// The last question asked.
    ticket: Ticket,
    /// The slug and the record of the game that it is about, until that is done.
    game: Option<(String, String)>,
    /// Whether the coach has failed since the dialog was opened.
    pub has_failed: bool,
}

impl Rework {
    fn ask(&mut self, slug: String, question: Question<()>) -> Effect {
        self.ticket += 1;
        Effect::Ask(slug, self.ticket, question)
    }
}

impl LibraryDialog {
    /// The games on show whose accuracy has yet to be worked out again, the last played first.
    pub(super) fn outdated(&self) -> Vec<&Save> {
        let mut saves = self.library.of_game(&self.place.game);
        saves.retain(|save| self.reviews.is_outdated(save));
        saves
    }

    /// Starts on the next such game if none is in hand, and drops one that is no longer on show.
    pub(super) fn keep_reworking(&mut self) -> Option<Effect> {
        let is_wanted =
            matches!(self.view, View::Tab(Tab::Games | Tab::Statistics)) && !self.rework.has_failed;
        self.rework.game.take_if(|(slug, _)| !is_wanted || *slug != self.place.game);
        if !is_wanted || self.rework.game.is_some() {
            return None;
        }
        let (slug, record) = (self.place.game.clone(), self.outdated().first()?.played()?);
        self.rework.game = Some((slug.clone(), record.clone()));
        Some(self.rework.ask(slug, Question::Review { record, stored: None }))
    }

    pub(super) fn reworked(&mut self, ticket: Ticket, answer: Answer) -> Option<Effect> {
        let (slug, record) = self.rework.game.clone().filter(|_| ticket == self.rework.ticket)?;
        match answer {
            Answer::Review(mut report) if report.progress.is_none() => {
                let review = report.take_stored(record);
                self.reviews.learn(&review);
                self.rework.game = None;
                Some(Effect::Remember(review))
            }
            Answer::Review(_) | Answer::Working(_) => Some(self.rework.ask(slug, Question::More)),
            _ => {
                self.rework.has_failed = true;
                None
            }
        }
    }
}
