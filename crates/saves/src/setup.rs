//! How a game is asked for.

use tinygames_core::{Game, History, Options, Seed};

use crate::{Day, Device};

/// Options and a seed, as a player or a URL chose them.
#[derive(Debug, PartialEq)]
pub struct Setup<G: Game> {
    /// The options.
    pub options: Options<G>,
    /// `None` leaves the seed to chance.
    pub seed: Option<Seed>,
}

// Derived, these two would require the game itself to be `Copy`.
impl<G: Game> Copy for Setup<G> {}
impl<G: Game> Clone for Setup<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Setup<G> {
    /// These options with a random seed.
    pub fn of(options: Options<G>) -> Self {
        Self { options, seed: None }
    }

    /// The very game that a history is of. No seed repeats an entered game, so that has only its options.
    pub fn repeating(history: &History<G>) -> Self {
        Self { options: history.options(), seed: (!history.is_entered()).then(|| history.seed()) }
    }

    /// A date's daily game.
    pub fn daily(day: Day) -> Self {
        Self { options: Options::preset(G::DAILY), seed: day.seed() }
    }

    /// The date of which this is the daily game.
    pub fn day(&self) -> Option<Day> {
        Day::new(self.seed?.get()).filter(|_| self.options == Options::preset(G::DAILY))
    }

    /// The game, before its first move.
    pub fn begin(&self, device: &dyn Device) -> History<G> {
        History::new(self.options, self.seed.unwrap_or_else(|| device.random()))
    }

    /// The query that asks for this setup, with its `?`; or nothing, for the defaults.
    pub fn query(&self) -> String {
        let seed = self.seed.map(|seed| ("seed", seed.to_string()));
        let mut query = String::new();
        for (name, value) in seed.into_iter().chain(self.options.changes()) {
            query += &format!("{}{name}={value}", if query.is_empty() { "?" } else { "&" });
        }
        query
    }
}
