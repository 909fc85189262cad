//! Texts by key, as the browser's local storage holds them, and the keys that are ours.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

/// The store is full or blocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refused;

/// Texts by key. Other tabs may change them between any two calls.
pub trait Store {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text. On an error the old one stands.
    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
    /// Forgets a key.
    fn remove(&self, key: &str);
    /// What follows `prefix` in every key that starts with it.
    fn names(&self, prefix: &str) -> Vec<String>;
}

/// What a key holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The head of a save, by id.
    Save,
    /// A chunk of a save's moves, by id and number.
    Moves,
    /// A head that could not be used, by id.
    Damaged,
    /// The best unassisted score, by options.
    Best,
    /// The latest daily.
    Daily,
}

impl Kind {
    /// The key of one game's text of this kind. With no `name`, it is the prefix of them all.
    pub fn key(self, slug: &str, name: &str) -> String {
        let kind = match self {
            Self::Save => "save",
            Self::Moves => "moves",
            Self::Damaged => "damaged",
            Self::Best => "best",
            Self::Daily => "daily",
        };
        ["tinygames", kind, slug, name].join(":")
    }

    /// The names of one game's texts of this kind.
    pub fn names(self, store: &dyn Store, slug: &str) -> Vec<String> {
        store.names(&self.key(slug, ""))
    }
}

/// A store in memory, which can be made to fill up.
#[derive(Debug, Default)]
pub struct Memory {
    /// What it holds.
    pub texts: RefCell<BTreeMap<String, String>>,
    /// The most bytes of text that it takes, if it has a limit.
    pub room: Cell<Option<usize>>,
    /// The bytes of text written so far.
    pub written: Cell<usize>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        let mut texts = self.texts.borrow_mut();
        let others = || texts.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        if self.room.get().is_some_and(|room| others().sum::<usize>() + text.len() > room) {
            return Err(Refused);
        }
        texts.insert(key.to_owned(), text.to_owned());
        self.written.set(self.written.get() + text.len());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        self.texts.borrow().keys().filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }
}
