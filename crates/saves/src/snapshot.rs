//! Gathers the copies from every store into one set, and files the outcome.
//!
//! To *file* a game is to write its merged copy to the database, in a row that has its id as the key.

use std::collections::BTreeSet;

use crate::{
    Batch, Database, Device, GameKind, Query, Refused, Row, Save, SaveSet, Unreadable, device::Key,
    first_release::ARCHIVE_WAITS, journal::Entry, save_set::first_id,
};

/// How many games of each kind stay in local storage, to be played on if the database is lost.
const STAYING: usize = 8;
/// How often a write is worked out afresh because another tab's came first.
pub(crate) const ATTEMPTS: usize = 8;
/// The row that changes with every write to the filed games.
const GENERATION: &str = "generation";

/// How that row starts once the filed games have the present tags. Until then they are all read, and filed afresh.
const TAGS_VERSION: &str = "2 ";
pub(crate) const GAME: &str = "game ";
pub(crate) const UNREADABLE: &str = "unreadable ";
const JOURNAL: &str = "journal ";

/// Everywhere that games can be.
pub struct Stores<'a, D> {
    /// Local storage and the clock.
    pub device: &'a dyn Device,
    /// The database that holds every game.
    pub database: &'a D,
    /// Copies that perhaps only a page's memory holds.
    pub held: &'a [Save],
}

/// The tags by which a page finds a filed game without reading the others. Each ends with a number that
/// falls, so that the latest or the highest comes first.
pub(crate) mod tag {
    pub const DAILY: &str = "daily ";

    pub fn latest(slug: &str) -> String {
        format!("latest {slug} ")
    }

    pub fn with_options(slug: &str, options: &str) -> String {
        format!("options {slug} {options} ")
    }

    pub fn with_seed(slug: &str, seed: u32) -> String {
        format!("seed {slug} {seed} ")
    }

    pub fn best(slug: &str, options: &str) -> String {
        format!("best {slug} {options} ")
    }

    pub(super) fn falling(prefix: &str, number: u64) -> String {
        format!("{prefix}{}", 9_999_999_999_999_999_999_u64.saturating_sub(number))
    }
}

/// The filed games among which a copy with this id belongs.
pub(crate) fn forks_of(id: &str) -> Query {
    Query::all(game_key(first_id(id)))
}

/// The filed games with this seed, whatever their options.
pub(crate) fn with_seed(slug: &str, seed: u32) -> Query {
    Query::all(tag::with_seed(slug, seed))
}

/// The key of a filed game. The keys of its forks start with it.
fn game_key(id: &str) -> String {
    format!("{GAME}{id}-")
}

fn filed_row(save: &Save) -> Row {
    let (Save { game, options, .. }, order) = (save, save.details.order);
    let mut row = Row::new(game_key(&save.id), save.to_text());
    let mut add = |prefix: String, number| row.tags.push(tag::falling(&prefix, number));
    if save.is_begun() {
        add(tag::with_seed(game, save.seed), order);
        if save.counts() {
            add(tag::best(game, options), save.details.unaided);
        }
        if save.daily.is_some() {
            add(tag::DAILY.to_owned(), order);
        } else {
            add(tag::latest(game), order);
            add(tag::with_options(game, options), order);
        }
    }
    row
}

/// The row of a tab's copy. No other write has its key, so it replaces nothing.
pub(crate) fn journal_row(save: &Save) -> Row {
    let (writer, count) = save.details.versions.last().unwrap_or_default();
    Row::new(format!("{JOURNAL}{} {writer} {count}", save.game), save.to_text())
}

/// Some of the stored games, with every copy that is not yet filed merged in.
#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub saves: SaveSet,
    pub local: Vec<Entry>,
    /// The rows that were asked for and hold no game.
    pub others: Vec<Row>,
    /// The rows that should hold a game, and cannot be read.
    pub unreadable: Vec<Row>,
    pub has_database: bool,
    pub archive_waits: bool,
    generation: String,
    journal_keys: Vec<String>,
    copies: Vec<(GameKind, Save)>,
}

impl Snapshot {
    /// Reads the stores in the order opposite to that in which a game moves through them, so that none is missed.
    pub async fn take(
        stores: &Stores<'_, impl Database>,
        kinds: &[GameKind],
        mut queries: Vec<Query>,
    ) -> Self {
        let mut snapshot = Self::of_device(stores.device, stores.held, kinds);
        queries.extend([Query::all(GENERATION), Query::all(ARCHIVE_WAITS)]);
        queries.extend(kinds.iter().map(|kind| Query::all(format!("{JOURNAL}{} ", kind.slug))));
        if snapshot.read(stores.database, kinds, &queries).await && snapshot.has_filed() {
            snapshot.read_related(stores.database, kinds).await;
        }
        for (kind, copy) in std::mem::take(&mut snapshot.copies) {
            snapshot.saves.merge(&kind, copy);
        }
        snapshot.saves.count_each_seed_once();
        snapshot
    }

