//! What a second implementation provides, and what they all share.

use serde_json::Value;

/// A game in its second implementation.
pub trait Model {
    /// Makes a move. False, with nothing changed, if it is malformed or not allowed.
    fn play(&mut self, mv: &str) -> bool;

    /// The whole view but `game`, `options` and `ending`. A field that is not here is not the player's to see.
    fn view(&self) -> Value;

    /// Every way in which chance can follow a legal move, all equally likely to a player, so one may be there
    /// many times. If chance has no say, the one way is null.
    fn ways(&self, _mv: &str) -> Vec<Value> {
        unimplemented!("a game that takes positions lists the ways of its chance")
    }

    /// The game after a legal move that went in one of those ways.
    fn after(&self, _mv: &str, _way: &Value) -> Box<dyn Model> {
        unimplemented!("a game that takes positions follows the ways of its chance")
    }
}

/// What the generic suite needs to know of a game.
pub struct Second {
    /// Starts a game from a view's `options` and a seed.
    pub start: fn(&Value, u64) -> Box<dyn Model>,
    /// Changes a view as an event says, and panics if the event does not fit it. It knows no rules.
    pub follow: fn(&mut Value, &Value),
    /// The chance that an event tells of, if it tells of any.
    pub chance_in: fn(&Value) -> Option<Value>,
    /// The type of every event but `over`. The suite fails unless it meets them all.
    pub events: &'static [&'static str],
    /// Whether chance can still surprise a player who has seen the opening. A puzzle laid out in full cannot.
    pub surprises: bool,
    /// Texts to try as moves in any position: some allowed at times, some never.
    pub probes: &'static [&'static str],
}

impl Second {
    /// The view that these events lead to.
    pub fn after(&self, view: &Value, events: &Value) -> Value {
        let mut view = view.clone();
        for event in events.as_array().expect("events are a list") {
            assert_eq!(view["over"], false, "{event} comes after the end");
            (self.follow)(&mut view, event);
            if event["type"] == "over" {
                view["over"] = true.into();
                view["ending"] = event["ending"].clone();
            }
        }
        view
    }
}

/// Fails unless the real view is the model's, field for field and with nothing more.
pub fn assert_agrees(view: &Value, model: &dyn Model) {
    let mut expected = model.view();
    expected["ending"] = if expected["over"] == true { "finished".into() } else { Value::Null };
    for field in ["game", "options"] {
        expected[field] = view[field].clone();
    }
    assert_eq!(*view, expected);
}

pub(crate) fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a whole number"))
}

pub(crate) fn place(value: &Value) -> usize {
    number(value) as usize
}

pub(crate) fn add(total: &mut Value, amount: u64) {
    *total = (number(total) + amount).into();
}

pub(crate) fn kind(event: &Value) -> &str {
    event["type"].as_str().expect("an event has a type")
}
