//! What a finished game says of its player's level, in the coach's own text. It is stored only to save time.

use std::collections::BTreeMap;

use crate::{
    Batch, Database, Query, Refused, Row,
    review::{SAMPLE, fingerprint},
};

fn key(record: &str) -> String {
    format!("{SAMPLE}{}", fingerprint(record))
}

/// The text for each record, or nothing where none is stored.
pub async fn recall(database: &impl Database, records: &[String]) -> Vec<String> {
    let queries = Vec::from_iter(records.iter().map(|record| Query::all(key(record))));
    let rows = database.read(&queries).await.unwrap_or_default();
    let texts = BTreeMap::from_iter(rows.into_iter().map(|row| (row.key, row.text)));
    records.iter().map(|record| texts.get(&key(record)).cloned().unwrap_or_default()).collect()
}

/// Stores the text for a record.
pub async fn store(database: &impl Database, record: &str, text: String) -> Result<(), Refused> {
    database.write(&Batch { put: vec![Row::new(key(record), text)], ..Batch::default() }).await.map(drop)
}
