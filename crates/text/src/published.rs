//! A review as programs are given it.

use serde::{Deserialize, Serialize};
use tinygames_coach::{
    Grade,
    review::{Decision, Review},
};

use crate::{Account, Explained};

/// What the npm package's `review` and the terminal's `--json` give. Its fields and their order are released.
///
/// It is a [`Review`], with the unit, the account and the faults in words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct PublishedReview {
    pub exact: bool,
    pub unit: String,
    pub baseline: f64,
    pub luck: f64,
    pub mistakes: f64,
    pub accuracy: Option<f64>,
    pub summary: String,
    pub prospects: Vec<f64>,
    pub decisions: Vec<PublishedDecision>,
}

/// One decision of a [`PublishedReview`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct PublishedDecision {
    pub index: usize,
    pub played: String,
    pub best: String,
    pub loss: f64,
    pub grade: Grade,
}

impl PublishedReview {
    /// Puts words to a review of the game `G`.
    pub fn of<G: Explained>(review: Review<Account<G>>) -> Self {
        let Review { exact, baseline, luck, mistakes, accuracy, account, prospects, decisions, .. } = review;
        let (unit, summary) = (G::unit().into(), G::account(&account).into());
        let decisions = decisions
            .into_iter()
            .map(|Decision { index, played, best, loss, grade, .. }| PublishedDecision {
                index,
                played,
                best,
                loss,
                grade,
            })
            .collect();
        Self { exact, unit, baseline, luck, mistakes, accuracy, summary, prospects, decisions }
    }
}
