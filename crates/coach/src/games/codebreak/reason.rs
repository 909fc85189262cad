//! Why a guess is best, and the account of a run.

use serde::{Deserialize, Serialize};
use tinygames_core::codebreak::{Code, View};

use super::run::{is_lost, unfinished};
use crate::review::{Ledger, Step};

/// What the best guess does with the codes still possible.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reason {
    /// The guess.
    pub best: Code,
    /// How many codes fit every clue.
    pub possible: usize,
    /// Whether it is one of them.
    pub fits: bool,
    /// The most that a clue can leave.
    pub most_left: usize,
    /// How many the tries left will not be enough for.
    pub lost: usize,
    /// The mean number of guesses from here, itself included.
    pub to_go: f64,
    /// Whether that mean is exact.
    pub exact: bool,
}

/// Luck and skill over the finished codes, in tenths of a guess, rounded so that a reader who adds them up gets
/// the guesses counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// What the coach averages.
    pub baseline: i64,
    /// What the clues saved, or added.
    pub luck: i64,
    /// What the choices cost.
    pub cost: i64,
    /// Whether they cost nothing at all, even before rounding.
    pub flawless: bool,
    /// The guesses made at those codes, in whole guesses.
    pub guesses: i64,
    /// How many codes they are.
    pub codes: u32,
    /// Whether the last was lost, which counts as one guess more.
    pub lost: bool,
    /// Whether guesses at a code that is still in play are left out.
    pub unfinished: bool,
    /// Whether the figures are those of perfect play.
    pub exact: bool,
}

/// The steps made at codes that have since been cracked or lost.
pub(super) fn settled<'a>(steps: &'a [Step], end: &View) -> &'a [Step] {
    &steps[..steps.len().saturating_sub(unfinished(end))]
}

impl Account {
    pub(super) fn of(ledger: &Ledger, end: &View) -> Self {
        let codes = settled(ledger.steps, end).chunk_by(|a, b| a.round == b.round).count();
        let (lost, unfinished) = (is_lost(end) && codes > 0, unfinished(end));
        // The rows that a position came with are no steps, but the totals count them.
        let guesses = (ledger.totals.baseline + ledger.totals.mistakes - ledger.totals.luck).round() as i64;
        let [baseline, cost] =
            [ledger.totals.baseline, ledger.totals.mistakes].map(|guesses| (10.0 * guesses).round() as i64);
        Self {
            baseline,
            luck: baseline + cost - 10 * guesses,
            cost,
            flawless: ledger.totals.mistakes == 0.0,
            guesses: guesses - i64::from(lost),
            codes: codes as u32,
            lost,
            unfinished: unfinished > 0,
            exact: ledger.exact,
        }
    }
}
