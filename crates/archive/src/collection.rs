//! Games by id, and how games from elsewhere join them.

use std::{cmp::Reverse, collections::BTreeMap};

use tinygames_core::record;

use crate::Entry;

/// What became of a game from elsewhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merged {
    /// It was not here.
    Added,
    /// It was here at an earlier point, and has taken that one's place.
    Advanced,
    /// It was here already, or further on. At most its accuracy is new.
    Known,
}

/// Games by id.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Collection(BTreeMap<String, Entry>);

impl Collection {
    /// The game with this id.
    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.0.get(id)
    }

    /// Every game.
    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.0.values()
    }

    /// The games of one kind, the last played first.
    pub fn of_game(&self, slug: &str) -> Vec<&Entry> {
        let mut entries: Vec<_> = self.iter().filter(|entry| entry.facts.game == slug).collect();
        entries.sort_by_key(|entry| Reverse(entry.kept.updated));
        entries
    }

    /// Takes a game from one of this browser's own stores. They hold one history for each id, so the copy
    /// saved last is the true one.
    pub fn insert(&mut self, entry: Entry) {
        let is_latest = self.get(&entry.kept.id).is_none_or(|old| old.kept.updated <= entry.kept.updated);
        if is_latest && entry.has_moves() {
            self.0.insert(entry.kept.id.clone(), entry);
        }
    }

    /// Forgets a game.
    pub fn remove(&mut self, id: &str) -> Option<Entry> {
        self.0.remove(id)
    }

    /// Gives each game the accuracy that is stored for its fingerprint.
    pub fn set_accuracies(&mut self, accuracies: &BTreeMap<String, f64>) {
        for entry in self.0.values_mut() {
            entry.kept.accuracy = accuracies.get(&entry.facts.fingerprint).copied();
        }
    }

    /// Takes a game from elsewhere, and loses no move of it or of any game here. Gives its id here.
    pub fn merge(&mut self, mut entry: Entry) -> (Merged, String) {
        // Each turn makes the id longer, so there is an end to the ids that are taken.
        loop {
            let id = entry.kept.id.clone();
            let Some(here) = self.0.get_mut(&id) else {
                self.0.insert(id.clone(), entry);
                return (Merged::Added, id);
            };
            let (is_behind, is_ahead) = (here.contains(&entry), entry.contains(here));
            if is_ahead && (!is_behind || entry.kept.updated > here.kept.updated) {
                entry.kept.assisted |= here.kept.assisted;
                entry.kept.updated = entry.kept.updated.max(here.kept.updated + 1);
                *here = entry;
                return (Merged::Advanced, id);
            }
            if is_behind {
                if here.facts.fingerprint == entry.facts.fingerprint {
                    here.kept.accuracy = here.kept.accuracy.or(entry.kept.accuracy);
                }
                return (Merged::Known, id);
            }
            // The two have gone different ways. The new id follows from the old, so that the next import
            // of this game, or of a later point in it, meets it again.
            let sealed = record::seal(&id);
            entry.kept.id = sealed.replace('.', "-");
        }
    }
}
