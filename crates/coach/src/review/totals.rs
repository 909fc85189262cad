//! The cost and the luck of each move, and their sums.

use serde::{Deserialize, Serialize};

/// What one move cost and what chance then gave, on the coach's scale.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// The move made.
    pub played: String,
    /// The best move.
    pub best: String,
    /// What the choice gave up. Never negative.
    pub loss: f64,
    /// How much better than expected it turned out.
    pub luck: f64,
    /// The prospects after it.
    pub worth: f64,
    /// Whether there was no real choice.
    pub forced: bool,
    /// Whether the figures are those of perfect play.
    pub exact: bool,
}

/// A game's account. Each of the three is found on its own, and none as a remainder.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// What the coach expects from the opening position.
    pub baseline: f64,
    /// The sum of each move's luck. Positive is good.
    pub luck: f64,
    /// The sum of each move's loss.
    pub mistakes: f64,
}

impl Totals {
    /// Adds up these steps.
    pub fn of(baseline: f64, steps: &[Step]) -> Self {
        let sum = |part: fn(&Step) -> f64| steps.iter().fold(0.0, |sum, step| sum + part(step));
        Self { baseline, luck: sum(|step| step.luck), mistakes: sum(|step| step.loss) }
    }
}
