//! A reading of the stores that is made again as things change.

use tinygames_saves::Save;

use super::{
    context::Context,
    event::Event,
    storage::{Job, Stored},
};
use crate::protocol::Ticket;

/// Only the job that was asked for last is answered. One runs at a time, since each holds all that it has read, and
/// changes can come faster than the database answers.
#[derive(Debug, Default)]
pub struct Reading {
    under_way: Option<Ticket>,
    /// Whether the answer to that one is still of use.
    is_wanted: bool,
    /// The job that waits for it, with the copies that it must also see.
    next: Option<(Vec<Save>, Job)>,
}

impl Reading {
    /// As [`Context::store_beside`], in place of any earlier job.
    pub fn ask(&mut self, held: Vec<Save>, job: Job, cx: &mut Context) {
        (self.is_wanted, self.next) = (false, Some((held, job)));
        self.start_next(cx);
    }

    pub fn cancel(&mut self) {
        (self.is_wanted, self.next) = (false, None);
    }

    pub fn is_waiting(&self) -> bool {
        self.is_wanted || self.next.is_some()
    }

    /// The answer, if this event brings it. It must hear every event.
    pub fn on_event<'a>(&mut self, event: &'a Event, cx: &mut Context) -> Option<&'a Stored> {
        let stored = event.stored(self.under_way)?;
        self.under_way = None;
        let is_wanted = std::mem::take(&mut self.is_wanted);
        self.start_next(cx);
        is_wanted.then_some(stored)
    }

    fn start_next(&mut self, cx: &mut Context) {
        if let Some((held, job)) = self.next.take_if(|_| self.under_way.is_none()) {
            (self.under_way, self.is_wanted) = (Some(cx.store_beside(held, job)), true);
        }
    }
}
