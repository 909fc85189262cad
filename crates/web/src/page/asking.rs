//! Starts the coach's worker on first use, and routes its answers.

use tinygames_core::Game;
use tinygames_ui::{Outcome, Screen};
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::Page;
use crate::{
    dom, loader,
    worker::{Reply, Request},
};

/// What to do with an answer.
type Then<S> = fn(&mut Page<S>, &Reply);

/// What a question is about. Each has at most one open, and a new one replaces the old.
#[derive(Clone, Copy)]
pub enum Topic {
    /// The position on the stage.
    Position,
    /// The review of a whole game.
    Review,
}

/// The worker, and the questions that still want an answer.
pub struct Asking<S: Screen> {
    worker: Option<Worker>,
    is_loading: bool,
    asked: u32,
    open: [Option<(u32, Request, Then<S>)>; 2],
}

impl<S: Screen> Asking<S> {
    pub fn new() -> Self {
        Self { worker: None, is_loading: false, asked: 0, open: [None, None] }
    }

    /// Drops the answer when it comes.
    pub fn forget(&mut self, topic: Topic) {
        self.open[topic as usize] = None;
    }

    pub fn is_open(&self, topic: Topic) -> bool {
        self.open[topic as usize].is_some()
    }
}

/// Shows how far the coach has got, or hides the bar.
pub fn show_progress(share: Option<f64>) {
    dom::show("progress", share.is_some());
    dom::set(&dom::get("progress"), "value", &((share.unwrap_or(0.0) * 100.0) as u32).to_string());
}

impl<S: Screen> Page<S> {
    pub(super) fn ask(&mut self, topic: Topic, request: Request, then: Then<S>) {
        self.asking.asked += 1;
        let request = request.with("id", self.asking.asked);
        if let Some(worker) = &self.asking.worker {
            let _ = worker.post_message(&request.0);
        } else if !std::mem::replace(&mut self.asking.is_loading, true) {
            let name = format!("coach-{}", S::Game::SLUG);
            loader::worker(&name).then(&self.later(Self::connect), &self.later(Self::disconnect));
        }
        self.asking.open[topic as usize] = Some((self.asking.asked, request, then));
    }

    fn connect(&mut self, worker: JsValue) {
        let worker: Worker = worker.unchecked_into();
        worker.set_onmessage(Some(&self.later(Self::receive)));
        worker.set_onerror(Some(&self.later(Self::disconnect)));
        for (_, request, _) in self.asking.open.iter().flatten() {
            let _ = worker.post_message(&request.0);
        }
        self.asking.worker = Some(worker);
    }

    /// The next question starts a fresh worker.
    fn disconnect(&mut self, error: JsValue) {
        if let Some(worker) = self.asking.worker.take() {
            worker.terminate();
        }
        self.asking.is_loading = false;
        self.give_up(&Reply(error).text("message").unwrap_or_default());
    }

    fn receive(&mut self, event: JsValue) {
        let reply = Reply(Reply(event).field("data"));
        let id = reply.number("id");
        let wanted = |open: &mut (u32, Request, Then<S>)| id == Some(open.0.into());
        let Some((_, request, then)) = self.asking.open.iter_mut().find_map(|open| open.take_if(wanted))
        else {
            return;
        };
        if let Some(error) = reply.text("error") {
            return self.give_up(&error);
        }
        let progress = reply.number("progress");
        if self.viewer.is_none() {
            show_progress(progress);
            if progress.is_some() {
                return self.ask(Topic::Position, request, then);
            }
        }
        then(self, &reply);
    }

    fn give_up(&mut self, cause: &str) {
        self.cancel_review();
        self.stop_watching();
        self.respond(&Outcome::refusal(&format!("the coach could not answer: {cause}")));
    }
}
