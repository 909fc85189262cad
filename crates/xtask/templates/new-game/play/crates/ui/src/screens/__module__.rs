//! __Title__ on a page.

{% if editor %}
mod entry;

{% endif %}
use tinygames_core::{
    __Type__,
    __module__::{Place, ROUNDS, View},
};
use tinygames_text::{__module__ as text, Message, rules};

use crate::{
    Control, Frame, Key, Played, Reaction, Response, Scene, Screen, Text, Via,
    input::Side,
    motion::{Millis, ease_out},
    scene::AccessibleBoard,
    sound::{Tone, Voice},
    widgets,
};

/// How long new cards take to grow.
const DEAL: Millis = 200.0;

/// What a player asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Takes a card.
    Take(Place),
    /// Lifts a card, for Enter to take. A game must be playable with letter and digit keys turned off.
    Lift(Place),
}

/// The screen of __Title__.
#[derive(Debug, Default)]
pub struct __Type__Screen {
    /// The card that the arrow keys have come to.
    lifted: Option<Place>,
    /// When the last move was made.
    played_at: Option<Millis>,
}

impl Screen for __Type__Screen {
    type Game = __Type__;
    type Action = Action;

    const ASPECT: f32 = 1.4;
{% if editor %}
    const ENTRY: Option<&'static dyn crate::entry::Entry<__Type__>> = Some(&entry::__Type__Entry);
{% endif %}

    fn rules() -> Vec<Message> {
        vec![text::rule_take(ROUNDS)]
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![
            (rules::key_digits(1u8, 4u8), text::does_take()),
            (rules::key_left_right(), text::does_lift()),
            (text::keys_take_lifted(), text::does_take_lifted()),
        ]
    }

    fn new(_: &View) -> Self {
        Self::default()
    }

    fn key(&self, key: Key, view: &View) -> Option<Action> {
        let number = self.lifted.map_or(0, Place::number);
        let lift = |number: u8| Place::new(number.clamp(1, view.cards.len().max(1) as u8)).map(Action::Lift);
        match key {
            Key::Digit(digit) => Place::new(digit).map(Action::Take),
            Key::Arrow(Side::Left) => lift(number.saturating_sub(1)),
            Key::Arrow(Side::Right) => lift(number + 1),
            Key::Enter | Key::Space => self.lifted.map(Action::Take),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, _: Via, view: &View, _: Millis) -> Response<Place> {
        match action {
            Action::Take(place) => Response::Play(place),
            Action::Lift(place) => {
                self.lifted = Some(place);
                let said = text::lifted(place.number(), view.cards[place.index()]);
                Response::Changed(Reaction { said, tones: Vec::new() })
            }
        }
    }

    fn played(&mut self, played: &Played<Self>, now: Millis) -> Reaction {
        self.played_at = Some(now);
        let value = played.before.cards[played.mv.index()];
        Reaction { said: text::took(value), tones: vec![Tone::new(Voice::Pluck, value, 0.0)] }
    }

    fn prompt(&self, _: &View) -> Message {
        text::prompt()
    }

    fn verdict(_: &View) -> Message {
        text::verdict()
    }

    fn accessible_board(&self, view: &View) -> AccessibleBoard {
        let row = |(place, value): (Place, u8)| vec![text::card(place.number()), Message::number(value)];
        AccessibleBoard {
            caption: text::progress(view.taken, ROUNDS),
            headings: vec![text::card_heading(), text::value_heading()],
            rows: view.offers().map(row).collect(),
        }
    }

    fn draw(&self, scene: &mut Scene<Action>, view: &View, frame: &Frame<Place>) {
        let (scheme, area) = (&frame.scheme, frame.stage.inset(12.0));
        let (heading, row) = area.centred(area.w.min(560.0), area.h.min(240.0)).split_top(48.0);
        let cell = |place: Place| row.column(place.index(), view.cards.len(), 8.0);
        let grown = self.played_at.map_or(1.0, |start| ease_out(scene.progress(start, DEAL)));

        scene.text(Text::new(text::progress(view.taken, ROUNDS), heading, 18.0, scheme.ink));
        for (place, value) in view.offers() {
            let margin = if self.lifted == Some(place) { 0.0 } else { 8.0 };
            let rect = cell(place).inset(margin).scaled(0.8 + 0.2 * grown);
            let face = widgets::raised(scene, rect, 10.0, scheme.accent);
            scene.text(Text::new(Message::number(value), face, 40.0, scheme.on_accent).bold());
            let label = text::take(place.number(), value);
            scene.control(Control::new(place.number().into(), cell(place), label, Action::Take(place)));
        }
        for (mark, place) in frame.marks.each() {
            mark.ring(scene, scheme, cell(place), 14.0);
            mark.tag(scene, scheme, cell(place).at(0.5, 0.0), 18.0, &mark.word());
        }
    }
}
