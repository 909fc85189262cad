//! Everything that a page asks the browser to do.

use tinygames_saves::{
    Batch, Database, Day, Device, GameKind, Puzzle, Puzzles, Save, StoredReview, Stores,
    current::{self, Wanted},
};
use tinygames_text::Message;
use tinygames_ui::{first_use::awaited_on_first_use, sound::Tone};

use super::command::News;
use crate::{
    library::protocol::Request,
    protocol::{Question, Ticket},
};

/// One thing for the browser to do. `V` is the game's view.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect<V> {
    /// Has a screen reader say this.
    Announce(Message),
    /// Sounds these tones.
    Sound(Vec<Tone>),
    /// Vibrates for so many milliseconds.
    Vibrate(u32),
    /// Moves the focus.
    Focus(Focus),
    /// Reports [`News::Timer`] after so many milliseconds.
    Timer(Ticket, u32),
    /// Asks the coach's worker, which is started if need be.
    Ask(Ticket, Question<V>),
    /// Reads or writes the database.
    Store(StorageJob),
    /// Sends this to the library, which is loaded if need be.
    StoredGames(Request),
    /// Keeps this choice of language, and loads the page again.
    ChooseLanguage(String),
    /// Asks the browser not to clear storage by itself.
    AskToPersist,
}

impl<V> Effect<V> {
    pub(super) fn store(job: CoachingJob) -> Self {
        Self::Store(StorageJob::Coaching(Box::new(job)))
    }
}

/// Where the focus can be sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// The board as a whole, where the game has every key.
    Board,
    /// From any control, to the one that the screen's cursor is on, or else to the board.
    Game,
    /// From one of the board's controls to the one that the screen's cursor is on, if it is on one.
    Cursor,
    /// The slot that the keypad fills. One who works the keypad by keys or a screen reader stays on it.
    Slot,
    /// The result. The panel takes it and not its button, so that one Enter too many dismisses nothing.
    Result,
}

/// Work that waits for the database.
#[derive(Debug, Clone, PartialEq)]
pub enum StorageJob {
    /// Finds a game, also among these copies that only the page has.
    Find(Ticket, Wanted, Vec<Save>),
    /// Sends the page's moves.
    Send(Batch),
    /// Files every tab's copies.
    Tidy,
    /// Sees to reviews and puzzles.
    Coaching(Box<CoachingJob>),
}

/// The part of that work which play does not need.
#[derive(Debug, Clone, PartialEq)]
pub enum CoachingJob {
    /// Looks for the review of a record.
    Recall(Ticket, String),
    /// Stores a review, and the puzzles that come of it.
    Remember(StoredReview, Vec<Puzzle>),
    /// Reads the puzzles that are wanted on this date.
    RecallPuzzles(Ticket, Puzzles, Day),
    /// Stores how a puzzle went.
    StorePuzzle(Puzzle),
}

impl StorageJob {
    /// Does the work, and gives what the page is to be told.
    pub async fn run(self, device: &dyn Device, database: &impl Database, kind: GameKind) -> Option<News> {
        let stores = Stores { device, database, held: &[] };
        match self {
            Self::Find(ticket, wanted, held) => {
                let found = current::find(&Stores { held: &held, ..stores }, kind, &wanted).await;
                return Some(News::Found(ticket, Box::new(found)));
            }
            Self::Send(batch) => {
                let outcome = database.write(&batch).await.map(drop);
                return Some(News::Sent(batch, outcome));
            }
            Self::Tidy => awaited_on_first_use(|| tinygames_saves::tidy(&stores, kind)).await,
            Self::Coaching(job) => return awaited_on_first_use(|| job.run(database, kind.slug)).await,
        }
        None
    }
}

impl CoachingJob {
    async fn run(self, database: &impl Database, slug: &str) -> Option<News> {
        match self {
            Self::Recall(ticket, record) => {
                Some(News::Recalled(ticket, StoredReview::recall(database, &record).await))
            }
            Self::Remember(review, puzzles) => {
                let mut stored = Ok(());
                for puzzle in puzzles {
                    stored = stored.and(puzzle.add(database).await);
                }
                review.store(database).await;
                stored.err().map(|_| News::PuzzleNotSaved)
            }
            Self::RecallPuzzles(ticket, wanted, today) => {
                Some(News::Puzzles(ticket, Puzzle::recall(database, slug, wanted, today).await))
            }
            Self::StorePuzzle(puzzle) => puzzle.store(database).await.err().map(|_| News::PuzzleNotSaved),
        }
    }
}
