//! __Title__.

use tinygames_core::{
    __Type__,
    __module__::{Event, Place, ROUNDS, View},
};

use super::{Playable, Unread};
{% if coach %}
use crate::{adviser::Adviser, coaching};
{% endif %}

impl Playable for __Type__ {
    const ABOUT: &str = "Take the best of the cards on offer";
    const NUDGE: &str = "Type a card's place to take it.";
    const HELP: &str = "\
Take a card and score its value. New cards follow, until you have taken ten.

Moves, one a line:
  2           take the second card from the left";

{% if coach %}
    fn adviser() -> Box<dyn Adviser<Self>> {
        coaching::adviser()
    }

{% endif %}
    fn draw(view: &View) -> String {
        let cards: Vec<_> = view.offers().map(|(place, value)| format!("{place}: [{value}]")).collect();
        format!("{}\nScore {}, taken {} of {ROUNDS}.", cards.join("   "), view.score, view.taken)
    }

    fn read(_: &View, line: &str) -> Result<Place, Unread> {
        line.parse().map_err(|_| None)
    }

    fn narrate(_: &View, events: &[Event]) -> Vec<String> {
        let line = |event: &Event| match event {
            Event::Took { value } => Some(format!("Took a card: +{value}.")),
            Event::Dealt { .. } | Event::Over { .. } => None,
        };
        events.iter().filter_map(line).collect()
    }
}
