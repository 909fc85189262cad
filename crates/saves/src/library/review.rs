//! Reviews and accuracies. They are stored by the moves that were reviewed, so any game with those moves has them.

use crate::{Batch, Database, Query, Row};

pub(super) const ACCURACY: &str = "accuracy ";
const REVIEW: &str = "review ";

/// A short name for a record: its other fields, which end with its checksum, without its moves.
pub(super) fn fingerprint(record: &str) -> String {
    let mut fields: Vec<_> = record.split('.').collect();
    if fields.len() > 5 {
        fields.remove(5);
    }
    fields.join(".")
}

/// The keys of a record's accuracy and review.
pub(super) fn keys(record: &str) -> [String; 2] {
    [ACCURACY, REVIEW].map(|kind| format!("{kind}{}", fingerprint(record)))
}

/// The number is stored as its bits, which gives back exactly what was stored.
pub(super) fn accuracy_row(fingerprint: &str, accuracy: f64) -> Row {
    Row::new(format!("{ACCURACY}{fingerprint}"), accuracy.to_bits().to_string())
}

pub(super) fn read_accuracy(text: &str) -> Option<f64> {
    text.parse().ok().map(f64::from_bits).filter(|accuracy| (0.0..=100.0).contains(accuracy))
}

/// A finished review, kept so that it need not be worked out twice.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredReview {
    /// The moves that were reviewed.
    pub record: String,
    /// From 0 to 100, unless there was no decision.
    pub accuracy: Option<f64>,
    /// The coach's own text.
    pub text: String,
}

impl StoredReview {
    /// Stores it. If that fails, it will be worked out again.
    pub async fn store(self, database: &impl Database) {
        let fingerprint = fingerprint(&self.record);
        let accuracy = self.accuracy.map(|accuracy| accuracy_row(&fingerprint, accuracy));
        // Apart, so that a review too large to fit does not take the accuracy with it.
        for row in accuracy.into_iter().chain([Row::new(format!("{REVIEW}{fingerprint}"), self.text)]) {
            let _ = database.write(&Batch { put: vec![row], ..Batch::default() }).await;
        }
    }

    /// The coach's text for a record, if it is stored.
    pub async fn recall(database: &impl Database, record: &str) -> Option<String> {
        let [_, key] = keys(record);
        Some(database.read(&[Query::all(key)]).await.ok()?.pop()?.text)
    }
}
