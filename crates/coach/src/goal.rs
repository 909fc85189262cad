//! What a stage asks of the player.

use std::num::ParseIntError;

use serde::Deserialize;
use tinygames_core::Game;

/// Something that may be true of a move, written as `tile 128`. Each game's `terms.rs` says what its own mean.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Term {
    /// Its kind.
    pub name: String,
    /// 0 for a kind that needs none.
    pub number: u64,
}

impl TryFrom<String> for Term {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let (name, number) = text.split_once(' ').unwrap_or((&text, "0"));
        Ok(Self { name: name.to_owned(), number: number.parse()? })
    }
}

/// A stage's goal.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
pub struct Goal {
    /// What one move must do. With none, the goal is to make all the moves.
    pub reach: Option<Term>,
    /// What every move must do.
    pub keep: Option<Term>,
    /// The most moves, if the player is given a limit.
    pub moves: Option<usize>,
    /// In a game of dice, no goal is sure. Such a stage has a seed, with which every run of good moves reaches it.
    pub seed: Option<u32>,
}

/// A move of a stage, for a [`Term`] to be true of or not.
#[allow(missing_docs)]
pub struct Played<'a, G: Game> {
    /// The stage's first position.
    pub start: &'a G::View,
    pub before: &'a G::View,
    pub mv: G::Move,
    pub events: &'a [G::Event],
    pub after: &'a G::View,
}
