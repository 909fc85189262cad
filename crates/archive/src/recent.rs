//! The saves that pages have left in local storage, and which of them should move to the archive.

use std::{cmp::Reverse, collections::BTreeMap};

use tinygames_core::{Game, each_game};
use tinygames_keep::{Day, Head, Slot, Store, store::Kind};

use crate::Entry;

/// How many saves of each game stay in local storage, where a page finds them without waiting.
pub const STAYING: usize = 8;

/// A save in local storage.
#[derive(Debug, Clone)]
pub struct Save {
    /// The game.
    pub entry: Entry,
    /// Whether it should move to the archive.
    pub is_old: bool,
    slot: Slot,
}

impl Save {
    /// Removes it from local storage, unless a tab has played on since it was read.
    pub fn remove(&self, store: &dyn Store) {
        self.slot.remove(store, &self.entry.facts.game);
    }
}

/// All that local storage holds of games.
#[derive(Debug, Default)]
pub struct Recent {
    /// The saves that can be played.
    pub saves: Vec<Save>,
    /// The others, damaged or from a later release: their heads and chunks as they are, by key.
    pub unreadable: BTreeMap<String, String>,
    /// How many those are.
    pub unreadable_count: usize,
}

impl Recent {
    /// Reads every game's saves, and changes nothing.
    pub fn read(store: &dyn Store, today: Day) -> Self {
        let mut recent = Self::default();
        each_game!(G => recent.read_game::<G>(store, today));
        recent
    }

    fn read_game<G: Game>(&mut self, store: &dyn Store, today: Day) {
        let mut saves = Vec::new();
        for id in Kind::Save.names(store, G::SLUG) {
            let head = Head::<G>::read(store, &id).and_then(Result::ok);
            match head.and_then(|head| Some((head.history(store)?, head))) {
                Some((history, head)) => {
                    let entry = Entry::of(&head.about, &history);
                    saves.push(Save { entry, is_old: false, slot: Slot::of(head) });
                }
                None => self.note_unreadable(store, Kind::Save, G::SLUG, &id),
            }
        }
        for id in Kind::Damaged.names(store, G::SLUG) {
            self.note_unreadable(store, Kind::Damaged, G::SLUG, &id);
        }
        saves.sort_by_key(|save| Reverse(save.entry.kept.updated));
        // The address of today's daily must find the first attempt, however many games have come since.
        let todays = saves.iter().filter(|save| save.entry.daily() == Some(today) && save.entry.has_moves());
        let first = todays.map(|save| save.entry.kept.started).min();
        for save in saves.iter_mut().skip(STAYING) {
            save.is_old = Some(save.entry.kept.started) != first;
        }
        self.saves.append(&mut saves);
    }

    fn note_unreadable(&mut self, store: &dyn Store, kind: Kind, slug: &str, id: &str) {
        self.unreadable_count += 1;
        let prefix = Kind::Moves.key(slug, &format!("{}:", id.trim_end_matches('+')));
        let chunks = store.names(&prefix).into_iter().map(|number| format!("{prefix}{number}"));
        let texts = chunks.chain([kind.key(slug, id)]).filter_map(|key| Some((store.get(&key)?, key)));
        self.unreadable.extend(texts.map(|(text, key)| (key, text)));
    }
}
