//! Every game that a browser has: to list, count, delete, export and import.

mod friends;
mod overview;
mod transfer;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

pub use overview::Placing;
use tinygames_core::{Game, with_game};
pub use transfer::Imported;

use crate::{
    Batch, Database, Day, Device, GameKind, Puzzle, Query, Refused, Reviews, Row, Save, SentGame, Stores,
    current,
    daily::{Dailies, Streak, makes_streak},
    device::Key,
    export::{self, Incoming},
    first_release, journal,
    learning::{self, LEARNING},
    puzzle::PUZZLE,
    review,
    sent::SENT,
    snapshot::{ATTEMPTS, GAME, Snapshot, UNREADABLE},
    statistics::{Group, Statistics},
};

/// The rows of games that this release lacks, by id, as their file had them.
const UNKNOWN: &str = "unknown ";

/// All that is stored, as it stood when it was loaded.
#[derive(Debug, Default)]
pub struct StoredGames {
    snapshot: Snapshot,
    reviews: Reviews,
    /// By key.
    puzzles: BTreeMap<String, Puzzle>,
    /// The lines of what has been done in Learn.
    learning: BTreeSet<String>,
    /// Friends' games, by key.
    sent: BTreeMap<String, SentGame>,
    /// By slug and options.
    bests: BTreeMap<(String, String), u64>,
    carried_days: BTreeMap<&'static str, Vec<Day>>,
    unknown: BTreeMap<String, String>,
    unreadable: BTreeMap<String, String>,
}

impl StoredGames {
    /// Reads everything afresh, and files what is not filed yet.
    pub async fn load(stores: &Stores<'_, impl Database>) -> Self {
        let (stored, batch) = Self::read(stores).await;
        // What could not be filed is listed all the same.
        let _ = stored.snapshot.file(stores, batch).await;
        stored
    }

    /// Reads everything. Also gives the changes that bring the stored rows up to this release.
    async fn read(stores: &Stores<'_, impl Database>) -> (Self, Batch) {
        let queries =
            [GAME, review::FIRST_ACCURACY, review::FINDINGS, PUZZLE, LEARNING, SENT, UNKNOWN, UNREADABLE]
                .map(Query::all)
                .into();
        let learning = learning::all_noted(stores.device);
        let mut stored = Self {
            snapshot: Snapshot::take(stores, &GameKind::all(), queries).await,
            learning,
            ..Self::default()
        };
        let mut batch = Batch::default();
        for row in std::mem::take(&mut stored.snapshot.others) {
            stored.add_row(stores.device, row, &mut batch);
        }
        stored.add_summaries();
        stored.add_local(stores.device);
        (stored, batch)
    }

    fn add_row(&mut self, device: &dyn Device, row: Row, batch: &mut Batch) {
        if self.reviews.read(&row) {
            return;
        }
        let Row { key, text, .. } = row;
        if key.starts_with(PUZZLE) {
            self.puzzles.extend(Puzzle::parse(&text).map(|puzzle| (key, puzzle)));
        } else if key.starts_with(LEARNING) {
            self.learning.insert(text);
        } else if key.starts_with(SENT) {
            self.sent.extend(serde_json::from_str(&text).ok().map(|game| (key, game)));
        } else if let Some(key) = key.strip_prefix(UNREADABLE) {
            self.unreadable.insert(key.to_owned(), text);
        } else if let Ok(Incoming::Game(save, reviewed)) = export::check_game(&text) {
            // An earlier release lacked this game, and kept it for one that has it.
            self.take_in(device, *save, reviewed, batch);
            batch.delete.push(key);
        } else {
            self.unknown.insert(key, text);
        }
    }

    /// Plays through the games whose figures the first release did not store.
    fn add_summaries(&mut self) {
        let saves = &mut self.snapshot.saves;
        for mut save in saves
            .iter()
            .filter(|save| save.has_moves() && save.summary.is_none())
            .cloned()
            .collect::<Vec<_>>()
        {
            save.summary = with_game!(save.game.as_str(), G => save.history::<G>().map(|history| history.game().summary())).flatten();
            if save.summary.is_some() {
                saves.put(save);
            }
        }
    }

