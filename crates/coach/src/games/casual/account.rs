//! Where a game went wrong, and how far its player was to blame.

use serde::{Deserialize, Serialize};

use crate::review::{Ledger, Step};

/// A position with at least this chance is out of trouble.
const SAFE: f64 = 70.0;
/// A smaller fall than this is not worth telling.
const NOTABLE: f64 = 20.0;

/// The story of a game's chance of lasting.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// The moves that a chance is of lasting.
    pub horizon: u32,
    /// The chance in the last position, in percent.
    pub end: f64,
    /// The fall that led there, if there was one.
    pub fall: Option<Fall>,
    /// Whether what was dealt helped or hindered, over the whole game. `None` if it did neither by much.
    pub lucky: Option<bool>,
}

/// The stretch from the last position that was out of trouble to the end.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    /// Its first move, from 0.
    pub index: usize,
    /// The chance before that move, in percent.
    pub from: f64,
    /// The player's share of the blame, in percent, to the nearest 10. The rest is down to what was dealt.
    pub by_choice: u8,
}

/// How much of a fall, from 0 to 1, the choices in it are to blame for.
///
/// A chance also recovers, so costs and bad luck can come to more than the fall, and only their proportion counts.
/// Where they come to less, the choices are blamed for the rest as far as they were no better than random ones.
fn share_of_blame(steps: &[Step], fall: f64) -> f64 {
    let sum = |part: fn(&Step) -> f64| steps.iter().map(part).sum::<f64>();
    let (chosen, dealt) = (sum(|step| step.merit.cost), sum(|step| -step.fortune).max(0.0));
    let rest = (fall - chosen - dealt).max(0.0);
    let careless = sum(|step| step.merit.missed) / sum(|step| step.merit.stake).max(f64::MIN_POSITIVE);
    (chosen + rest * careless.min(1.0)) / (chosen + dealt + rest)
}

impl Account {
    /// Reads a review. A game that was never out of trouble falls from its best position.
    pub fn of(ledger: &Ledger, horizon: u32) -> Self {
        let steps = ledger.steps;
        let chances: Vec<_> =
            std::iter::once(ledger.opening).chain(steps.iter().map(|step| step.outlook)).collect();
        let (end, safe) = (chances[steps.len()], chances.iter().copied().fold(0.0, f64::max).min(SAFE));
        let index = chances.iter().rposition(|&chance| chance >= safe).unwrap_or_default();
        let from = chances[index];
        let fall = (from - end >= NOTABLE).then(|| {
            let by_choice = 10 * (10.0 * share_of_blame(&steps[index..], from - end)).round() as u8;
            Fall { index, from, by_choice }
        });
        // Each move's luck has a mean of zero, so the root of the squares is the spread of their sum.
        let luck: f64 = steps.iter().map(|step| step.fortune).sum();
        let spread = steps.iter().map(|step| step.fortune.powi(2)).sum::<f64>().sqrt();
        Self { horizon, end, fall, lucky: (luck.abs() > spread.max(1.0)).then_some(luck > 0.0) }
    }
}
