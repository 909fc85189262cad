//! A game being stepped through, as a replay and a review both have it.

use maud::{Markup, html};
use tinygames_core::{Game, History, Position};
use tinygames_saves::Setup;
use tinygames_text::{Message, entry, page, shared};
use tinygames_ui::{
    Key, Screen, Session,
    input::{Shortcut, Side},
};

use super::{
    context::{Context, Speed},
    controls::{Action, Controls},
    event::Event,
    feature::Keystroke,
    form, icon,
    parts::Parts,
    route::{Draft, NewGame, Route, Transition, Viewed},
    widgets,
};
use crate::protocol::Ticket;

/// What can be done with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    /// Goes to the position after so many moves.
    Seek(usize),
    /// Goes back a move.
    Back,
    /// Goes on a move.
    Step,
    /// Plays or pauses. At the end it plays from the start.
    Toggle,
    /// Pauses.
    Stop,
    /// Sets how fast it plays.
    Speed(Speed),
    /// Starts a game of the player's own from the position shown.
    TakeOver,
    /// Opens the editor on that position.
    Edit,
}

pub(crate) struct Playback<S: Screen> {
    pub session: Session<S>,
    /// The whole game, wherever the session has got to.
    pub game: Viewed,
    /// The pause before the next move, while it plays by itself.
    timer: Option<Ticket>,
}

impl<S: Screen> Playback<S> {
    /// Opens at the game's own position, or else at `otherwise`. A bad record leaves a notice.
    pub fn open(game: Viewed, otherwise: usize, cx: &mut Context) -> Option<Self> {
        let mut history = History::from_record(&game.record)
            .map_err(|error| cx.notify(page::replay_not_opened().then((&error).into())))
            .ok()?;
        cx.announce(page::replay_opened(history.moves().len()));
        history.seek(game.position.unwrap_or(otherwise));
        Some(Self { session: Session::new(history, ""), game, timer: None })
    }

    /// How many moves stand.
    pub fn position(&self) -> usize {
        self.session.history().moves().len()
    }

    /// How many there are.
    pub fn length(&self) -> usize {
        self.session.history().line().len()
    }

    pub fn is_running(&self) -> bool {
        self.timer.is_some()
    }

    /// The game, at the position shown.
    pub fn viewed(&self) -> Viewed {
        Viewed { position: Some(self.position()), ..self.game.clone() }
    }

    pub fn stop(&mut self) {
        self.timer = None;
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) -> Transition {
        let timer = self.timer.take();
        match msg {
            Msg::Stop => return Transition::Stay,
            Msg::TakeOver => return self.take_over(cx),
            Msg::Edit => return self.edit(),
            Msg::Speed(speed) => (cx.speed, self.timer) = (speed, timer),
            Msg::Seek(position) => self.session.seek(position),
            Msg::Back => {
                self.session.seek(self.position().saturating_sub(1));
                cx.announce(page::back_to_move(self.position()));
            }
            Msg::Step if self.session.can_redo() => {
                let outcome = self.session.redo(cx.now);
                cx.respond(outcome);
            }
            Msg::Toggle if timer.is_none() => {
                if !self.session.can_redo() {
                    self.session.seek(0);
                }
                self.play_on(cx);
            }
            Msg::Step | Msg::Toggle => {}
        }
        // Stepping is done again and again, so its controls keep the focus.
        cx.focus = None;
        Transition::Stay
    }

    fn take_over(&self, cx: &mut Context) -> Transition {
        if self.session.is_over() {
            cx.refuse(page::over_here());
            return Transition::Stay;
        }
        Transition::Go(Route::Play(NewGame::TakeOver(self.session.history().standing().record())))
    }

    fn edit(&self) -> Transition {
        let (Some(entry), view) = (S::ENTRY, self.session.view()) else { return Transition::Stay };
        let options = Setup::<S::Game>::of(<S::Game as Game>::Position::options(view)).query();
        Transition::Go(Route::Editor(Some(Draft { options, texts: form::texts_of(entry.values(view)) })))
    }

    /// True if it has played a move by itself. While a dialog is open it only waits.
    pub fn on_event(&mut self, event: &Event, cx: &mut Context) -> bool {
        match event.ends(self.timer) {
            true if cx.has_dialog => self.timer = Some(cx.wait(cx.speed.pause())),
            true => {
                self.play_on(cx);
                return true;
            }
            false => {}
        }
        false
    }

    fn play_on(&mut self, cx: &mut Context) {
        if self.session.can_redo() {
            let outcome = self.session.redo(cx.now);
            cx.respond_at_speed(outcome);
        }
        self.timer = self.session.can_redo().then(|| cx.wait(cx.speed.pause()));
    }

    pub fn on_key(&self, key: Keystroke) -> Option<Action<Msg>> {
        Some(Action::Own(match (key.key, key.shortcut) {
            (Some(Key::Arrow(Side::Left)), _) | (_, Some(Shortcut::Undo)) => Msg::Back,
            (Some(Key::Arrow(Side::Right)), _) | (_, Some(Shortcut::Redo)) => Msg::Step,
            (Some(Key::Space), _) => Msg::Toggle,
            (_, Some(Shortcut::Restart)) => Msg::Seek(0),
            (_, Some(Shortcut::Pause)) if self.is_running() => Msg::Stop,
            (_, Some(Shortcut::Pause)) => return Some(Action::Go(Route::Back)),
            (_, Some(Shortcut::New)) => return Some(Action::Go(Route::NewGame)),
            _ => return None,
        }))
    }

    /// Fills in the header and the toolbar, and the timeline with `graph` on it and `below` under it.
    pub fn view(
        &self,
        graph: Option<Markup>,
        below: Markup,
        cx: &Context,
        controls: &Controls<Msg>,
        parts: &mut Parts,
    ) {
        let (position, length, is_running) = (self.position(), self.length(), self.is_running());
        let score = self.session.history().game().score();
        parts.header = widgets::header::<S::Game>(page::after_move(position, length), Some(score));
        if is_running {
            parts.talk.add(widgets::running(cx.speed, controls, Msg::Speed, Msg::Stop));
        }
        parts.viewer = Some(html! {
            section #viewer aria-label=(shared::replay()) {
                h2.unseen { (shared::replay()) }
                div #timeline .graphed[graph.is_some()] data-style={ "--at:calc(" (position) "/" (length.max(1)) ")" } {
                    input #scrub type="range" max=(length) value=(position) aria-label=(page::position())
                        aria-valuetext=(page::after_move(position, length))
                        data-do=(controls.on_text(|text| Msg::Seek(text.parse().unwrap_or(0))));
                    div #graph { (graph.unwrap_or_default()) }
                }
                (below)
            }
        });
        let tool = |label: Message, path, msg| controls.button(label, msg).glyph(path);
        let tools = html! {
            (tool(page::step_back(), icon::STEP_BACK, Msg::Back))
            (tool(page::play_replay(), if is_running { icon::PAUSE } else { icon::PLAY }, Msg::Toggle).state("aria-pressed", is_running))
            (tool(page::step(), icon::STEP, Msg::Step))
            (tool(page::take_over(), icon::FLAG, Msg::TakeOver).named(page::take_over_in_full()))
            (controls.link(shared::close(), Route::Back).glyph(icon::CLOSE).named(page::close_replay()))
        };
        parts.toolbar = (page::replay_actions(), tools);
    }

    /// The button that opens the editor on the position shown, in a game that has one.
    pub fn edit_button(controls: &Controls<Msg>) -> Markup {
        html! { @if S::ENTRY.is_some() { (controls.button(entry::set_up_from_here(), Msg::Edit)) } }
    }
}
