//! Why a file is not imported.

use tinygames_core::{Excerpt, RecordError};

use crate::link::Link;

/// Why a file was not imported.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ImportError {
    /// It is over [the limit](super::Size::LIMIT).
    TooLarge,
    /// The browser could not read it.
    Unread,
    /// It holds nothing.
    Empty,
    /// It is no export, but holds this link, as the file of a game that is too long for a chat does.
    Link(Link),
    /// It ends too soon.
    Cut,
    /// It stops being JSON at this line and column.
    NotJson(usize, usize),
    /// It is some other file.
    Foreign,
    /// A later release wrote it, in this format.
    Newer(u64),
    /// A field is missing or of the wrong kind, as the parser says.
    Altered(String),
    /// The game at this place, from 1, is not sound.
    Game(usize, GameFault),
    /// The puzzle at this place, from 1, is not sound.
    Puzzle(usize, GameFault),
    /// The line of `learning` at this place, from 1, is not sound.
    Learning(usize),
    /// The friend's game at this place, from 1, is not sound.
    Friend(usize, GameFault),
    /// The database would not take it.
    NoRoom,
}

/// What is wrong with a game or a puzzle in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GameFault {
    /// A field is missing or of the wrong kind, as the parser says.
    Altered(String),
    /// An id is not letters, digits and hyphens.
    Id(Excerpt),
    /// The field with this name is outside what it can be.
    OutOfRange(&'static str),
    /// The file has had [too many](super::MOST_FORKS) with its id.
    TooManyForks,
    /// The rules refuse its record.
    Record(RecordError),
}

/// The parser's message, which can quote a value of any length, cut to its start and without its place.
pub(super) fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).chars().take(160).collect()
}
