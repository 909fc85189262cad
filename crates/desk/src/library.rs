//! Every game that this browser has: in the archive, in local storage and in the page's memory.

use std::collections::BTreeMap;

use js_sys::JSON;
use tinygames_archive::{Collection, Entry, daily::Dailies, recent::Recent};
use tinygames_core::{Game, each_game};
use tinygames_keep::{Now, Store, notes, store::Kind};
use tinygames_web::keeping::{Local, now};
use wasm_bindgen::JsValue;

use crate::{
    database::{Change, Database, Shelf},
    site, state,
};

/// All that is stored, as it stood when it was loaded.
#[derive(Default)]
pub struct Library {
    pub games: Collection,
    pub accuracies: BTreeMap<String, f64>,
    /// What is stored but cannot be read, by key, and how many games that is.
    pub unreadable: BTreeMap<String, String>,
    pub unreadable_count: usize,
    /// Whether the archive could be read.
    pub has_archive: bool,
    /// Whether the browser has promised not to clear storage by itself.
    pub is_persistent: bool,
}

pub fn put(entry: &Entry) -> Change {
    Change::Put(Shelf::Games, entry.kept.id.clone(), entry.to_archive().into())
}

/// Tidies, or has the tidying that is under way go round once more. Each holds every save in memory while it
/// waits for the disk, so they must not pile up behind a player who starts games quickly.
pub async fn tidy_soon() {
    if state::with(|desk| desk.tidy_again.replace(true).is_some()) {
        return;
    }
    while state::with(|desk| desk.tidy_again.replace(false)) == Some(true) {
        tidy().await;
    }
    state::with(|desk| desk.tidy_again = None);
}

/// Moves old saves, and games that the page could not save, to the archive. A save is removed only once
/// its copy is on the disk. Gives what local storage held before.
async fn tidy() -> Recent {
    let mut recent = Recent::read(&Local, now().day);
    // The page's own game stays, however long ago it was last played.
    let current = state::with(|desk| desk.current.as_ref().map(|entry| entry.kept.id.clone()));
    recent.saves.iter_mut().for_each(|save| save.is_old &= current.as_ref() != Some(&save.entry.kept.id));
    let mut moving = Collection::default();
    let old = recent.saves.iter().filter(|save| save.is_old).map(|save| save.entry.clone());
    old.chain(state::with(|desk| desk.unsaved.clone())).for_each(|entry| moving.insert(entry));
    let changes: Vec<_> = moving.iter().map(put).collect();
    if changes.is_empty() || write(&changes).await.is_ok() {
        let is_filed = |entry: &Entry| {
            moving.get(&entry.kept.id).is_some_and(|filed| filed.kept.updated >= entry.kept.updated)
        };
        let leaving = recent.saves.iter().filter(|save| save.is_old || is_filed(&save.entry));
        leaving.for_each(|save| save.remove(&Local));
        state::with(|desk| desk.unsaved.retain(|entry| !is_filed(entry)));
    }
    recent
}

pub async fn write(changes: &[Change]) -> Result<(), JsValue> {
    Database::open().await?.write(changes).await
}

/// Reads everything afresh, into the desk's state.
pub async fn load() {
    // Local storage comes first, so that a game which another tab is moving is seen in one place at least.
    let Recent { saves, unreadable, unreadable_count } = tidy().await;
    let mut library = Library { unreadable, unreadable_count, ..Library::default() };
    library.has_archive = library.read_archive().await.is_ok();
    library.is_persistent = site::is_persistent().await;
    state::with(|desk| {
        let in_memory = desk.unsaved.iter().chain(&desk.current).cloned();
        saves
            .into_iter()
            .map(|save| save.entry)
            .chain(in_memory)
            .for_each(|entry| library.games.insert(entry));
        library.games.set_accuracies(&library.accuracies);
        if library.has_archive {
            each_game!(G => library.refresh_daily(G::SLUG));
        }
        desk.library = library;
    });
}

/// Deletes a game from everywhere, with its review and its claim to the best score.
pub async fn delete(entry: &Entry) -> Result<(), JsValue> {
    let Entry { kept, facts, .. } = entry;
    let (has_archive, is_shared, next_best) = state::with(|desk| {
        let others = || desk.library.games.iter().filter(|other| other.kept.id != kept.id);
        let rivals = others().filter(|other| !other.kept.assisted && other.best_key() == entry.best_key());
        let is_shared = others().any(|other| other.facts.fingerprint == facts.fingerprint);
        (desk.library.has_archive, is_shared, rivals.map(|rival| rival.facts.score).max())
    });
    if has_archive {
        let mut changes = vec![Change::Delete(Shelf::Games, kept.id.clone())];
        if !is_shared {
            let shelves = [Shelf::Accuracies, Shelf::Reviews];
            changes.extend(shelves.map(|shelf| Change::Delete(shelf, facts.fingerprint.clone())));
        }
        write(&changes).await?;
    }
    remove_saves(|id| id == kept.id);
    state::with(|desk| desk.unsaved.retain(|other| other.kept.id != kept.id));
    if !kept.assisted && notes::best(&Local, &entry.best_key()) == facts.score {
        Local.remove(&entry.best_key());
        notes::offer_best(&Local, &entry.best_key(), next_best.unwrap_or(0));
    }
    Ok(())
}

/// Removes from local storage the saves whose ids are chosen.
pub fn remove_saves(is_chosen: impl Fn(&str) -> bool) {
    let saves = Recent::read(&Local, now().day).saves;
    saves.iter().filter(|save| is_chosen(&save.entry.kept.id)).for_each(|save| save.remove(&Local));
}

impl Library {
    async fn read_archive(&mut self) -> Result<(), JsValue> {
        let database = Database::open().await?;
        for (id, value) in database.all(Shelf::Games).await? {
            let text =
                value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string()).unwrap_or_default();
            match Entry::from_archive(&text) {
                Some(entry) => self.games.insert(entry),
                None => {
                    self.unreadable.insert(id, text);
                    self.unreadable_count += 1;
                }
            }
        }
        let accuracies = database.all(Shelf::Accuracies).await?.into_iter();
        self.accuracies = accuracies.filter_map(|(key, value)| Some((key, value.as_f64()?))).collect();
        Ok(())
    }

    /// Makes the hub's note true, and puts today's attempt where its page will find it.
    fn refresh_daily(&self, slug: &str) {
        let (entries, today) = (self.games.of_game(slug), now().day);
        let dailies = Dailies::of(&entries);
        if let Some(entry) = dailies.attempt(today) {
            let _ = entry.restore(&Local, Now { time: entry.kept.updated, day: today });
        }
        match dailies.note(today) {
            Some(note) => note.write(&Local, slug),
            None => Local.remove(&Kind::Daily.key(slug, "")),
        }
    }
}
