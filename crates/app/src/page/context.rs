//! What every mode can use: the device, the settings, and the ways to reach the player and the browser.

use std::rc::Rc;

use tinygames_saves::Device;
use tinygames_text::Message;
use tinygames_ui::{Outcome, Reaction, Via, motion::Millis};

use super::{command::Speed, effect::Effect};
use crate::{
    protocol::{Question, Ticket},
    settings::{Once, Settings, Switch, Told},
};

/// Moves that come faster than this are neither spoken nor sounded.
const QUIET_BELOW: u32 = 300;

/// The answer to the player's last input, which stands in place of the prompt until the next.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Status {
    pub said: Message,
    pub is_warning: bool,
}

/// `V` is the game's view.
pub(super) struct Context<V> {
    pub device: Rc<dyn Device>,
    /// The time of the command in hand, on the page's clock.
    pub now: Millis,
    pub settings: Settings,
    pub speed: Speed,
    pub status: Option<Status>,
    /// What went wrong, until it is dismissed.
    pub notices: Vec<Message>,
    /// What made the last input on the board.
    pub via: Option<Via>,
    pub effects: Vec<Effect<V>>,
    /// What was said of the last input.
    last_response: Message,
    told: Told,
    tickets: Ticket,
}

impl<V> Context<V> {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self {
            settings: Settings::load(&*device).unwrap_or_default(),
            device,
            now: 0.0,
            speed: Speed::default(),
            status: None,
            notices: Vec::new(),
            via: None,
            effects: Vec::new(),
            last_response: Message::default(),
            told: Told::default(),
            tickets: 0,
        }
    }

    pub fn emit(&mut self, effect: Effect<V>) {
        self.effects.push(effect);
    }

    pub fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        self.tickets
    }

    pub fn ask(&mut self, question: Question<V>) -> Ticket {
        let ticket = self.ticket();
        self.emit(Effect::Ask(ticket, question));
        ticket
    }

    pub fn wait(&mut self, millis: u32) -> Ticket {
        let ticket = self.ticket();
        self.emit(Effect::Timer(ticket, millis));
        ticket
    }

    pub fn is_first(&mut self, once: Once) -> bool {
        self.told.is_first(&*self.device, once)
    }

    pub fn announce(&mut self, said: Message) {
        if !said.is_empty() {
            self.emit(Effect::Announce(said));
        }
    }

    /// As [`Context::announce`], for words that [`Context::announce_after_move`] must not cut off.
    pub fn announce_move(&mut self, said: Message) {
        self.last_response = said.clone();
        self.announce(said);
    }

    /// As [`Context::announce`], for the coach's word on a move. That comes so soon that it would cut off the move's own.
    pub fn announce_after_move(&mut self, said: Message) {
        let move_said = self.take_last_response();
        self.announce(move_said.then(said));
    }

    pub fn take_last_response(&mut self) -> Message {
        std::mem::take(&mut self.last_response)
    }

    /// The one way for a failure to reach the player. A refused input is no failure: see [`Context::refuse`].
    pub fn notify(&mut self, notice: Message) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn refuse(&mut self, reason: Message) {
        self.respond(Outcome::refusal(reason));
    }

    /// Lets the player see, hear and feel what an input did.
    pub fn respond(&mut self, Outcome { reaction: Reaction { said, tones }, shown, refused, .. }: Outcome) {
        if shown {
            self.status = Some(Status { said: said.clone(), is_warning: refused });
        }
        self.announce_move(said);
        let Some(length) = tones.iter().map(|tone| tone.recipe().vibration).max() else { return };
        if self.settings.is_on(Switch::Haptics) && self.via == Some(Via::Touch) {
            self.emit(Effect::Vibrate(length));
        }
        if self.settings.is_on(Switch::Sound) {
            self.emit(Effect::Sound(tones));
        }
    }

    /// As [`Context::respond`], for a move that came by itself.
    pub fn respond_at_speed(&mut self, outcome: Outcome) {
        if self.speed.pause() >= QUIET_BELOW {
            self.respond(outcome);
        }
    }
}
