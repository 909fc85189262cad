//! Why a game is over, and the ways in which a move can fail.

use std::{error::Error, sync::Arc};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Excerpt;

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// Its own rules ended it.
    Finished,
    /// It reached [`MOVE_LIMIT`](crate::MOVE_LIMIT).
    MoveLimit,
}

/// Text that is not a move of this game in any position.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{given} is not a move: expected {expected}")]
pub struct Malformed {
    given: Excerpt,
    expected: &'static str,
}

impl Malformed {
    /// `expected` describes the moves, and follows the word "expected".
    pub fn new(given: &str, expected: &'static str) -> Self {
        Self { given: Excerpt::of(given), expected }
    }

    /// The text that was refused.
    pub fn given(&self) -> &Excerpt {
        &self.given
    }
}

/// Why a well-formed move was not made.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Refusal<Illegal> {
    /// The game has ended.
    #[error("the game is over{}", if *.0 == Ending::MoveLimit { ": it reached the limit of 1,000,000 moves" } else { "" })]
    Over(Ending),
    /// The rules forbid it here.
    #[error("{0}")]
    Illegal(Illegal),
}

impl<Illegal: Error + Send + Sync + 'static> Refusal<Illegal> {
    /// The same refusal, in the one type that every game's fit.
    pub fn into_any(self) -> Refusal<AnyIllegal> {
        match self {
            Self::Over(ending) => Refusal::Over(ending),
            Self::Illegal(illegal) => Refusal::Illegal(AnyIllegal(Arc::new(illegal))),
        }
    }
}

/// Why a move given as text was not made.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum MoveError<Illegal> {
    /// It could not be read.
    #[error("{0}")]
    Malformed(Malformed),
    /// It was read and refused.
    #[error("{0}")]
    Refused(Refusal<Illegal>),
}

/// Why a move was not made with the chance that was given.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum ChanceError<Illegal, Impossible> {
    /// The move is not allowed, whatever the chance.
    #[error("{0}")]
    Refused(Refusal<Illegal>),
    /// Nothing random happens in the move.
    #[error("this move meets no chance, so none can be given")]
    NotMet,
    /// Chance could not have done that.
    #[error("the chance is impossible: {0}")]
    Impossible(Impossible),
}

/// The [`Illegal`](crate::Game::Illegal) of some game, for errors that belong to no one game.
#[derive(Debug, Clone, Error)]
#[error("{0}")]
pub struct AnyIllegal(Arc<dyn Error + Send + Sync>);

impl AnyIllegal {
    /// The cause, if it is of this type.
    pub fn downcast_ref<Illegal: Error + 'static>(&self) -> Option<&Illegal> {
        self.0.downcast_ref()
    }
}

impl PartialEq for AnyIllegal {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for AnyIllegal {}