    fn add_local(&mut self, device: &dyn Device) {
        let Snapshot { saves, local, unreadable, .. } = &self.snapshot;
        self.unreadable.extend(unreadable.iter().map(|row| (row.key.clone(), row.text.clone())));
        self.unreadable
            .extend(local.iter().filter(|entry| entry.save.is_err()).flat_map(|entry| entry.texts(device)));
        for GameKind { slug, .. } in GameKind::all() {
            self.carried_days.insert(slug, first_release::streak_days(device, slug));
            let played = saves.iter().filter(|save| save.game == slug && save.has_moves());
            for options in
                played.map(|save| save.options.clone()).chain(Key::FirstReleaseBest.names(device, slug))
            {
                let best = |(_, options): &(_, String)| current::best(device, saves.iter(), slug, options);
                self.bests.entry((slug.to_owned(), options)).or_insert_with_key(best);
            }
        }
    }

    /// Whether the database could be read. If not, all but the latest games are missing.
    pub fn is_whole(&self) -> bool {
        self.snapshot.has_database && !self.snapshot.archive_waits
    }

    /// Whether the first release's archive has yet to be read, by [`StoredGames::upgrade`].
    pub fn archive_waits(&self) -> bool {
        self.snapshot.archive_waits
    }

    /// The game with this id.
    pub fn get(&self, id: &str) -> Option<&Save> {
        self.snapshot.saves.get(id).filter(|save| save.is_listed())
    }

    /// Every game, in order of their ids.
    pub fn games(&self) -> impl Iterator<Item = &Save> {
        self.snapshot.saves.iter().filter(|save| save.is_listed() && !self.is_repeat(save))
    }

    /// Whether a game was played on after its end, only to end in just the same way. It is then no other result.
    fn is_repeat(&self, save: &Save) -> bool {
        let scores =
            |save: &Save| save.standings().map(|all| Vec::from_iter(all.seats.iter().map(|seat| seat.score)));
        let is_alike = |first: &Save| first.record == save.record && scores(first) == scores(save);
        save.over && self.get(&save.details.copy_of).is_some_and(is_alike)
    }

    /// The games of one kind, the last played first.
    pub fn of_game(&self, slug: &str) -> Vec<&Save> {
        let mut saves: Vec<_> = self.games().filter(|save| save.game == slug).collect();
        saves.sort_by_key(|save| Reverse(save.details.order));
        saves
    }

    /// What reviews have found.
    pub fn reviews(&self) -> &Reviews {
        &self.reviews
    }

