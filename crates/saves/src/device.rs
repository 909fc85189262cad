//! What a device gives without waiting: its clock, its chance and its local storage.

use tinygames_core::Seed;

use crate::Now;

/// A store is full or blocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refused;

/// The player's device. Other tabs may change its texts between any two calls.
pub trait Device {
    /// The clock, which may jump either way.
    fn now(&self) -> Now;
    /// The minutes until the local date changes, rounded up.
    fn minutes_to_midnight(&self) -> u32;
    /// A random number.
    fn random(&self) -> Seed;
    /// The text under a key of local storage.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text. On an error the old one stays.
    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
    /// Forgets a key.
    fn remove(&self, key: &str);
    /// What follows `prefix` in every key that starts with it, in order.
    fn names(&self, prefix: &str) -> Vec<String>;
}

/// What a key of local storage holds. `docs/formats.md` describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Journal,
    Moves,
    Damaged,
    CarriedDays,
    Learning,
    Par,
    FirstReleaseSave,
    FirstReleaseBest,
    FirstReleaseDaily,
}

impl Key {
    /// The key of one game's text of this kind. With no `name`, it is the prefix of them all.
    pub fn of(self, slug: &str, name: &str) -> String {
        let kind = match self {
            Self::Journal => "journal",
            Self::Moves => "moves",
            Self::Damaged => "damaged",
            Self::CarriedDays => "days",
            Self::Learning => "learning",
            Self::Par => "par",
            Self::FirstReleaseSave => "save",
            Self::FirstReleaseBest => "best",
            Self::FirstReleaseDaily => "daily",
        };
        format!("tinygames:{kind}:{slug}:{name}")
    }

    /// The names of one game's texts of this kind.
    pub fn names(self, device: &dyn Device, slug: &str) -> Vec<String> {
        device.names(&self.of(slug, ""))
    }
}

pub(crate) fn chunk_key(slug: &str, name: &str, number: usize) -> String {
    Key::Moves.of(slug, &format!("{name}:{number}"))
}

/// The first `count` chunks stored under a name.
pub(crate) fn chunks(device: &dyn Device, slug: &str, name: &str, count: usize) -> Option<Vec<String>> {
    (0..count).map(|number| device.get(&chunk_key(slug, name, number))).collect()
}