    /// Reads the filed games on which the copies that are not yet filed have a bearing.
    async fn read_related(&mut self, database: &impl Database, kinds: &[GameKind]) {
        if self.generation.starts_with(TAGS_VERSION) {
            let related = |(_, save): &(_, Save)| [forks_of(&save.id), with_seed(&save.game, save.seed)];
            let queries = BTreeSet::from_iter(self.copies.iter().flat_map(related));
            self.read(database, kinds, &Vec::from_iter(queries)).await;
        } else if self.read(database, kinds, &[Query::all(GAME)]).await {
            self.saves.change_all();
        }
    }

    /// Whether any game had been filed at the first reading. If not, there is nothing more to ask for.
    pub fn has_filed(&self) -> bool {
        self.has_database && !self.generation.is_empty()
    }

    fn of_device(device: &dyn Device, held: &[Save], kinds: &[GameKind]) -> Self {
        let mut snapshot = Self::default();
        for &kind in kinds {
            let entries = Entry::all(device, kind);
            let stored = entries.iter().filter_map(|entry| entry.save.as_ref().ok());
            for save in stored.chain(held.iter().filter(|save| save.game == kind.slug)) {
                snapshot.copies.push((kind, save.clone()));
            }
            snapshot.local.extend(entries);
        }
        snapshot
    }

    /// Adds the rows that these queries find. False if the database cannot be read.
    pub async fn read(&mut self, database: &impl Database, kinds: &[GameKind], queries: &[Query]) -> bool {
        let rows = database.read(queries).await;
        self.has_database = rows.is_ok();
        rows.into_iter().flatten().for_each(|row| self.add(kinds, row));
        self.has_database
    }

    fn add(&mut self, kinds: &[GameKind], row: Row) {
        let is_filed = row.key.starts_with(GAME);
        if is_filed || row.key.starts_with(JOURNAL) {
            match Save::parse(&row.text) {
                Ok(save) if is_filed => self.saves.insert_filed(save),
                Ok(save) => {
                    self.copies
                        .extend(kinds.iter().find(|kind| kind.slug == save.game).map(|&kind| (kind, save)));
                    self.journal_keys.push(row.key);
                }
                Err(_) => self.unreadable.push(row),
            }
        } else if row.key == GENERATION {
            self.generation = row.text;
        } else if row.key == ARCHIVE_WAITS {
            self.archive_waits = true;
        } else {
            self.others.push(row);
        }
    }

    /// Writes the changed saves, and the changes in `batch`. False if another tab has filed something since the reading.
    pub async fn file(&self, stores: &Stores<'_, impl Database>, mut batch: Batch) -> Result<bool, Refused> {
        self.add_changes(stores.device, &mut batch);
        let filed = match batch.guard {
            _ if !self.has_database => Err(Refused),
            Some(_) => stores.database.write(&batch).await,
            None => Ok(true),
        };
        self.prune_local(stores.device, filed == Ok(true));
        filed
    }

    fn add_changes(&self, device: &dyn Device, batch: &mut Batch) {
        batch.delete.extend_from_slice(&self.journal_keys);
        for Row { key, text, .. } in &self.unreadable {
            // Moved out of the way, since a sound copy may be about to take its key.
            batch.delete.push(key.clone());
            batch.put.push(Row::new(format!("{UNREADABLE}{key}"), text.clone()));
        }
        batch.put.extend(self.saves.changed().map(filed_row));
        if !batch.put.is_empty() || !batch.delete.is_empty() {
            batch.put.push(Row::new(GENERATION.to_owned(), format!("{TAGS_VERSION}{}", device.random())));
            batch.guard = Some((GENERATION.to_owned(), self.generation.clone()));
        }
    }

    /// Removes the copies in local storage that a later one there includes and, once `filed`, the older games.
    fn prune_local(&self, device: &dyn Device, filed: bool) {
        let readable = || self.local.iter().filter_map(|entry| Some((entry, entry.save.as_ref().ok()?)));
        for (entry, save) in readable() {
            let Save { details, game, .. } = save;
            let includes = |other: &Save| other.includes(save);
            let others =
                || readable().map(|(_, other)| other).filter(|other| other.game == *game && *other != save);
            let is_deleted = self.saves.forks(&save.id).iter().any(|mark| mark.deleted && includes(mark));
            let later = others().filter(|other| other.details.order > details.order).count();
            if others().any(includes) || filed && (is_deleted || later >= STAYING) {
                entry.remove(device);
            }
        }
    }

    /// The copies in local storage that are unreadable for this reason, and have not been set aside.
    pub fn unreadable_copies(&self, reason: Unreadable) -> impl Iterator<Item = &Entry> {
        let is_so =
            move |entry: &&Entry| entry.key != Key::Damaged && entry.save.as_ref().err() == Some(&reason);
        self.local.iter().filter(is_so)
    }
}

/// Files every tab's copies of one game, and removes those that are no longer needed.
pub async fn tidy(stores: &Stores<'_, impl Database>, kind: GameKind) {
    // If another tab gets there first, it has done the same work.
    let _ = Snapshot::take(stores, &[kind], Vec::new()).await.file(stores, Batch::default()).await;
}
