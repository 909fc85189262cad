//! Real coaches, on a clock that keeps their searches short.

use std::{any::Any, cell::Cell, sync::Mutex};

use tinygames_app::{
    protocol::{Answer, Question},
    worker::{CoachWorker, SLICE},
};
use tinygames_core::{History, Options, Seed};

use super::Tested;

/// A slice of time passes at every look, so each question gets the least work that it can.
pub fn hurried() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + SLICE)
}

/// Workers pass from one tab to the next, because a new one may have a whole game to solve.
static IDLE: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());

/// A worker with no solving left to do, so that its answers do not depend on which tests had it before.
fn solved<G: Tested>() -> CoachWorker<G> {
    let view = History::<G>::new(Options::default(), Seed::new(7).unwrap()).view();
    let mut worker = CoachWorker::new(hurried);
    while let Answer::Working(_) = worker.answer(Question::Move { view: view.clone(), millis: 1 }) {}
    worker
}

/// A tab's worker, taken at its first question.
pub struct Worker<G: Tested>(Option<Box<CoachWorker<G>>>);

impl<G: Tested> Worker<G> {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn answer(&mut self, question: Question<G::View>) -> Answer {
        let worker = self.0.get_or_insert_with(|| {
            let mut idle = IDLE.lock().unwrap();
            match idle.iter().position(|worker| worker.is::<CoachWorker<G>>()) {
                Some(place) => idle.remove(place).downcast().unwrap(),
                None => Box::new(solved()),
            }
        });
        worker.answer(question)
    }
}

impl<G: Tested> Drop for Worker<G> {
    fn drop(&mut self) {
        if let Some(worker) = self.0.take() {
            IDLE.lock().unwrap().push(worker);
        }
    }
}
