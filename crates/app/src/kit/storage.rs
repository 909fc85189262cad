//! Work that waits for the database.

use std::rc::Rc;

use tinygames_core::{record, table::Name};
use tinygames_saves::{
    Batch, Database, Day, GameKind, Puzzle, Ranking, Refused, Save, SentGame, StoredGames, StoredReview,
    Stores,
    current::{self, Found, Wanted},
    first_release::Archive,
    learning::{self, Entry, Progress},
    samples,
};

/// One job. A `&str` is a game's slug.
#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    /// Finds a game to open.
    Open(&'static str, Wanted),
    /// Finds how the game on the page stands among the stored ones.
    Check(&'static str, Wanted),
    /// Writes the page's moves.
    Send(Batch),
    /// Files every tab's copies.
    Tidy(&'static str),
    /// Reads every game.
    LoadAll,
    /// Reads as many as the hub needs.
    LoadOverview,
    /// Reads those that a result is set beside.
    LoadRivals(Box<Save>),
    /// Deletes a game as it was listed.
    Delete(Box<Save>),
    /// Ranks the games that start as the one with this record does, the player's under this name.
    LoadRanking(String, Name),
    /// Keeps friends' results.
    KeepResults(Vec<SentGame>),
    /// Looks for the review of a record, and for whose it is.
    RecallReview(&'static str, String),
    /// Stores a review.
    StoreReview(StoredReview),
    /// Looks for what each of these records says of a level.
    RecallSamples(Vec<String>),
    /// Stores that of one record.
    StoreSample(String, String),
    /// Reads a game's progress in Learn, the puzzles that come back, and this date's.
    RecallLearning(&'static str, Day),
    /// Moves what has been noted in Learn to the database, this entry above all.
    FileLearning(&'static str, Entry),
    /// Stores those of these puzzles that are new.
    AddPuzzles(Vec<Puzzle>),
    /// Stores how a puzzle went.
    StorePuzzle(Puzzle),
}

/// What came of a job.
#[derive(Debug, Clone)]
pub enum Stored {
    /// A game has been looked for.
    Found(Box<Found>),
    /// The database has taken a batch, or not.
    Sent(Batch, Result<(), Refused>),
    /// Games have been read.
    Games(Rc<StoredGames>),
    /// A review has been looked for, and whether its moves are the player's own.
    Review(Option<String>, bool),
    /// The text of each sample that was looked for. One that is not stored is empty.
    Samples(Vec<String>),
    /// A ranking has been read.
    Ranking(Ranking),
    /// Friends' results have been kept, or not.
    ResultsKept(Result<(), Refused>),
    /// Progress has been read, and puzzles too unless storage refused.
    Learning(Progress, Option<Vec<Puzzle>>),
    /// A game has been deleted, unless it was played on meanwhile; or storage has refused.
    Deleted(Result<(), Refused>),
    /// Something has been written, or not.
    Written(Result<(), Refused>),
}

/// The first release's stores, which lie beside the database until their games have been moved into it.
#[allow(async_fn_in_trait, reason = "a page has one thread")]
pub trait OldArchive {
    /// What they hold.
    async fn read(&self) -> Result<Archive, Refused>;

    /// Empties them.
    async fn clear(&self);
}

impl Job {
    /// Does the work.
    pub async fn run(self, stores: &Stores<'_, impl Database>, archive: &impl OldArchive) -> Stored {
        let (database, games) = (stores.database, |games| Stored::Games(Rc::new(games)));
        match self {
            Self::Open(slug, wanted) => {
                let find = async || current::find(stores, kind(slug), &wanted).await;
                Stored::Found(Box::new(migrated(stores, archive, find, |found| found.archive_waits).await))
            }
            Self::Check(slug, wanted) => {
                Stored::Found(Box::new(current::find(stores, kind(slug), &wanted).await))
            }
            Self::Send(batch) => {
                let outcome = database.write(&batch).await.map(drop);
                Stored::Sent(batch, outcome)
            }
            Self::Tidy(slug) => {
                tinygames_saves::tidy(stores, kind(slug)).await;
                Stored::Written(Ok(()))
            }
            Self::LoadAll => {
                let load = async || StoredGames::load(stores).await;
                games(migrated(stores, archive, load, StoredGames::archive_waits).await)
            }
            Self::LoadOverview => {
                let load = async || StoredGames::load_overview(stores).await;
                games(migrated(stores, archive, load, StoredGames::archive_waits).await)
            }
            Self::LoadRivals(save) => games(StoredGames::load_rivals_of(stores, &save).await),
            Self::Delete(save) => Stored::Deleted(StoredGames::delete(stores, &save).await),
            Self::LoadRanking(record, name) => Stored::Ranking(
                StoredGames::ranking(stores, kind(record::start_of(&record).slug), &record, name).await,
            ),
            Self::KeepResults(games) => Stored::ResultsKept(SentGame::keep(database, games).await),
            Self::RecallReview(slug, record) => Stored::Review(
                StoredReview::recall(database, &record).await,
                StoredGames::is_own(stores, kind(slug), &record).await,
            ),
            Self::StoreReview(review) => {
                review.store(database).await;
                Stored::Written(Ok(()))
            }
            Self::RecallSamples(records) => Stored::Samples(samples::recall(database, &records).await),
            Self::StoreSample(record, text) => Stored::Written(samples::store(database, &record, text).await),
            Self::RecallLearning(slug, day) => Stored::Learning(
                learning::recall(stores.device, database, slug).await,
                Puzzle::recall(database, slug, day).await.ok(),
            ),
            Self::FileLearning(slug, entry) => {
                Stored::Written(learning::file(stores.device, database, slug, &entry).await)
            }
            Self::AddPuzzles(puzzles) => {
                let mut outcome = Ok(());
                for puzzle in puzzles {
                    outcome = outcome.and(puzzle.add(database).await);
                }
                Stored::Written(outcome)
            }
            Self::StorePuzzle(puzzle) => Stored::Written(puzzle.store(database).await),
        }
    }
}

fn kind(slug: &str) -> GameKind {
    GameKind::all().into_iter().find(|kind| kind.slug == slug).expect("a page's game is in the list")
}

/// What `read` gives once the first release's games have been moved. If that fails, they stay for the next try.
async fn migrated<T>(
    stores: &Stores<'_, impl Database>,
    archive: &impl OldArchive,
    read: impl AsyncFn() -> T,
    archive_waits: fn(&T) -> bool,
) -> T {
    let first = read().await;
    if archive_waits(&first)
        && let Ok(old) = archive.read().await
        && StoredGames::upgrade(stores, &old).await.is_ok()
    {
        archive.clear().await;
        return read().await;
    }
    first
}
