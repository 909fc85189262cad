//! The replay viewer. It has a session of its own, so nothing done in it can reach the player's game.

use tinygames_core::{
    History, counted,
    record::{LINK_MARK, REVIEW_MARK},
};
use tinygames_ui::{Outcome, Screen, Session};
use web_sys::PointerEvent;

use super::{Page, hints::paced};
use crate::{address, dialogs, dom};

/// A game being looked at.
pub struct Viewer<S: Screen> {
    pub session: Session<S>,
    /// The whole game, wherever the session has got to.
    pub record: String,
    /// Whether a review has been asked for.
    pub is_reviewed: bool,
    /// A copy of the position, while the player tries a decision again.
    pub attempt: Option<Session<S>>,
}

impl<S: Screen> Viewer<S> {
    pub fn position(&self) -> usize {
        self.session.history().moves().len()
    }

    fn length(&self) -> usize {
        self.session.history().line().len()
    }
}

impl<S: Screen> Page<S> {
    /// Opens the replay that the address holds, or leaves the viewer if it holds none.
    pub(super) fn follow_link(&mut self) {
        let hash = dom::window().location().hash().unwrap_or_default();
        let review = hash.strip_prefix(REVIEW_MARK);
        let Some(record) = review.or(hash.strip_prefix(LINK_MARK)) else { return self.leave_viewer() };
        match History::from_record(record) {
            Ok(history) => self.view(history, review.is_some()),
            Err(error) => {
                self.leave_viewer();
                dom::notify(&format!("The replay could not be opened: {error}."));
            }
        }
    }

    /// Reviews the replay that is open, or else the player's game as far as it has gone.
    pub(super) fn review(&mut self) {
        if self.viewer.is_some() {
            self.start_review();
        } else if let Ok(history) = History::from_record(&self.session.history().record()) {
            self.view(history, true);
        }
    }

    fn view(&mut self, history: History<S::Game>, with_review: bool) {
        dialogs::close();
        self.cancel_review();
        self.stop_watching();
        self.show_result(false);
        let (record, length) = (history.record(), history.moves().len());
        dom::set(&dom::get("scrub"), "max", &length.to_string());
        self.viewer =
            Some(Viewer { session: Session::new(history, ""), record, is_reviewed: false, attempt: None });
        show_viewer(true);
        self.seek(0);
        dom::announce(&format!("Replay of {}.", counted(length as u64, "move", "moves")));
        let _ = dom::get("stage").focus();
        if with_review {
            self.start_review();
        }
    }

    /// Goes back to the player's own game.
    pub(super) fn leave_viewer(&mut self) {
        if self.viewer.is_some() {
            address::write(&self.setup);
            self.introduce();
            dom::announce("Back to your game.");
            let _ = dom::get("stage").focus();
        }
    }

    /// Drops the viewer, because the player's own game is taking the stage.
    pub(super) fn close_viewer(&mut self) {
        self.cancel_review();
        if self.viewer.take().is_some() {
            show_viewer(false);
        }
    }

    /// Plays on from the position shown, as a new game.
    pub(super) fn take_over(&mut self) {
        let Some(viewer) = &self.viewer else { return };
        if viewer.session.is_over() {
            return self.respond(&Outcome::refusal("the game is over here: go back a move or more first"));
        }
        if let Ok(history) = History::from_record(&viewer.session.history().record()) {
            self.adopt(history);
            dom::announce("You have taken over.");
            let _ = dom::get("stage").focus();
        }
    }

    pub(super) fn seek(&mut self, position: usize) {
        self.set_running(false);
        let Some(viewer) = &mut self.viewer else { return };
        viewer.session.seek(position);
        self.arrived(&Outcome::default());
    }

    pub(super) fn step_back(&mut self) {
        let position = self.viewer.as_ref().map_or(0, Viewer::position).saturating_sub(1);
        self.seek(position);
        dom::announce(&format!("Back to move {position}."));
    }

    pub(super) fn step(&mut self) {
        self.set_running(false);
        if let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.session.can_redo()) {
            let outcome = viewer.session.redo(dom::now());
            self.arrived(&outcome);
        }
    }

    /// Plays or pauses. At the end it plays from the start.
    pub(super) fn toggle_playing(&mut self) {
        let playing = !self.is_running;
        if self.viewer.as_ref().is_some_and(|viewer| !viewer.session.can_redo()) {
            self.seek(0);
        }
        self.set_running(playing);
        if playing {
            self.play_on();
        }
    }

    pub(super) fn play_on(&mut self) {
        let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.session.can_redo()) else {
            return self.set_running(false);
        };
        let outcome = paced(viewer.session.redo(dom::now()));
        self.arrived(&outcome);
        self.wait_a_turn();
    }

    /// Goes to the move under a pointer that is on the timeline.
    pub(super) fn scrub(&mut self, event: &PointerEvent) {
        let bounds = dom::get("timeline").get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        self.seek((share * self.viewer.as_ref().map_or(0, Viewer::length) as f64 + 0.5) as usize);
    }

    /// Shows the position that the replay has just reached.
    fn arrived(&mut self, outcome: &Outcome) {
        self.forget_advice();
        let Some(viewer) = &mut self.viewer else { return };
        viewer.attempt = None;
        let (position, length) = (viewer.position(), viewer.length());
        let place = format!("After move {position} of {length}");
        dom::set_text("mode", &place);
        dom::field("scrub").set_value(&position.to_string());
        dom::set(&dom::get("scrub"), "aria-valuetext", &place);
        dom::set_style(&dom::get("timeline"), "--at", position as f32 / length.max(1) as f32);
        if !viewer.is_reviewed {
            let verdict = viewer.session.verdict().map(|verdict| verdict + ".");
            self.remark = verdict.or(Some("A replay. Your own game is waiting.".to_owned()));
        }
        self.respond(outcome);
        self.ask_for_note();
    }
}

fn show_viewer(shown: bool) {
    dom::show("viewer", shown);
    dom::show("viewer-bar", shown);
    dom::show("toolbar", !shown);
    dom::set_flag(&dom::get("app"), "data-viewing", shown);
}
