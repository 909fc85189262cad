//! Everything that can happen to a page, besides a press of one of its controls.

use tinygames_saves::{Imported, export::ImportError};
use tinygames_ui::{Key, Via, input::Side};

use super::storage::Stored;
use crate::protocol::{Answer, Ticket};

/// What the browser, the stores, the coach and other features report.
#[derive(Debug, Clone)]
pub enum Event {
    /// The page has loaded.
    Loaded {
        /// Its query and fragment.
        address: String,
        /// What the tab noted of its game, if this is a reload.
        note: String,
        /// What it noted of all that lay over that game.
        layers: String,
    },
    /// The address now has this fragment.
    Navigated(String),
    /// The page can be seen, or is hidden and may be closed with no more warning.
    Visible(bool),
    /// The board has come to rest.
    Settled,
    /// A timer has run out.
    Timer(Ticket),
    /// The coach has answered.
    Answer(Ticket, Answer),
    /// The coach's worker could not be loaded, or has stopped.
    CoachFailed,
    /// The stores have done a job.
    Stored(Ticket, Stored),
    /// Another tab, an import or a deletion has changed what is stored.
    StorageChanged,
    /// So many of so many games of a file have been checked.
    Importing(usize, usize),
    /// A file has been imported, or not.
    Imported(Result<Imported, ImportError>),
    /// A text has been copied, or the browser would not.
    Copied(bool),
    /// The browser has promised to keep what is stored, or has not.
    Persistent(bool),
    /// The player's game has changed.
    Game(Change),
    /// The device turns out to have no game of this kind.
    FirstVisit,
    /// The grade of the last move is on show.
    Graded,
    /// The lesson at this place in the review has been gone through.
    LessonDone(usize),
}

impl Event {
    /// Whether it is the end of this timer.
    pub(crate) fn ends(&self, timer: impl Into<Option<Ticket>>) -> bool {
        matches!(self, Self::Timer(ticket) if Some(*ticket) == timer.into())
    }

    /// What the stores have answered, if it is to this job.
    pub(crate) fn stored(&self, job: impl Into<Option<Ticket>>) -> Option<&Stored> {
        match self {
            Self::Stored(ticket, stored) if Some(*ticket) == job.into() => Some(stored),
            _ => None,
        }
    }
}

/// What has happened to the player's game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Another has taken its place.
    Opened,
    /// It is back on the board, after a replay or a puzzle.
    Uncovered,
    /// A person has made a move of their own choosing. In a followed game it may still wait for its chance.
    Chosen,
    /// The same, for the coach or a computer.
    Coached,
    /// It stands elsewhere for some other reason: an undo, a move from a hint's list, or play in another tab.
    Stepped,
    /// The next seat has the board.
    HandedOver,
}

/// Input on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardInput {
    /// One of the game's keys.
    Key(Key),
    /// A swipe.
    Swipe(Side, Via),
    /// The control with this id is pressed.
    Press(u16, Via),
    /// The mouse or the focus has come to it.
    Point(u16, Via),
}
