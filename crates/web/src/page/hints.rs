//! Hints, and watching the coach play.

use tinygames_core::whole_number;
use tinygames_ui::{Marks, Outcome, Screen};

use super::{
    Page,
    asking::{Topic, show_progress},
};
use crate::{
    dialogs, dom,
    worker::{Reply, Request},
};

/// The coach's time for a hint, in milliseconds: long enough to be strong, and too short to wait for.
const HINT_TIME: u32 = 120;

/// Moves that come faster than this are neither spoken nor sounded.
const QUIET_BELOW: u32 = 300;

/// The milliseconds between moves that the speed control asks for.
pub fn pace() -> u32 {
    whole_number(&dom::field("speed").value()).unwrap_or(0)
}

/// Drops the words and sounds of a move made at speed.
pub fn paced(mut outcome: Outcome) -> Outcome {
    if pace() < QUIET_BELOW {
        outcome.reaction = Default::default();
    }
    outcome
}

impl<S: Screen> Page<S> {
    pub(super) fn hint(&mut self) {
        if self.session.is_over() {
            return self.respond(&Outcome::refusal("the game is over: try Review"));
        }
        self.stop_watching();
        self.mark_assisted();
        self.consult("hint", HINT_TIME, Self::show_hint);
        self.remark = Some("The coach is thinking…".to_owned());
        self.refresh();
    }

    fn consult(&mut self, ask: &str, ms: u32, then: fn(&mut Self, &Reply)) {
        self.ask(Topic::Position, Request::new(ask, ms).with("view", self.view_for_scripts()), then);
    }

    fn show_hint(&mut self, reply: &Reply) {
        // The worker escapes all the text in its markup.
        dom::vacated("ranks").set_inner_html(&reply.text("html").unwrap_or_default());
        dom::show("advice", true);
        self.show_answer(reply);
        dom::announce(self.remark.as_deref().unwrap_or_default());
    }

    /// Puts the coach's words under the board, and its marks on it.
    pub(super) fn show_answer(&mut self, reply: &Reply) {
        let marked = |name| reply.text(name)?.parse().ok();
        self.marks = Marks { best: marked("best"), played: marked("played") };
        self.remark = reply.text("said");
        self.refresh();
    }

    /// Takes away all that the coach has said of a position that is no longer on the stage.
    pub(super) fn forget_advice(&mut self) {
        self.asking.forget(Topic::Position);
        self.marks = Marks::NONE;
        if self.viewer.is_none() && self.remark.take().is_some() {
            dom::show("advice", false);
            show_progress(None);
        }
    }

    /// Makes a move from the hint's ranking.
    pub(super) fn play_ranked(&mut self, text: &str) {
        if let Ok(mv) = text.parse() {
            let outcome = self.session.play(mv, dom::now());
            self.report(&outcome);
            let _ = dom::get("stage").focus();
        }
    }

    pub(super) fn watch(&mut self) {
        dialogs::close();
        if self.session.is_over() {
            return self.respond(&Outcome::refusal("the game is over: start a new one to watch the coach"));
        }
        self.mark_assisted();
        self.set_running(true);
        dom::announce("The coach is playing.");
        let _ = dom::get("stop").focus();
        self.ask_for_move();
    }

    pub(super) fn stop_watching(&mut self) {
        self.set_running(false);
        self.forget_advice();
    }

    /// Starts or stops the moves that come by themselves, the coach's or a replay's.
    pub(super) fn set_running(&mut self, running: bool) {
        if std::mem::replace(&mut self.is_running, running) != running {
            dom::show("running", running);
            dom::set_flag(&dom::get("play"), "aria-pressed", running);
            dom::window().clear_timeout_with_handle(self.timer);
        }
    }

    /// Has [`Page::tick`] called after the chosen pause.
    pub(super) fn wait_a_turn(&mut self) {
        let window = dom::window();
        window.clear_timeout_with_handle(self.timer);
        let tick = self.later(|page, _| page.tick());
        self.timer =
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&tick, pace() as i32).unwrap_or(0);
    }

    fn tick(&mut self) {
        if dialogs::current().is_some() {
            self.wait_a_turn();
        } else if self.viewer.is_some() {
            self.play_on();
        } else {
            self.ask_for_move();
        }
    }

    fn ask_for_move(&mut self) {
        self.forget_advice();
        self.remark = Some("The coach is playing.".to_owned());
        self.consult("move", 3 + pace() / 20, Self::make_move);
        self.refresh();
    }

    fn make_move(&mut self, reply: &Reply) {
        // A dialog that opened while the coach thought has paused the game.
        if dialogs::current().is_none()
            && let Some(mv) = reply.text("best").and_then(|best| best.parse().ok())
        {
            let outcome = paced(self.session.play(mv, dom::now()));
            self.keep(outcome.change);
            self.respond(&outcome);
        }
        if self.session.is_over() { self.stop_watching() } else { self.wait_a_turn() }
    }
}
