//! The getting of one game's review: from storage, or else from the coach, after which it is stored.

use tinygames_core::Game;
use tinygames_text::Message;

use super::{
    context::Context,
    event::Event,
    request::Request,
    route::Viewed,
    storage::{Job, Stored},
};
use crate::protocol::{Answer, Question, Report, Rivals, Ticket};

#[derive(Debug)]
pub struct ReviewRequest {
    record: String,
    rivals: Rivals,
    /// Whether the moves are the player's. Nothing is stored of anyone else's.
    pub is_own: bool,
    recall: Ticket,
    /// There is none until storage has answered.
    request: Option<Request>,
}

impl ReviewRequest {
    /// Starts by looking for a stored one. Whatever goes wrong with that, the review is simply worked out.
    pub fn start<G: Game>(Viewed { record, rivals, is_own, .. }: Viewed, cx: &mut Context) -> Self {
        Self {
            recall: cx.store(Job::RecallReview(G::SLUG, record.clone())),
            record,
            rivals,
            is_own,
            request: None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.request.as_ref().is_none_or(Request::is_waiting)
    }

    /// How many percent are done, until they all are.
    pub fn progress(&self) -> Option<u8> {
        self.is_waiting().then(|| self.request.as_ref().and_then(Request::progress).unwrap_or(0))
    }

    /// Any report that this event brings, whole or so far, or else the notice that says why there will be none.
    pub fn on_event(&mut self, event: &Event, cx: &mut Context) -> Option<Result<Report, Message>> {
        if let Some(Stored::Review(stored, is_own)) = event.stored(self.recall) {
            self.is_own |= is_own;
            let question = Question::<()>::Review { record: self.record.clone(), stored: stored.clone() };
            self.request = Some(Request::ask(&question, &self.rivals, cx));
        }
        match self.request.as_mut()?.on_event(event, cx)? {
            Ok(Answer::Review(mut report)) => {
                if report.progress.is_none() && self.is_own {
                    cx.store(Job::StoreReview(report.take_stored(self.record.clone())));
                }
                Some(Ok(*report))
            }
            other => other.err().map(Err),
        }
    }
}
