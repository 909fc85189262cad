//! What reviews have found. It is stored by the moves that were reviewed, so any game with those moves has it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Batch, Database, Query, Row, Save, save::is_name};

/// The first release's accuracy, which is on another scale. It is kept and exported, and never shown.
pub(crate) const FIRST_ACCURACY: &str = "accuracy ";
pub(crate) const FINDINGS: &str = "findings ";
const REVIEW: &str = "review ";
/// See [`samples`](crate::samples).
pub(crate) const SAMPLE: &str = "sample ";

/// A short name for a record: its other fields, which end with its checksum, without its moves.
pub(crate) fn fingerprint(record: &str) -> String {
    let mut fields: Vec<_> = record.split('.').collect();
    if fields.len() > 5 {
        fields.remove(5);
    }
    fields.join(".")
}

/// The keys of all that can be stored about a record's review.
pub(crate) fn keys(record: &str) -> [String; 4] {
    [FIRST_ACCURACY, FINDINGS, SAMPLE, REVIEW].map(|kind| format!("{kind}{}", fingerprint(record)))
}

pub(crate) fn is_percentage(number: f64) -> bool {
    (0.0..=100.0).contains(&number)
}

/// A number is stored as its bits, which gives back exactly what was stored.
fn read_percentage(text: &str) -> Option<f64> {
    text.parse().ok().map(f64::from_bits).filter(|&number| is_percentage(number))
}

/// The few figures of a review that lists and statistics use.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// From 0 for choices at random to 100 for the best.
    pub accuracy: f64,
    /// The kinds of mistake that were made.
    pub themes: Vec<ThemeCount>,
}

/// One kind of mistake in one game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ThemeCount {
    /// The coach's id for it.
    pub theme: String,
    /// How often it was made.
    pub count: u32,
    /// The points of accuracy that it cost.
    pub cost: f64,
}

impl Findings {
    pub(crate) fn is_sound(&self) -> bool {
        is_percentage(self.accuracy)
            && self.themes.iter().all(|each| is_name(&each.theme) && is_percentage(each.cost))
    }

    fn row(&self, fingerprint: &str) -> Row {
        let themes =
            self.themes.iter().map(|each| format!(" {}:{}:{}", each.theme, each.count, each.cost.to_bits()));
        Row::new(
            format!("{FINDINGS}{fingerprint}"),
            self.accuracy.to_bits().to_string() + &themes.collect::<String>(),
        )
    }

    fn parse(text: &str) -> Option<Self> {
        let theme = |text: &str| {
            let [theme, count, cost] = text.split(':').collect::<Vec<_>>()[..] else { return None };
            Some(ThemeCount {
                theme: theme.to_owned(),
                count: count.parse().ok()?,
                cost: read_percentage(cost)?,
            })
        };
        let mut fields = text.split(' ');
        Some(Self {
            accuracy: read_percentage(fields.next()?)?,
            themes: fields.map(theme).collect::<Option<_>>()?,
        })
    }
}

/// What is known of one line of moves.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reviewed {
    /// Its accuracy by the first release's formula.
    pub first_accuracy: Option<f64>,
    /// What this release's review found.
    pub findings: Option<Findings>,
}

/// What is known of every line that has been reviewed.
#[derive(Debug, Clone, Default)]
pub struct Reviews(BTreeMap<String, Reviewed>);

impl Reviews {
    pub(crate) fn of(&self, save: &Save) -> Option<&Reviewed> {
        self.0.get(&fingerprint(&save.played()?))
    }

    /// What a review of the moves in play has found.
    pub fn findings(&self, save: &Save) -> Option<&Findings> {
        self.of(save)?.findings.as_ref()
    }

    /// Takes in a stored row. False if it is of another kind.
    pub(crate) fn read(&mut self, Row { key, text, .. }: &Row) -> bool {
        let (fingerprint, reviewed) = match (key.strip_prefix(FIRST_ACCURACY), key.strip_prefix(FINDINGS)) {
            (Some(rest), _) => (rest, Reviewed { first_accuracy: read_percentage(text), findings: None }),
            (_, Some(rest)) => (rest, Reviewed { first_accuracy: None, findings: Findings::parse(text) }),
            _ => return false,
        };
        self.add(fingerprint, reviewed);
        true
    }

    /// Takes what is not known yet, and gives the rows that store it.
    pub(crate) fn add(&mut self, fingerprint: &str, reviewed: Reviewed) -> Vec<Row> {
        if reviewed == Reviewed::default() {
            return Vec::new();
        }
        let (known, mut rows) = (self.0.entry(fingerprint.to_owned()).or_default(), Vec::new());
        if let (None, Some(accuracy)) = (known.first_accuracy, reviewed.first_accuracy) {
            rows.push(Row::new(format!("{FIRST_ACCURACY}{fingerprint}"), accuracy.to_bits().to_string()));
            known.first_accuracy = Some(accuracy);
        }
        if let (None, Some(findings)) = (&known.findings, reviewed.findings) {
            rows.push(findings.row(fingerprint));
            known.findings = Some(findings);
        }
        rows
    }
}

/// A finished review, kept so that it need not be worked out twice.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredReview {
    /// The moves that were reviewed.
    pub record: String,
    /// `None` if there was no decision.
    pub findings: Option<Findings>,
    /// The coach's own text.
    pub text: String,
}

impl StoredReview {
    /// Stores it. If that fails, it will be worked out again.
    pub async fn store(self, database: &impl Database) {
        let fingerprint = fingerprint(&self.record);
        let findings = self.findings.map(|findings| findings.row(&fingerprint));
        // Apart, so that a review too large to fit does not take the findings with it.
        for row in findings.into_iter().chain([Row::new(format!("{REVIEW}{fingerprint}"), self.text)]) {
            let _ = database.write(&Batch { put: vec![row], ..Batch::default() }).await;
        }
    }

    /// The coach's text for a record, if it is stored.
    pub async fn recall(database: &impl Database, record: &str) -> Option<String> {
        let [.., key] = keys(record);
        Some(database.read(&[Query::all(key)]).await.ok()?.pop()?.text)
    }
}
