//! Games that leave and arrive: export, import, and the first release's archive.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tinygames_core::with_game;

use super::{StoredGames, UNKNOWN};
use crate::{
    Batch, Database, Day, Device, GameKind, Merged, Refused, Reviewed, Row, Save, Setup, Stores,
    device::Key,
    export::{Contents, Exported, ImportError, Incoming, Size},
    first_release::{self, ARCHIVE_WAITS, Archive},
    journal, learning,
    link::Address,
    review, settings,
    snapshot::UNREADABLE,
};

/// What an import did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Imported {
    /// What became of each game, with its slug.
    pub games: Vec<(Merged, String)>,
    /// How many games were of a kind that this release lacks, and were kept as they are.
    pub unknown: usize,
    /// How many puzzles were new here, or had got further.
    pub puzzles: usize,
    /// How many solved stages and tried puzzles were new here.
    pub learning: usize,
    /// How many settings were taken.
    pub settings: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Known(Box<Exported>),
    Unknown(Value),
}

/// An export as it is being filled.
struct Files {
    all: Vec<Contents<Entry>>,
    /// How much the last holds.
    used: Size,
    most: Size,
}

impl Files {
    fn new(most: Size) -> Self {
        Self { all: Vec::new(), used: most, most }
    }

    /// The file that this is to go in.
    fn with_room_for(&mut self, item: &impl Serialize) -> &mut Contents<Entry> {
        let size = Size::of(&serde_json::to_string(item).unwrap_or_default());
        self.used = Size { bytes: self.used.bytes + size.bytes, values: self.used.values + size.values + 1 };
        if !self.used.is_within(self.most) {
            self.all.push(Contents::default());
            self.used = size;
        }
        self.all.last_mut().expect("the first item begins a file")
    }
}

impl StoredGames {
    /// The texts of the files that hold everything. Each is within `size`, so there is one unless there is very much.
    pub fn export(&self, device: &dyn Device, size: Size) -> Vec<String> {
        let mut files = Files::new(size);
        let first = files.with_room_for(&());
        first.settings = device.get(settings::KEY);
        for ((slug, options), &best) in self.bests.iter().filter(|(_, best)| **best > 0) {
            first.bests.entry(slug.clone()).or_default().insert(options.clone(), best);
        }
        for (&slug, days) in self.carried_days.iter().filter(|(_, days)| !days.is_empty()) {
            let days = BTreeSet::from_iter(days.iter().map(|day| day.number()));
            first.streak_days.insert(slug.to_owned(), Vec::from_iter(days));
        }
        let known =
            self.games().map(|save| Entry::Known(Box::new(Exported::of(save, self.reviews.of(save)))));
        let unknown =
            self.unknown.values().filter_map(|text| serde_json::from_str(text).ok()).map(Entry::Unknown);
        known.chain(unknown).for_each(|game| files.with_room_for(&game).games.push(game));
        self.puzzles().for_each(|puzzle| files.with_room_for(puzzle).puzzles.push(puzzle.clone()));
        self.learning.iter().for_each(|line| files.with_room_for(line).learning.push(line.clone()));
        self.sent.values().for_each(|game| files.with_room_for(game).friends.push(game.clone()));
        for (key, text) in &self.unreadable {
            files.with_room_for(&(key, text)).unreadable.insert(key.clone(), text.clone());
        }
        files.all.iter().map(Contents::write).collect()
    }

    /// Merges a file's games, as [`Contents::check`] gave them, with those here: all of them or none.
    pub async fn import(
        stores: &Stores<'_, impl Database>,
        contents: &Contents,
        games: &[Incoming],
    ) -> Result<Imported, ImportError> {
        contents.check_the_rest()?;
        let (stored, imported, filed) = Self::change(stores, |stored, batch| {
            let mut imported = Imported::default();
            for game in games {
                match game {
                    Incoming::Game(save, _) if !save.is_listed() => {}
                    Incoming::Game(save, reviewed) => {
                        let merged = stored.take_in(stores.device, (**save).clone(), reviewed.clone(), batch);
                        imported.games.push((merged, save.game.clone()));
                    }
                    Incoming::Unknown(id, text) => {
                        // Nothing here can tell which of two such copies is further on, so both are kept.
                        let checksum = tinygames_core::record::checksum(text);
                        batch.put.push(Row::new(format!("{UNKNOWN}{id} {checksum}"), text.clone()));
                        imported.unknown += 1;
                    }
                }
            }
            for puzzle in &contents.puzzles {
                if stored.puzzles.get(&puzzle.key()).is_none_or(|known| puzzle.is_ahead_of(known)) {
                    stored.puzzles.insert(puzzle.key(), puzzle.clone());
                    batch.put.push(puzzle.row());
                    imported.puzzles += 1;
                }
            }
            for line in contents.learning.iter().filter(|line| stored.learning.insert((*line).clone())) {
                batch.put.push(learning::row(line));
                imported.learning += 1;
            }
            batch.put.extend(contents.friends.iter().map(|game| game.clone().join(&mut stored.sent)));
            let unseen = contents.unreadable.iter().filter(|(key, _)| !stored.unreadable.contains_key(*key));
            batch.put.extend(unseen.map(|(key, text)| Row::new(format!("{UNREADABLE}{key}"), text.clone())));
            imported
        })
        .await;
        filed.map_err(|Refused| ImportError::NoRoom)?;
        stored.import_carried_figures(stores.device, contents);
        let settings = settings::import(stores.device, contents.settings.as_deref().unwrap_or_default());
        Ok(Imported { settings, ..imported })
    }

