//! A game's page: the one owner of its state, and how that state reaches the screen.

mod asking;
mod commands;
mod events;
mod hints;
mod keeping;
mod review;
mod viewer;
mod wiring;

use tinygames_core::Game;
use tinygames_keep::{Day, Setup};
use tinygames_ui::{
    Change, Frame, Marks, Move, Outcome, Scene, Screen, Session, Via, motion::SETTLED, widgets::sentence,
};
pub use wiring::start;

use crate::{
    audio::{self, Audio},
    canvas::Canvas,
    dialogs, dom,
    mirror::Mirror,
    settings::Settings,
};

/// Everything that a page holds between events.
pub struct Page<S: Screen> {
    session: Session<S>,
    /// How the game was asked for, which is how it starts over.
    setup: Setup<S::Game>,
    keeper: keeping::Keeper,
    settings: Settings,
    canvas: Canvas,
    mirror: Mirror<S::Action>,
    /// The control that the screen's cursor is on.
    cursor: Option<u16>,
    audio: Audio,
    pointer: events::Pointer,
    /// A replay that has the stage in place of the player's game.
    viewer: Option<viewer::Viewer<S>>,
    asking: asking::Asking<S>,
    marks: Marks<Move<S>>,
    /// Words that stand in place of the screen's prompt.
    remark: Option<String>,
    /// Whether moves come by themselves, and the timer for the next.
    is_running: bool,
    timer: i32,
    /// Set as soon as the page is connected to the browser.
    shared: Option<&'static wiring::Shared<S>>,
    /// Whether a frame is wanted. An idle page asks for none.
    stale: bool,
    result_is_shown: bool,
}

/// Fills one of the header's boxes.
fn show_score(id: &str, score: u64) {
    let score = score.to_string();
    dom::set_text(id, &score);
    dom::set_style(&dom::get(id), "--digits", score.len() as f32);
}

impl<S: Screen> Page<S> {
    fn new() -> Self {
        dom::set_text("title", S::Game::TITLE);
        dom::set_style(&dom::get("app"), "--aspect", S::ASPECT);
        dom::set_flag(&dom::get("app"), "data-swipes", S::SWIPES);
        dialogs::list_keys::<S>("keys");
        let (session, setup, keeper) = keeping::open();
        let mut page = Self {
            session,
            setup,
            keeper,
            settings: Settings::load(),
            canvas: Canvas::new(),
            mirror: Mirror::new(),
            cursor: None,
            audio: Audio::default(),
            pointer: events::Pointer::default(),
            viewer: None,
            asking: asking::Asking::new(),
            marks: Marks::NONE,
            remark: None,
            is_running: false,
            timer: 0,
            shared: None,
            stale: false,
            result_is_shown: false,
        };
        page.introduce();
        page
    }

    /// Starts a new game.
    fn begin(&mut self, setup: Setup<S::Game>) {
        self.start_game(setup);
        dom::announce(&format!("New game. {}", self.session.prompt()));
    }

    /// Shows a game that has just taken the stage.
    fn introduce(&mut self) {
        self.close_viewer();
        self.stop_watching();
        self.settle();
        let options = self.session.history().options();
        if let Some(day) = Day::of_game(options, self.session.history().seed()) {
            dom::set_text("mode", &format!("Daily, {}", day.name()));
        } else if S::PRESET_SWITCH {
            dialogs::preset_buttons("mode", options, false);
        } else {
            dom::set_text("mode", &options.name());
        }
        self.refresh();
    }

    /// The session on the stage.
    fn shown(&self) -> &Session<S> {
        self.viewer
            .as_ref()
            .map_or(&self.session, |viewer| viewer.attempt.as_ref().unwrap_or(&viewer.session))
    }

    /// Whether the stage takes moves.
    fn is_live(&self) -> bool {
        self.viewer.as_ref().is_none_or(|viewer| viewer.attempt.is_some())
    }

    /// Carries out one of the screen's actions.
    fn act(&mut self, action: S::Action, via: Via) {
        if self.viewer.is_some() {
            return self.act_in_attempt(action, via);
        }
        let outcome = self.session.act(action, via, dom::now());
        self.report(&outcome);
    }

    /// Follows up the player's input to their own game.
    fn report(&mut self, outcome: &Outcome) {
        if outcome.change != Change::Screen {
            self.stop_watching();
        }
        self.keep(outcome.change);
        self.respond(outcome);
    }

    /// Lets the player see, hear and feel what an input did.
    fn respond(&mut self, outcome: &Outcome) {
        self.refresh();
        let reaction = &outcome.reaction;
        if outcome.shown {
            dom::set_text("prompt", &reaction.said);
            dom::set_flag(&dom::get("prompt"), "data-warning", outcome.refused);
        }
        if !reaction.said.is_empty() {
            dom::announce(&reaction.said);
        }
        if self.settings.sound {
            self.audio.play(&reaction.tones, dom::now());
        }
        if self.settings.haptics && self.pointer.via == Via::Touch {
            audio::vibrate(&reaction.tones);
        }
        if let Some(sheet) = &outcome.sheet {
            dialogs::sheet(sheet);
        }
    }

    /// Brings the page's elements up to date at once, and asks for a frame for the canvas.
    fn refresh(&mut self) {
        show_score("score", self.shown().history().game().score());
        dom::set_text("prompt", &self.remark.clone().unwrap_or_else(|| self.session.prompt()));
        dom::set_flag(&dom::get("prompt"), "data-warning", false);
        dom::set_flag(&dom::get("undo"), "aria-disabled", !self.session.can_undo());
        dom::set_flag(&dom::get("redo"), "aria-disabled", !self.session.can_redo());
        if !self.session.is_over() {
            self.show_result(false);
        }
        if self.canvas.stage.w == 0.0 {
            self.canvas.fit();
        }
        self.mirror.set_table(self.shown().table());
        let scene = self.scene();
        self.cursor = scene.cursor;
        self.mirror.set_controls(scene.controls);
        self.stale = true;
    }

    fn scene(&self) -> Scene<S::Action> {
        let frame = Frame {
            stage: self.canvas.stage,
            theme: self.settings.theme,
            marks: self.marks,
            live: self.is_live(),
        };
        self.shown().scene(&frame, if self.settings.reduced_motion { SETTLED } else { dom::now() })
    }

    /// Paints one frame.
    fn draw(&mut self) {
        let scene = self.scene();
        self.canvas.paint(&scene.shapes);
        self.mirror.set_controls(scene.controls);
        self.stale = scene.moving;
        // The result waits for the last move to play out.
        if !scene.moving && self.viewer.is_none() && self.session.is_over() {
            self.show_result(true);
        }
    }

    fn show_result(&mut self, shown: bool) {
        if std::mem::replace(&mut self.result_is_shown, shown) == shown {
            return;
        }
        dom::show("result", shown);
        dom::show("talk", !shown);
        if let Some(verdict) = self.session.verdict().filter(|_| shown) {
            let game = self.session.history().game();
            dom::set_text("verdict", &verdict);
            dom::set_text(
                "summary",
                &format!("Game over. Score {}.\n{}", game.score(), sentence(&game.summary())),
            );
            // The panel takes the focus, not its button, so that one Enter too many dismisses nothing.
            let _ = dom::get("result").focus();
        }
    }
}
