//! The cost and the luck of each move, and their sums.

use serde::{Deserialize, Serialize};

use crate::{Merit, method::Kept};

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
    /// How good the choice was.
    pub merit: Merit,
    /// The ideas that it kept.
    pub kept: Kept,
    /// The [`Coach::landmark`](crate::Coach::landmark) of the position after it.
    pub landmark: u32,
    /// The graph's point after it.
    pub outlook: f64,
    /// The turn or deal that it was made in.
    pub round: u32,
    /// The kind of mistake, if it was a poor choice.
    pub theme: Option<&'static str>,
}

/// All that a game's account is drawn up from.
#[derive(Debug, Clone, Copy)]
pub struct Ledger<'a> {
    /// The sums that programs are given.
    pub totals: Totals,
    /// Whether every figure is that of perfect play.
    pub exact: bool,
    /// The graph's first point.
    pub opening: f64,
    /// Every move.
    pub steps: &'a [Step],
}

impl Ledger<'_> {
    /// The graph's point before each move, and at the end.
    pub fn outlooks(&self) -> Vec<f64> {
        std::iter::once(self.opening).chain(self.steps.iter().map(|step| step.outlook)).collect()
    }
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
