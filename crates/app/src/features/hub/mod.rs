//! What the player's own games add to the hub, which is whole without them.

mod picture;
mod view;

use std::rc::Rc;

use tinygames_saves::{Day, StoredGames};

use crate::{
    kit::{Context, Controls, Draw, Event, Feature, Job, NoMsg, Parts, Reading, Route, Stored, Transition},
    protocol::Ticket,
};

/// How often the hub looks at the date, in milliseconds.
const DATE_EVERY: u32 = 15_000;

/// The games that the hub shows, which it keeps true as other tabs play and the date changes.
#[derive(Default)]
pub struct Hub {
    games: Option<Rc<StoredGames>>,
    reading: Reading,
    /// The date of their last reading.
    read_on: Option<Day>,
    date_timer: Option<Ticket>,
    is_hidden: bool,
}

impl<P> Feature<P> for Hub {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        let today = cx.device.now().day;
        if let Some(Stored::Games(games)) = self.reading.on_event(event, cx) {
            self.games = Some(games.clone());
        }
        if let Event::Visible(is_visible) = event {
            self.is_hidden = !is_visible;
        }
        if self.date_timer.is_none() || event.ends(self.date_timer) {
            self.date_timer = Some(cx.wait(DATE_EVERY));
        }
        let is_stale =
            matches!(event, Event::StorageChanged | Event::Visible(true)) || self.read_on != Some(today);
        if is_stale && !self.is_hidden {
            self.reading.ask(Vec::new(), Job::LoadOverview, cx);
            self.read_on = Some(today);
        }
        match event {
            // A day's share leads here, with its results.
            Event::Loaded { address, .. } | Event::Navigated(address) if address.contains("duel=") => {
                Transition::Go(Route::Results(address.clone()))
            }
            _ => Transition::Stay,
        }
    }
}

impl<P> Draw<P> for Hub {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        if let Some(games) = &self.games {
            parts.layout = if games.games().next().is_some() { "has-games" } else { "no-games" };
            parts.slots = view::slots(games, cx, controls);
        }
    }
}
