//! Real coaches, on a clock that keeps their searches short.

use std::{any::Any, cell::Cell, sync::Mutex};

use serde::Serialize;
use tinygames_app::{
    protocol::{Answer, Asked, Question, Rivals},
    worker::{CoachWorker, SLICE},
};
use tinygames_core::{History, Options, Seed, table::Level};

use super::Tested;

/// A slice of time passes at every look, so each question gets the least work that it can.
pub fn hurried() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + SLICE)
}

/// Coaches pass from one tab to the next, because a new one may have a whole game to solve.
static IDLE: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());

/// A worker with no solving left to do, so that its answers do not depend on which tests had its coach before.
fn solved<G: Tested>() -> CoachWorker<G> {
    let idle = {
        let mut idle = IDLE.lock().unwrap();
        idle.iter().position(|coach| coach.is::<G::Coach>()).map(|place| idle.remove(place))
    };
    let mut worker =
        CoachWorker::new(idle.map(|coach| *coach.downcast().unwrap()).unwrap_or_default(), hurried);
    let view = History::<G>::new(Options::default(), Seed::new(7).unwrap()).view();
    while let Answer::Working(_) =
        worker.answer(&asked(Question::Opponent { view: &view, level: Level::Easy }))
    {}
    worker
}

/// A question about a game that has no other seats.
pub fn asked(question: Question<impl Serialize>) -> Asked {
    Asked::new(&question, &Rivals::default())
}

/// A tab's worker, taken at its first question.
pub struct Worker<G: Tested>(Option<CoachWorker<G>>);

impl<G: Tested> Worker<G> {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn answer(&mut self, asked: &Asked) -> Answer {
        self.0.get_or_insert_with(solved).answer(asked)
    }
}

impl<G: Tested> Drop for Worker<G> {
    fn drop(&mut self) {
        if let Some(worker) = self.0.take() {
            IDLE.lock().unwrap().push(Box::new(worker.coach));
        }
    }
}
