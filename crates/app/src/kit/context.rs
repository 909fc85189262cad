//! What every feature can use: the device, the settings, and the ways to reach the player and the browser.

use std::{collections::VecDeque, rc::Rc};

use tinygames_core::table::Level;
use tinygames_saves::{Device, Save};
use tinygames_text::Message;
use tinygames_ui::{ColourScheme, Outcome, Reaction, Rect, Via, motion::Millis, stage};

use super::{
    effect::{Effect, Focus},
    event::Event,
    route::Draft,
    settings::{Once, Settings, Switch, Told},
    site::Site,
    storage::Job,
};
use crate::protocol::Ticket;

/// Moves that come faster than this are neither spoken nor sounded.
const QUIET_BELOW: u32 = 300;

/// How fast moves come by themselves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    FlatOut,
}

impl Speed {
    /// All four, slowest first.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::FlatOut];

    /// The milliseconds between moves.
    pub fn pause(self) -> u32 {
        [1400, 600, 150, 10][self as usize]
    }
}

/// How the board is to be drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Display {
    /// The area that it fills.
    pub area: Rect,
    /// The colours.
    pub scheme: ColourScheme,
    /// Whether animations are left out, by the settings or by the system.
    pub is_still: bool,
    /// Whether the device is mainly worked by a finger.
    pub is_touched: bool,
}

/// The answer to the player's last input, which stands in place of the prompt until the next.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Status {
    pub said: Message,
    pub is_warning: bool,
}

/// What a page holds for all of its features.
pub struct Context {
    pub(crate) device: Rc<dyn Device>,
    pub(crate) site: Site,
    pub(crate) settings: Settings,
    pub(crate) display: Display,
    pub(crate) speed: Speed,
    /// The time of the input in hand, on the page's clock.
    pub(crate) now: Millis,
    /// What made the last input on the board.
    pub(crate) via: Option<Via>,
    pub(crate) status: Option<Status>,
    /// What went wrong, until it is dismissed.
    pub(crate) notices: Vec<Message>,
    /// What was in the editor of positions when it was last open.
    pub(crate) last_draft: Option<Draft>,
    /// Likewise for the choice of players: each name as it was typed, and any level.
    pub(crate) last_seats: Vec<(String, Option<Level>)>,
    /// Whether a dialog is open, which pauses the moves that come by themselves.
    pub(crate) has_dialog: bool,
    /// Whether a replay or a puzzle has the board in place of the player's game.
    pub(crate) is_covered: bool,
    /// Whether a hint or the coach's own play stands beside the player's game.
    pub(crate) has_activity: bool,
    /// Where the focus goes once the input in hand has been dealt with.
    pub(crate) focus: Option<Focus>,
    /// Whether that input has changed the board.
    pub(crate) needs_paint: bool,
    pub(crate) effects: Vec<Effect>,
    /// What features have raised, and the others have yet to hear.
    pub(crate) events: VecDeque<Event>,
    /// What was said of the last input.
    last_response: Message,
    told: Told,
    tickets: Ticket,
}

impl Context {
    pub(crate) fn new(device: Rc<dyn Device>, site: Site) -> Self {
        Self {
            settings: Settings::load(&*device).unwrap_or_default(),
            device,
            site,
            display: Display { area: stage::SMALLEST, ..Display::default() },
            speed: Speed::default(),
            now: 0.0,
            via: None,
            status: None,
            notices: Vec::new(),
            last_draft: None,
            last_seats: Vec::new(),
            has_dialog: false,
            is_covered: false,
            has_activity: false,
            focus: None,
            needs_paint: false,
            effects: Vec::new(),
            events: VecDeque::new(),
            last_response: Message::default(),
            told: Told::default(),
            tickets: 0,
        }
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Has every feature hear of this, before the page is drawn again.
    pub(crate) fn raise(&mut self, event: Event) {
        self.events.push_back(event);
    }

    /// Emits an effect that will be answered, and gives the ticket that the answer will bear.
    pub(crate) fn request(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        self.tickets += 1;
        self.effects.push(effect(self.tickets));
        self.tickets
    }

    pub(crate) fn wait(&mut self, millis: u32) -> Ticket {
        self.request(|ticket| Effect::Timer(ticket, millis))
    }

    pub(crate) fn store(&mut self, job: Job) -> Ticket {
        self.store_beside(Vec::new(), job)
    }

    /// As [`Context::store`], for a job that must also see these copies, which perhaps only this page has.
    pub(crate) fn store_beside(&mut self, held: Vec<Save>, job: Job) -> Ticket {
        self.request(|ticket| Effect::Store(ticket, job, held))
    }

    pub(crate) fn is_first(&mut self, once: Once) -> bool {
        self.told.is_first(&*self.device, once)
    }

    pub(crate) fn announce(&mut self, said: Message) {
        if !said.is_empty() {
            self.emit(Effect::Announce(said));
        }
    }

    /// As [`Context::announce`], for words that [`Context::announce_after_move`] must not cut off.
    pub(crate) fn announce_move(&mut self, said: Message) {
        self.last_response = said.clone();
        self.announce(said);
    }

    /// As [`Context::announce`], for the coach's word on a move. That comes so soon that it would cut off the move's own.
    pub(crate) fn announce_after_move(&mut self, said: Message) {
        let move_said = self.take_last_response();
        self.announce(move_said.then(said));
    }

    pub(crate) fn take_last_response(&mut self) -> Message {
        std::mem::take(&mut self.last_response)
    }

    /// The one way for a failure to reach the player. A refused input is no failure: see [`Context::refuse`].
    pub(crate) fn notify(&mut self, notice: Message) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn refuse(&mut self, reason: Message) {
        self.respond(Outcome::refusal(reason));
    }

    /// Lets the player see, hear and feel what an input did.
    pub(crate) fn respond(
        &mut self,
        Outcome { reaction: Reaction { said, tones }, shown, refused, .. }: Outcome,
    ) {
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
    pub(crate) fn respond_at_speed(&mut self, outcome: Outcome) {
        if self.speed.pause() >= QUIET_BELOW {
            self.respond(outcome);
        }
    }
}
