//! Two small notes that spare a page from reading old games: the best score, and the latest daily.
//!
//! A note that cannot be read or written is no loss, since the games themselves say the same.

use tinygames_core::{Game, History, Options};

use crate::{
    About, Day, Setup, Store,
    head::{numbers, spaced},
    store::Kind,
};

/// The key of the best score with these options.
pub fn best_key<G: Game>(options: Options<G>) -> String {
    Kind::Best.key(G::SLUG, &Setup::of(options).query())
}

/// The best score reached without help, under a [`best_key`].
pub fn best(store: &dyn Store, key: &str) -> u64 {
    store.get(key).and_then(|text| text.parse().ok()).unwrap_or(0)
}

/// Notes a score reached without help, if it is the best.
pub fn offer_best(store: &dyn Store, key: &str, score: u64) {
    if score > best(store, key) {
        let _ = store.set(key, &score.to_string());
    }
}

/// The first attempt at the latest daily that was begun on its own day. The hub shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    /// Its date.
    pub day: Day,
    /// Whether it has ended.
    pub over: bool,
    /// Its points so far.
    pub score: u64,
    /// The streak up to the day before.
    pub before: u64,
    /// The id of its game.
    pub id: String,
}

impl Daily {
    /// The note of one game.
    pub fn read(store: &dyn Store, slug: &str) -> Option<Self> {
        let text = store.get(&Kind::Daily.key(slug, ""))?;
        let ([day, over, score, before], id) = numbers(&text)?;
        Some(Self { day: Day::new(day as u32)?, over: over > 0, score, before, id: id.to_owned() })
    }

    /// Makes this the note of one game.
    pub fn write(&self, store: &dyn Store, slug: &str) {
        let numbers = [self.day.number().into(), self.over.into(), self.score, self.before];
        let _ = store.set(&Kind::Daily.key(slug, ""), &(spaced(&numbers) + &self.id));
    }
}

/// Brings both notes up to date with a game that has just been saved.
pub(crate) fn update<G: Game>(store: &dyn Store, about: &About, history: &History<G>) {
    let (game, day) = (history.game(), about.day);
    if !about.assisted {
        offer_best(store, &best_key(history.options()), game.score());
    }
    if Day::of_game(history.options(), history.seed()) != Some(day) || history.line().is_empty() {
        return;
    }
    let before = match Daily::read(store, G::SLUG) {
        Some(last) if last.id == about.id => last.before,
        Some(last) if last.day >= day => return,
        Some(last) if last.over && last.day.next() == Some(day) => last.before + 1,
        _ => 0,
    };
    Daily { day, over: game.is_over(), score: game.score(), before, id: about.id.clone() }
        .write(store, G::SLUG);
}
