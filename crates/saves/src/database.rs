//! The database that holds every game, with as little of IndexedDB as is needed: rows of text, found by their tags.

use crate::Refused;

/// One stored text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// No two rows share one.
    pub key: String,
    /// What is stored.
    pub text: String,
    /// The names under which a [`Query`] finds the row. Its key is one of them. Reading may leave them out.
    pub tags: Vec<String>,
}

impl Row {
    /// A row that is found by its key alone.
    pub fn new(key: String, text: String) -> Self {
        Self { tags: vec![key.clone()], key, text }
    }
}

/// The first rows, in order of their tags, that have a tag with this prefix.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Query {
    /// How the tag starts.
    pub prefix: String,
    /// The most rows to give.
    pub limit: u32,
}

impl Query {
    /// Every row with such a tag.
    pub fn all(prefix: impl Into<String>) -> Self {
        Self { prefix: prefix.into(), limit: u32::MAX }
    }
}

/// Changes that are made all together, or not at all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Batch {
    /// A key, and the text that it must still have. A row that is absent counts as empty.
    pub guard: Option<(String, String)>,
    /// The keys to remove, which is done first.
    pub delete: Vec<String>,
    /// The rows to add or replace.
    pub put: Vec<Row>,
}

/// A database that all of a browser's tabs share.
#[allow(async_fn_in_trait, reason = "a page has one thread, so no future need be `Send`")]
pub trait Database {
    /// The rows of every query, as they all stood at one moment.
    async fn read(&self, queries: &[Query]) -> Result<Vec<Row>, Refused>;

    /// Makes the changes. False if the guard no longer held, so that none was made.
    async fn write(&self, batch: &Batch) -> Result<bool, Refused>;
}
