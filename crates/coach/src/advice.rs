//! What a coach answers.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use thiserror::Error;
use tinygames_core::Game;

use crate::{Grade, Merit, Scale};

/// Moves with their values, best first. A game that is over has none.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(bound = "M: Display")]
pub struct Advice<M> {
    /// Whether the values are those of perfect play, not estimates.
    pub exact: bool,
    /// The moves.
    pub moves: Vec<Ranked<M>>,
}

impl<M> Advice<M> {
    /// The values of the moves, in order.
    pub fn values(&self) -> Vec<f64> {
        self.moves.iter().map(|ranked| ranked.value).collect()
    }
}

/// A move, and what it is worth on its coach's [`Scale`](crate::Scale).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(bound = "M: Display")]
pub struct Ranked<M> {
    /// The move.
    #[serde(rename = "move", serialize_with = "as_text")]
    pub mv: M,
    /// Its value, which is always finite.
    pub value: f64,
}

fn as_text<S: Serializer>(mv: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(mv)
}

/// One move beside the best one, judged before chance has had its say.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appraisal<M> {
    /// Whether the values are those of perfect play.
    pub exact: bool,
    /// The move that a hint gives.
    pub best: Ranked<M>,
    /// The move asked about.
    pub chosen: Ranked<M>,
    /// Whether there was no real choice.
    pub forced: bool,
    /// How good the choice was.
    pub merit: Merit,
}

impl<M: Copy> Appraisal<M> {
    /// Sets a move beside advice that lists every legal move.
    pub fn among(scale: &Scale, advice: &Advice<M>, chosen: Ranked<M>) -> Self {
        let merit = Merit::among(scale, &advice.values(), chosen.value);
        Self { exact: advice.exact, best: advice.moves[0], chosen, forced: advice.moves.len() == 1, merit }
    }

    /// The best move. One that is as good as the coach's own is a best move too.
    pub fn best_move(&self) -> M {
        if self.merit.grade == Grade::Best { self.chosen.mv } else { self.best.mv }
    }
}

/// A view that the coach cannot work on.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum BadView {
    /// No game could have shown it.
    #[error("the view is impossible: {0}")]
    Impossible(String),
    /// A move is asked of a game which has none left.
    #[error("the game is over")]
    Over,
}

impl BadView {
    /// Refuses a view that the rules find impossible.
    pub fn check<G: Game>(view: &G::View) -> Result<(), Self> {
        G::check(view).map_err(Self::because)
    }

    pub(crate) fn because(cause: impl ToString) -> Self {
        Self::Impossible(cause.to_string())
    }
}
