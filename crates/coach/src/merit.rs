//! How good a choice was, in the terms that a player is given.

use crate::{Grade, Scale};

/// A move's grade, its cost, and its part in a game's accuracy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Merit {
    /// How good it was.
    pub grade: Grade,
    /// What it gave up, on [`Coach::SHOWN`](crate::Coach::SHOWN).
    pub cost: f64,
    /// What it gave up, as accuracy weighs it.
    pub missed: f64,
    /// The mean of `missed` over the legal moves: what a random choice would give up.
    pub stake: f64,
    /// Whether the position has one clearly best move, and so can be a puzzle.
    pub clear: bool,
}

impl Merit {
    /// From what the move loses, what a random move loses on average, and the best move's lead over the next.
    ///
    /// A slight decision counts toward accuracy by its size, and grave ones all count nearly alike, so that no one
    /// move swamps a game.
    pub fn new(scale: &Scale, loss: f64, random_loss: f64, lead: f64) -> Self {
        let [inaccuracy, mistake, _] = scale.grades;
        let [missed, stake] = [loss, random_loss].map(|lost| lost / (random_loss + mistake));
        Self { grade: scale.grade(loss), cost: loss, missed, stake, clear: lead >= inaccuracy }
    }

    /// From the values of all the legal moves, best first, and that of the move chosen.
    pub fn among(scale: &Scale, values: &[f64], chosen: f64) -> Self {
        let loss = |value| scale.loss(values[0], value);
        let random_loss = values.iter().copied().map(loss).sum::<f64>() / values.len() as f64;
        Self::new(scale, loss(chosen), random_loss, values.get(1).copied().map_or(0.0, loss))
    }
}
