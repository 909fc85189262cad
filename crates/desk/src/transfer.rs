//! Export and import.

use std::collections::BTreeSet;

use js_sys::Uint8Array;
use tinygames_archive::{
    Entry, Merged,
    file::{self, Contents, ImportError},
};
use tinygames_core::{Game, each_game};
use tinygames_keep::{Store, notes, store::Kind};
use tinygames_web::{
    SETTINGS_KEY, dom,
    keeping::{Local, now},
};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::{
    database::{Change, Shelf},
    dialog,
    library::{self, put},
    site, state,
};

/// How long import works before it lets the page draw, in milliseconds.
const STINT: f64 = 100.0;

/// Downloads all that the desk has loaded. Gives the number of games, and the size of the file.
pub fn export() -> (usize, usize) {
    let mut contents = state::with(|desk| Contents {
        settings: Local.get(SETTINGS_KEY),
        games: desk.library.games.iter().map(|entry| entry.kept.clone()).collect(),
        unreadable: desk.library.unreadable.clone(),
        ..Contents::default()
    });
    for slug in each_game!(G => G::SLUG) {
        for options in Kind::Best.names(&Local, slug) {
            let score = notes::best(&Local, &Kind::Best.key(slug, &options));
            contents.bests.entry(slug.to_owned()).or_default().insert(options, score);
        }
    }
    let (day, text) = (now().day, contents.write());
    site::download(&format!("tinygames-{}-{:02}-{:02}.json", day.year(), day.month(), day.of_month()), &text);
    (contents.games.len(), text.len())
}

/// Merges a file's games with those here, all or none. Gives what became of each, with its slug; or else
/// the cause.
pub async fn import(file: &File) -> Result<Vec<(Merged, String)>, String> {
    if file.size() > file::LIMIT as f64 {
        return Err(ImportError::TooLarge.to_string());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "the file could not be read")?;
    let Contents { settings, bests, games, .. } =
        Contents::read(&Uint8Array::new(&buffer).to_vec()).map_err(|error| error.to_string())?;

    let (total, mut entries, mut rested) = (games.len(), Vec::new(), dom::now());
    for entry in file::check(games) {
        entries.push(entry.map_err(|error| error.to_string())?);
        if dom::now() - rested > STINT {
            dialog::say(&format!("Checking game {} of {total}…", entries.len()), false);
            site::breathe().await;
            rested = dom::now();
        }
    }
    entries.retain(Entry::has_moves);

    library::load().await;
    let (mut games, accuracies) =
        state::with(|desk| (desk.library.games.clone(), desk.library.accuracies.clone()));
    let (mut report, mut changes, mut changed) = (Vec::new(), Vec::new(), BTreeSet::new());
    for entry in entries {
        let (slug, fingerprint) = (entry.facts.game.clone(), &entry.facts.fingerprint);
        if let Some(accuracy) = entry.kept.accuracy.filter(|_| !accuracies.contains_key(fingerprint)) {
            changes.push(Change::Put(Shelf::Accuracies, fingerprint.clone(), accuracy.into()));
        }
        let (merged, id) = games.merge(entry);
        changed.extend((merged != Merged::Known).then_some(id));
        report.push((merged, slug));
    }
    let changed_games = || changed.iter().filter_map(|id| games.get(id));
    changes.extend(changed_games().map(put));
    library::write(&changes).await.map_err(|_| "this browser's storage is blocked or full")?;

    library::remove_saves(|id| changed.contains(id));
    // If the page's own game has been brought up to date, it goes on from there.
    let current = state::with(|desk| desk.current.as_ref().map(|entry| entry.kept.id.clone()));
    if let Some(save) = current.filter(|id| changed.contains(id)).and_then(|id| games.get(&id)?.to_save()) {
        site::hand_to_page(&save);
        dialog::open();
    }
    for entry in changed_games().filter(|entry| !entry.kept.assisted) {
        notes::offer_best(&Local, &entry.best_key(), entry.facts.score);
    }
    for slug in each_game!(G => G::SLUG) {
        for (options, &score) in bests.get(slug).into_iter().flatten() {
            let is_played =
                games.iter().any(|game| game.facts.game == slug && game.facts.options == *options);
            if is_played {
                notes::offer_best(&Local, &Kind::Best.key(slug, options), score);
            }
        }
    }
    // Settings chosen on this device stand.
    if let Some(settings) = settings.filter(|text| text.len() < 1000 && Local.get(SETTINGS_KEY).is_none()) {
        let _ = Local.set(SETTINGS_KEY, &settings);
    }
    Ok(report)
}