    /// Every puzzle, learnt or not.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.values()
    }

    /// One game's dailies. The hub, the calendar and the warning before a deletion all ask this.
    pub fn dailies(&self, slug: &str) -> Dailies<'_> {
        Dailies::of(&self.of_game(slug), self.carried_days.get(slug).map_or(&[], Vec::as_slice))
    }

    /// The streak, which any game's daily keeps.
    pub fn streak(&self) -> Streak {
        Streak::of(GameKind::all().into_iter().map(|kind| self.dailies(kind.slug)))
    }

    /// The date that would leave the streak if this game were deleted.
    pub fn day_resting_on(&self, save: &Save) -> Option<Day> {
        let day = save.daily.filter(|_| makes_streak(save))?;
        let is_carried =
            self.carried_days.iter().any(|(slug, days)| *slug != save.game && days.contains(&day));
        let has_another =
            self.games().any(|other| other.id != save.id && other.daily == Some(day) && makes_streak(other));
        (!is_carried && !has_another).then_some(day)
    }

    /// The statistics of one group of a game.
    pub fn statistics(&self, slug: &str, group: &Group) -> Statistics<'_> {
        let best = self.bests.get(&(slug.to_owned(), group.options.clone()));
        Statistics::of(&self.of_game(slug), group, best.copied().unwrap_or(0))
    }

    /// How many games are of a kind that this release lacks.
    pub fn unknown_count(&self) -> usize {
        self.unknown.len()
    }

    /// How many saves are damaged, or from a later release.
    pub fn unreadable_count(&self) -> usize {
        self.unreadable.keys().filter(|key| !key.starts_with("tinygames:moves:")).count()
    }

    /// Reads, has `change` alter the games and add to the batch, and files it all. If another tab files
    /// something in between, it starts again, so `change` always sees what it replaces.
    async fn change<T>(
        stores: &Stores<'_, impl Database>,
        mut change: impl FnMut(&mut Self, &mut Batch) -> T,
    ) -> (Self, T, Result<(), Refused>) {
        for attempt in 1.. {
            let (mut stored, mut batch) = Self::read(stores).await;
            let outcome = change(&mut stored, &mut batch);
            stored.snapshot.saves.count_each_seed_once();
            match stored.snapshot.file(stores, batch).await {
                Ok(true) => return (stored, outcome, Ok(())),
                Ok(false) if attempt < ATTEMPTS => {}
                _ => return (stored, outcome, Err(Refused)),
            }
        }
        unreachable!("the attempts end")
    }

    /// Deletes a game as it was `seen`, with its review, its puzzles, its friends' games and its part in Best and in a streak. Moves
    /// that another tab has made in it since then are not deleted, and so the game stays.
    pub async fn delete(stores: &Stores<'_, impl Database>, seen: &Save) -> Result<(), Refused> {
        let (device, writer) = (stores.device, journal::new_writer(stores.device));
        let (stored, marks, filed) = Self::change(stores, |stored, batch| {
            let Some(save) = stored
                .get(&seen.id)
                .filter(|save| {
                    (&save.record, &save.details.table, &save.details.pad)
                        == (&seen.record, &seen.details.table, &seen.details.pad)
                })
                .cloned()
            else {
                return Vec::new();
            };
            let repeats = stored.snapshot.saves.iter().filter(|other| other.details.copy_of == save.id);
            let doomed = repeats.filter(|other| stored.is_repeat(other)).chain([&save]);
            let marks: Vec<_> =
                doomed.zip(writer..).map(|(save, writer)| (writer, save.deleted_by(writer))).collect();
            marks.iter().for_each(|(_, mark)| stored.snapshot.saves.put(mark.clone()));
            if stored.games().all(|other| other.record != save.record) {
                batch.delete.extend(save.played().iter().flat_map(|played| review::keys(played)));
            }
            batch.delete.extend(stored.puzzles_only_of(&save).map(Puzzle::key));
            if stored.games().all(|other| (&other.game, other.seed) != (&save.game, save.seed)) {
                batch.delete.extend(
                    stored
                        .sent
                        .values()
                        .filter(|game| game.starts_as(&save.record))
                        .map(|game| game.row().key),
                );
            }
            marks
        })
        .await;
        if filed.is_err() {
            marks.iter().try_for_each(|(writer, mark)| journal::write_mark(device, *writer, mark))?;
        }
        if !marks.is_empty() {
            stored.forget_carried_figures(device, seen);
        }
        Ok(())
    }

    /// The mistakes of a deleted game that no game which is left has made.
    fn puzzles_only_of(&self, deleted: &Save) -> impl Iterator<Item = &Puzzle> {
        let kind = GameKind::named(&deleted.game);
        self.puzzles().filter(move |puzzle| {
            let leads_there = |save: &Save| {
                (&save.game, save.seed) == (&puzzle.game, deleted.seed)
                    && kind.is_some_and(|kind| (kind.extends)(&save.record, &puzzle.record))
            };
            puzzle.mistake.is_some() && leads_there(deleted) && !self.games().any(leads_there)
        })
    }

    /// Takes a deleted game out of the best score and the streak days that are stored apart from the games.
    fn forget_carried_figures(&self, device: &dyn Device, deleted: &Save) {
        let Save { game, options, details, .. } = deleted;
        let noted = first_release::best(device, game, options);
        // The note does not name its game. It was this one, unless an assisted game could have made it.
        let has_rival =
            self.of_game(game).iter().any(|other| other.options == *options && other.details.assisted);
        if noted == details.unaided || !has_rival && (details.assisted || noted < details.unaided) {
            device.remove(&Key::FirstReleaseBest.of(game, options));
        }
        let mut days = first_release::streak_days(device, game);
        if let Some(day) = deleted.daily.filter(|day| makes_streak(deleted) && days.contains(day)) {
            days.retain(|&other| other != day);
            first_release::set_streak_days(device, game, &days);
        }
    }
}
