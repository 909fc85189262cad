//! What a game names as its position and its chance if it lets neither be entered by hand.

use serde::{Deserialize, Deserializer, Serialize, de};
use thiserror::Error;

use crate::{Chance, Game, Impossibility, Options, Position, Seed, options::NamedOptions, position::Field};

/// The [`Position`] and the [`Chance`] of a game that always starts from its opening, and takes all its chance from
/// the seed. It has no values.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SeedOnly {}

/// The [`Game::Impossible`] of such a game.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("this game takes no position and no chance but its seed's")]
pub struct NotEnterable;

impl Impossibility for NotEnterable {
    fn fields(&self) -> Vec<Field> {
        vec![Field::whole("game")]
    }
}

impl<'de> Deserialize<'de> for SeedOnly {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(de::Error::custom(NotEnterable))
    }
}

impl<G: Game<Impossible = NotEnterable>> Position<G> for SeedOnly {
    const IS_SUPPORTED: bool = false;

    fn options_mut(&mut self) -> &mut NamedOptions<G> {
        match *self {}
    }

    fn to_view(&self) -> G::View {
        match *self {}
    }

    fn faults(_: &G::View) -> Vec<NotEnterable> {
        vec![NotEnterable]
    }

    fn game(_: &G::View, _: Seed) -> G {
        unreachable!("every view has a fault")
    }

    fn options(_: &G::View) -> Options<G> {
        unreachable!("every view has a fault")
    }

    fn pack(_: &G::View) -> Vec<u64> {
        unreachable!("every view has a fault")
    }

    fn unpack(_: Options<G>, _: &[u64]) -> Option<Self> {
        None
    }
}

impl<G: Game> Chance<G> for SeedOnly {
    const COUNT: u16 = 1;

    fn follows(_: &G, _: G::Move) -> bool {
        false
    }

    fn odds(_: &G, _: G::Move) -> Vec<(Self, f64)> {
        Vec::new()
    }

    fn apply(&self, _: &mut G, _: G::Move) -> Result<Vec<G::Event>, G::Impossible> {
        match *self {}
    }

    fn pack(&self) -> u16 {
        match *self {}
    }

    fn unpack(_: u16) -> Option<Self> {
        None
    }
}