    /// Merges a game from outside.
    pub(super) fn take_in(
        &mut self,
        device: &dyn Device,
        save: Save,
        reviewed: Reviewed,
        batch: &mut Batch,
    ) -> Merged {
        if let Some(played) = save.played() {
            batch.put.extend(self.reviews.add(&review::fingerprint(&played), reviewed));
        }
        let Some(kind) = GameKind::named(&save.game) else { return Merged::Known };
        let (saves, is_from_file) = (&mut self.snapshot.saves, save.details.versions.last().is_none());
        let (merged, id) = saves.merge(&kind, save);
        // A file names no writer. It is given one, so that tabs can tell this copy from the one that it replaced.
        if let Some(mut save) = saves.get(&id).filter(|_| is_from_file && merged != Merged::Known).cloned() {
            save.details.versions.advance(journal::new_writer(device));
            saves.put(save);
        }
        merged
    }

    /// Imports the best scores and the streak days that a file has besides its games.
    fn import_carried_figures(&self, device: &dyn Device, contents: &Contents) {
        // A best that some game has made counts only if that game does, and here it may have become practice.
        let made =
            BTreeSet::from_iter(self.games().map(|save| (&*save.game, &*save.options, save.details.unaided)));
        for GameKind { slug, .. } in GameKind::all() {
            for (options, &score) in contents.bests.get(slug).into_iter().flatten() {
                let is_new = are_options(slug, options) && !made.contains(&(slug, options, score));
                if is_new && score > crate::current::best(device, self.games(), slug, options) {
                    let _ = device.set(&Key::FirstReleaseBest.of(slug, options), &score.to_string());
                }
            }
            let mut days = BTreeSet::from_iter(first_release::streak_days(device, slug));
            let known = days.len();
            days.extend(
                contents.streak_days.get(slug).into_iter().flatten().filter_map(|&day| Day::new(day)),
            );
            if days.len() > known {
                first_release::set_streak_days(device, slug, &Vec::from_iter(days));
            }
        }
    }

    /// Files all that the first release's archive holds, unless another tab has done so.
    pub async fn upgrade(stores: &Stores<'_, impl Database>, archive: &Archive) -> Result<(), Refused> {
        let games: Vec<_> = archive.games.iter().map(|(id, text)| (id, text, read_archived(text))).collect();
        let (.., filed) = Self::change(stores, |stored, batch| {
            if !stored.archive_waits() {
                return;
            }
            for (id, text, save) in &games {
                if let Some(save) = save {
                    stored.take_in(stores.device, save.clone(), Reviewed::default(), batch);
                } else {
                    batch.put.push(Row::new(format!("{UNREADABLE}{id}"), (*text).clone()));
                }
            }
            for (fingerprint, accuracy) in &archive.accuracies {
                let reviewed = Reviewed { first_accuracy: Some(*accuracy), findings: None };
                batch.put.extend(stored.reviews.add(fingerprint, reviewed));
            }
            batch.delete.push(ARCHIVE_WAITS.to_owned());
        })
        .await;
        filed
    }
}

/// Whether a query is just how some options of this game are written.
fn are_options(slug: &str, query: &str) -> bool {
    let written =
        with_game!(slug, G => Address::<G>::read(query).setup.map(|setup| Setup::of(setup.options).query()));
    written.flatten().unwrap_or_default() == query
}

fn read_archived(text: &str) -> Option<Save> {
    #[derive(Deserialize)]
    struct Entry {
        version: u32,
        kept: Exported,
    }
    let Entry { kept, .. } = serde_json::from_str(text).ok().filter(|entry: &Entry| entry.version == 1)?;
    let mut save = kept.check().ok()??;
    save.details.versions = crate::Versions::of_first_release(&save.id, kept.updated);
    Some(save)
}
