//! Positions: a game that starts from what a player sees, and not from its opening.

use std::{error::Error, fmt::Debug, marker::PhantomData};

use serde::{Deserialize, Deserializer, de, de::DeserializeOwned};
use thiserror::Error;

use crate::{Ending, Excerpt, Game, Options, Seed, options::NamedOptions};

/// The highest score that a position may claim. What play can add to it still fits a JavaScript number.
pub const MOST_SCORE: u64 = 1_000_000_000_000_000;
/// The most moves, drops or codes that a position may claim.
pub const MOST_COUNT: u64 = 100_000_000;

/// A view as a person or a program gives it, with whatever can be worked out left out.
pub trait Position<G: Game>: Clone + Debug + PartialEq + DeserializeOwned {
    /// The options that it names.
    fn options_mut(&mut self) -> &mut NamedOptions<G>;

    /// The whole view. It may be an impossible one.
    fn to_view(&self) -> G::View;

    /// All that is impossible in a view. It must not panic, and play must not lead from a view with no
    /// fault to one that has, unless it began at the very limit of some figure.
    fn faults(view: &G::View) -> Vec<G::Impossible>;

    /// The options of a view.
    fn options(view: &G::View) -> Options<G>;

    /// The game that shows a view with no fault. The seed settles what is hidden, and all later chance.
    fn game(view: &G::View, seed: Seed) -> G;

    /// A view with no fault, as the numbers that records hold. There is at least one, and they never change.
    fn pack(view: &G::View) -> Vec<u64>;

    /// The position with these numbers, if there is one.
    fn unpack(options: Options<G>, numbers: &[u64]) -> Option<Self>;

    /// Takes out of a view whatever only the seed could have told.
    fn conceal(_view: &mut G::View) {}
}

/// Why no game could show a position, or have some chance.
pub trait Impossibility: Error + Clone + PartialEq + Send + Sync + 'static {
    /// The parts of the position, or of the chance, that are at fault. There is at least one.
    fn fields(&self) -> Vec<Field>;
}

/// An [`Impossibility`] as the error of a program that gave a view.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("the view is impossible: {0}")]
pub struct ImpossibleView<Impossible>(pub Impossible);

/// A part of a position or of a chance, beside which a form can say what is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// The field's public name.
    pub name: &'static str,
    /// The place within it, as indexes from 0. There are none if the whole field is meant.
    pub at: Vec<usize>,
}

impl Field {
    /// A whole field.
    pub fn whole(name: &'static str) -> Self {
        Self::at(name, &[])
    }

    /// One place in a field.
    pub fn at(name: &'static str, at: &[usize]) -> Self {
        Self { name, at: at.to_vec() }
    }
}

/// What can be wrong with a view of any game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum CommonFault {
    #[error("it has an ending, but over is false")]
    EndingInPlay,
    #[error("{field} may be at most {most}")]
    TooHigh { field: &'static str, most: u64 },
}

impl CommonFault {
    /// The faults in a view's `over`, `ending` and `score`, and in the field that counts its moves.
    /// Within their limits the figures are taken on trust, so that a position can be set up by hand.
    pub fn all(over: bool, ending: Option<Ending>, score: u64, count: (&'static str, u32)) -> Vec<Self> {
        let figures = [("score", score, MOST_SCORE), (count.0, count.1.into(), MOST_COUNT)];
        let high = figures.into_iter().filter(|(_, figure, most)| figure > most);
        let ending = (ending.is_some() && !over).then_some(Self::EndingInPlay);
        ending.into_iter().chain(high.map(|(field, _, most)| Self::TooHigh { field, most })).collect()
    }

    /// The field at fault.
    pub fn field(&self) -> Field {
        Field::whole(match self {
            Self::EndingInPlay => "ending",
            Self::TooHigh { field, .. } => field,
        })
    }
}

/// How a view stands, given or guessed: a game that is over has an ending.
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
