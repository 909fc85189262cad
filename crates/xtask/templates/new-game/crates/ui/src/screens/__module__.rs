//! __Title__ on a page.

mod entry;

use tinygames_core::{
    __Type__,
    __module__::{Place, ROUNDS, View},
};
use tinygames_text::{__module__ as text, Message, rules};

use crate::{
    Control, Frame, Key, Played, Reaction, Response, Scene, Screen, Text, Via,
    motion::{Millis, ease_out},
    scene::Table,
    sound::{Tone, Voice},
    widgets,
};

/// How long new cards take to grow.
const DEAL: Millis = 200.0;

impl super::OnScreen for __Type__ {
    type Screen = __Type__Screen;
}

/// The screen of __Title__.
#[derive(Debug, Default)]
pub struct __Type__Screen {
    /// When the last move was made.
    played_at: Option<Millis>,
}

impl Screen for __Type__Screen {
    type Game = __Type__;
    type Action = Place;

    const ASPECT: f32 = 1.4;

    fn rules() -> Vec<Message> {
        vec![text::rule_take(ROUNDS)]
    }

    fn keys() -> Vec<(Message, Message)> {
        vec![(rules::key_digits(1u8, 4u8), text::does_take())]
    }

    fn new(_: &View) -> Self {
        Self::default()
    }

    fn key(&self, key: Key, _: &View) -> Option<Place> {
        if let Key::Digit(digit) = key { Place::new(digit) } else { None }
    }

    fn act(&mut self, place: Place, _: Via, _: &View, _: Millis) -> Response<Place> {
        Response::Play(place)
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

    fn table(&self, view: &View) -> Table {
        let row = |(place, value): (Place, u8)| vec![text::card(place.number()), Message::number(value)];
        Table {
            caption: text::progress(view.taken, ROUNDS),
            headings: vec![text::card_heading(), text::value_heading()],
            rows: view.offers().map(row).collect(),
        }
    }

    fn draw(&self, scene: &mut Scene<Place>, view: &View, frame: &Frame<Place>) {
        let (theme, area) = (&frame.theme, frame.stage.inset(12.0));
        let (heading, row) = area.centred(area.w.min(560.0), area.h.min(240.0)).split_top(48.0);
        let cell = |place: Place| row.column(place.index(), view.cards.len(), 8.0);
        let grown = self.played_at.map_or(1.0, |start| ease_out(scene.progress(start, DEAL)));

        scene.text(Text::new(text::progress(view.taken, ROUNDS), heading, 18.0, theme.ink));
        for (place, value) in view.offers() {
            let rect = cell(place).inset(5.0).scaled(0.8 + 0.2 * grown);
            let face = widgets::raised(scene, rect, 10.0, theme.accent);
            scene.text(Text::new(Message::number(value), face, 40.0, theme.on_accent).bold());
            let label = text::take(place.number(), value);
            scene.control(Control::new(place.number().into(), cell(place), label, place));
        }
        for (mark, place) in frame.marks.each() {
            mark.ring(scene, theme, cell(place), 14.0);
            mark.tag(scene, theme, cell(place).at(0.5, 0.0), 18.0, &mark.word());
        }
    }
}
