//! A replay's review: asking for it, showing it as it fills in, and trying a decision again.

use tinygames_ui::{Change, Screen, Session, Via};
use wasm_bindgen::prelude::*;

use super::{
    Page,
    asking::{Topic, show_progress},
};
use crate::{
    dom,
    loader::{self, Pending},
    worker::{Reply, Request},
};

#[wasm_bindgen]
extern "C" {
    /// The part of the desk module that stores reviews.
    type Desk;

    #[wasm_bindgen(method, catch, js_name = recallReview)]
    fn recall(this: &Desk, record: &str) -> Result<Pending, JsValue>;

    #[wasm_bindgen(method, catch, js_name = rememberReview)]
    fn remember(this: &Desk, record: &str, accuracy: f64, data: &JsValue) -> Result<(), JsValue>;
}

fn show_buttons(can_start: bool, can_cancel: bool) {
    dom::show("start-review", can_start);
    dom::show("cancel-review", can_cancel);
    dom::set_flag(&dom::get("app"), "data-reviewing", !can_start);
    show_progress(can_cancel.then_some(0.0));
}

impl<S: Screen> Page<S> {
    pub(super) fn start_review(&mut self) {
        let Some(viewer) = self.viewer.as_mut().filter(|viewer| !viewer.is_reviewed) else { return };
        viewer.is_reviewed = true;
        let record = viewer.record.clone();
        show_buttons(false, true);
        self.remark = Some("The coach is going through the game…".to_owned());
        self.refresh();
        let _ = dom::get("stage").focus();

        // Whatever goes wrong with storage, the review is simply worked out again.
        let wanted = record.clone();
        let request = self.later(move |page, remembered| page.request_review(&wanted, remembered));
        let otherwise = request.clone();
        let recall = self.later(move |page, desk| match desk.unchecked_ref::<Desk>().recall(&record) {
            Ok(pending) => pending.then(&request, &request),
            Err(error) => page.request_review(&record, error),
        });
        loader::load("desk").then(&recall, &otherwise);
    }

    fn request_review(&mut self, record: &str, remembered: JsValue) {
        if self.viewer.as_ref().is_some_and(|viewer| viewer.is_reviewed && viewer.record == record) {
            let remembered = if remembered.is_string() { remembered } else { JsValue::NULL };
            let request = Request::new("review", 0).with("text", record).with("remembered", remembered);
            self.ask(Topic::Review, request, Self::show_review);
        }
    }

    fn show_review(&mut self, reply: &Reply) {
        // The worker escapes all the text in its markup.
        for (field, id) in [("html", "report"), ("graph", "graph")] {
            if let Some(markup) = reply.text(field) {
                dom::vacated(id).set_inner_html(&markup);
            }
        }
        if let Some(progress) = reply.number("progress") {
            show_progress(Some(progress));
            return self.ask(Topic::Review, Request::new("more", 0), Self::show_review);
        }
        show_buttons(false, false);
        dom::announce(&reply.text("said").unwrap_or_default());
        self.ask_for_note();
        let Some(viewer) = &self.viewer else { return };
        let (record, data) = (viewer.record.clone(), reply.field("remember"));
        let accuracy = reply.number("accuracy").unwrap_or(f64::NAN);
        let store =
            self.later(move |_, desk| drop(desk.unchecked_ref::<Desk>().remember(&record, accuracy, &data)));
        loader::load("desk").then(&store, &self.later(|_, _| {}));
    }

    /// Stops a review and clears it away, which leaves the plain replay.
    pub(super) fn cancel_review(&mut self) {
        self.asking.forget(Topic::Review);
        let Some(viewer) = &mut self.viewer else { return };
        viewer.is_reviewed = false;
        let position = viewer.position();
        dom::emptied("report");
        dom::emptied("graph");
        show_buttons(true, false);
        self.seek(position);
    }

    /// Asks what the review says of the position shown, once the worker has the game.
    pub(super) fn ask_for_note(&mut self) {
        let has_begun = dom::get("graph").has_child_nodes();
        if let Some(viewer) = self.viewer.as_ref().filter(|viewer| has_begun && viewer.attempt.is_none()) {
            self.ask(Topic::Position, Request::new("note", viewer.position() as u32), Self::show_note);
        }
    }

    fn show_note(&mut self, reply: &Reply) {
        let Some(said) = reply.text("said") else { return };
        self.show_answer(reply);
        if !self.is_running && !self.asking.is_open(Topic::Review) {
            dom::add(&dom::get("live"), "p", &said);
        }
    }

    /// Hands the player the position before a decision, with the answer hidden.
    pub(super) fn try_again(&mut self, position: usize) {
        self.seek(position);
        self.forget_advice();
        let Some(viewer) = &mut self.viewer else { return };
        viewer.attempt = Some(Session::new(viewer.session.history().clone(), ""));
        let invitation = format!("Your turn: make move {} again, and the coach will grade it.", position + 1);
        dom::announce(&invitation);
        self.remark = Some(invitation);
        self.refresh();
        dom::get("panel").set_scroll_top(0);
        let _ = dom::get("stage").focus();
    }

    /// Carries out an action in a try. A whole move ends the try, and goes to the coach to be graded.
    pub(super) fn act_in_attempt(&mut self, action: S::Action, via: Via) {
        let Some(viewer) = &mut self.viewer else { return };
        let Some(attempt) = &mut viewer.attempt else { return };
        let outcome = attempt.act(action, via, dom::now());
        match attempt.history().moves().last().filter(|_| outcome.change == Change::Move) {
            Some(mv) => {
                let text = mv.to_string();
                viewer.attempt = None;
                let request = Request::new("try", viewer.position() as u32).with("text", text.as_str());
                self.ask(Topic::Position, request, Self::show_note);
                self.refresh();
            }
            None => self.respond(&outcome),
        }
    }
}
