//! What the games' positions have in common. A position starts a game from what a player sees.

use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, de};

pub use crate::fault::{CommonFault, Field, MOST_COUNT, MOST_SCORE};
use crate::{Ending, Excerpt, Game};

/// The ending of a position. One that is over and names none has simply finished.
pub fn ending_of(over: bool, ending: Option<Ending>) -> Option<Ending> {
    ending.or(over.then_some(Ending::Finished))
}

const ENDINGS: [Option<Ending>; 3] = [None, Some(Ending::Finished), Some(Ending::MoveLimit)];

/// The number in records of a view's `over` and `ending`.
pub fn pack_ending(over: bool, ending: Option<Ending>) -> u64 {
    ENDINGS.iter().take_while(|&&other| other != ending_of(over, ending)).count() as u64
}

/// The `over` and `ending` with this number.
pub fn unpack_ending(number: u64) -> Option<(Option<bool>, Option<Ending>)> {
    ENDINGS.get(usize::try_from(number).ok()?).map(|&ending| (Some(ending.is_some()), ending))
}

/// A position's field `game`, which can only be the slug of `G`.
#[derive(Debug, Clone, PartialEq)]
pub struct Slug<G>(PhantomData<fn() -> G>);

impl<'de, G: Game> Deserialize<'de> for Slug<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)? {
            slug if slug == G::SLUG => Ok(Self(PhantomData)),
            slug => Err(de::Error::custom(format!("expected \"{}\", not {}", G::SLUG, Excerpt::of(&slug)))),
        }
    }
}
