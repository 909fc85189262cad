//! Chance in __Title__: the cards that come after one is taken.

use serde::{Deserialize, Serialize};

use super::{__Type__, Event, HIGHEST, Impossible, Place, ROUNDS, position::undealt};
use crate::Chance;

/// The cards that come after one is taken.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Deal {
    /// From the left.
    pub cards: Vec<u8>,
}

/// A deal's number is its cards, read as decimal digits.
fn numbered(number: u16) -> Deal {
    Deal { cards: number.to_string().bytes().map(|digit| digit - b'0').collect() }
}

impl Chance<__Type__> for Deal {
    const COUNT: u16 = 10_000;

    fn follows(game: &__Type__, _: Place) -> bool {
        game.taken + 1 < ROUNDS
    }

    fn odds(game: &__Type__, _: Place) -> Vec<(Self, f64)> {
        let cards = u32::from(game.options.cards());
        let all = (0..10u16.pow(cards)).map(numbered);
        let dealt = all.filter(|deal| undealt(game.options, &deal.cards).is_none());
        dealt.map(|deal| (deal, 1.0 / f64::from(u32::from(HIGHEST).pow(cards)))).collect()
    }

    fn apply(&self, game: &mut __Type__, place: Place) -> Result<Vec<Event>, Impossible> {
        undealt(game.options, &self.cards).map_or_else(|| Ok(game.take(place, self.cards.clone())), Err)
    }

    fn pack(&self) -> u16 {
        self.cards.iter().fold(0, |number, &card| 10 * number + u16::from(card))
    }

    fn unpack(number: u16) -> Option<Self> {
        Some(numbered(number))
    }
}
