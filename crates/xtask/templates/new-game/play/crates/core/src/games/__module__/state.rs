//! A game of __Title__ as it stands, its moves, and what a player sees of it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Ending, Game, Malformed, Options, Seed};

/// How many cards are taken in a game.
pub const ROUNDS: u8 = 10;
/// The cards run from 1 to this.
pub const HIGHEST: u8 = 9;

/// A game of __Title__.
#[derive(Debug, Clone, PartialEq)]
pub struct __Type__ {
    pub(super) options: Options<Self>,
    pub(super) seed: Seed,
    pub(super) cards: Vec<u8>,
    pub(super) taken: u8,
    pub(super) score: u64,
    pub(super) ending: Option<Ending>,
}

impl Options<__Type__> {
    /// How many cards are on offer.
    pub fn cards(&self) -> u8 {
        self.value(0) as u8
    }
}

/// A move: the place of the card to take, from 1 at the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place(pub(super) u8);

impl Place {
    /// `None` unless the number is from 1 to 9.
    pub fn new(number: u8) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number))
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its index, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Place {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let number = text.parse().ok().filter(|_| text.len() == 1);
        number.and_then(Self::new).ok_or_else(|| Malformed::new(text, "a card's place, such as 2"))
    }
}

/// What a player of __Title__ sees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "game", rename = "__slug__", rename_all = "camelCase")]
pub struct View {
    /// The game's options.
    pub options: Options<__Type__>,
    /// The cards on offer, from the left.
    pub cards: Vec<u8>,
    /// How many cards have been taken.
    pub taken: u8,
    /// The sum of the cards taken.
    pub score: u64,
    /// Whether the game has ended.
    pub over: bool,
    /// Why it ended.
    pub ending: Option<Ending>,
}

impl View {
    /// Each card on offer, with its place.
    pub fn offers(&self) -> impl Iterator<Item = (Place, u8)> {
        (1..=9).map(Place).zip(self.cards.iter().copied())
    }
}

/// One thing that happens in a move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// A card was taken, and paid its value.
    Took { value: u8 },
    /// New cards came.
    Dealt { cards: Vec<u8> },
    /// The game ended.
    Over { ending: Ending },
}

/// A place beyond the cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("there is no card {0}")]
pub struct NoSuchCard(pub Place);

pub(super) fn deal(options: Options<__Type__>, seed: Seed, round: u8) -> Vec<u8> {
    let first = u64::from(round * options.cards());
    (0..options.cards()).map(|card| 1 + seed.draw(first + u64::from(card), HIGHEST)).collect()
}

impl __Type__ {
    /// Takes a card that is there. These cards come next, unless that was the last round.
    pub(super) fn take(&mut self, place: Place, cards: Vec<u8>) -> Vec<Event> {
        let value = self.cards[place.index()];
        self.score += u64::from(value);
        self.taken += 1;
        if self.taken == ROUNDS {
            return vec![Event::Took { value }, self.end(Ending::Finished)];
        }
        self.cards.clone_from(&cards);
        vec![Event::Took { value }, Event::Dealt { cards }]
    }
}
