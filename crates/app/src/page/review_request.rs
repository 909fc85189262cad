//! The getting of one game's review, from storage or from the coach, a slice at a time.

use tinygames_saves::Puzzle;

use super::{
    context::Context,
    effect::{CoachingJob, Effect},
};
use crate::protocol::{Answer, Question, Report, Ticket};

#[derive(Debug)]
pub(super) struct ReviewRequest {
    record: String,
    /// The next slice of work, until the review is whole.
    awaited: Option<Ticket>,
    /// How many percent are done.
    pub progress: u8,
}

impl ReviewRequest {
    /// Starts by looking for a stored one. Whatever goes wrong with that, the review is simply worked out.
    pub fn start<V>(record: String, context: &mut Context<V>) -> Self {
        let ticket = context.ticket();
        context.emit(Effect::store(CoachingJob::Recall(ticket, record.clone())));
        Self { record, awaited: Some(ticket), progress: 0 }
    }

    pub fn is_working(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    pub fn recalled<V>(&mut self, ticket: Ticket, stored: Option<String>, context: &mut Context<V>) {
        if self.awaits(ticket) {
            self.awaited = Some(context.ask(Question::Review { record: self.record.clone(), stored }));
        }
    }

    /// Takes the awaited answer, and gives any report in it. A whole one is stored, with the puzzles made of it.
    pub fn answered<V>(
        &mut self,
        answer: Answer,
        puzzles: impl FnOnce(&mut Report) -> Vec<Puzzle>,
        context: &mut Context<V>,
    ) -> Option<Report> {
        let (progress, mut report) = match answer {
            Answer::Working(percent) => (Some(percent), None),
            Answer::Review(report) => (report.progress, Some(*report)),
            _ => return None,
        };
        self.progress = progress.unwrap_or(100);
        self.awaited = progress.map(|_| context.ask(Question::More));
        if let Some(report) = report.as_mut().filter(|_| progress.is_none()) {
            let job = CoachingJob::Remember(report.take_stored(self.record.clone()), puzzles(report));
            context.emit(Effect::store(job));
        }
        report
    }
}
