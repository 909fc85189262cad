//! The file that export writes and import reads.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::{Entry, Kept};

const NAME: &str = "tinygames";
/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
/// The most bytes that import takes.
pub const LIMIT: usize = 50_000_000;

/// Why a file was not imported.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum ImportError {
    /// It is over [`LIMIT`].
    #[error("the file is larger than the limit of 50 MB")]
    TooLarge,
    /// It holds nothing.
    #[error("the file is empty")]
    Empty,
    /// It is neither UTF-8 nor UTF-16.
    #[error("the file is not text in UTF-8")]
    NotText,
    /// It ends too soon.
    #[error("the file is cut short: its end is missing")]
    Cut,
    /// It is not JSON.
    #[error("the file is not valid JSON: {0}")]
    NotJson(String),
    /// It is some other JSON.
    #[error("the file is not an export of TinyGames, which says \"format\": \"tinygames\"")]
    Foreign,
    /// A later release wrote it.
    #[error("the file is in format {0}, which needs a newer release")]
    Newer(u64),
    /// A field is missing or of the wrong kind.
    #[error("the file has been altered: {0}")]
    Altered(String),
    /// One of its games is not sound.
    #[error("game {number} of the file cannot be used: {cause}")]
    Game {
        /// Which, from 1.
        number: usize,
        /// Why.
        cause: String,
    },
}

/// All that a player has.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    /// The settings, as they are stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<String>,
    /// The best unassisted scores, by game and then by options.
    #[serde(default)]
    pub bests: BTreeMap<String, BTreeMap<String, u64>>,
    /// The games.
    pub games: Vec<Kept>,
    /// Stored texts that could not be read, by key, for whoever can mend them. Import passes them over.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unreadable: BTreeMap<String, String>,
}

impl Contents {
    /// The file's text.
    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            contents: &'a Contents,
        }
        let file = File { format: NAME, version: VERSION, contents: self };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    /// Reads a file. Its games have yet to pass [`check`].
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Label {
            format: String,
            #[serde(default)]
            version: Value,
        }

        if bytes.len() > LIMIT {
            return Err(ImportError::TooLarge);
        }
        let text = decode(bytes).ok_or(ImportError::NotText)?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(ImportError::Empty);
        }
        // The label is read first, because a later format may differ in everything else.
        match serde_json::from_str(text) {
            Ok(Label { format, .. }) if format != NAME => Err(ImportError::Foreign),
            Ok(Label { version, .. }) => match version.as_u64() {
                Some(VERSION) => {
                    serde_json::from_str(text).map_err(|error| ImportError::Altered(brief(&error)))
                }
                Some(version) if version > VERSION => Err(ImportError::Newer(version)),
                _ => Err(ImportError::Altered("its version is not a whole number from 1".to_owned())),
            },
            Err(error) if error.is_eof() => Err(ImportError::Cut),
            Err(error) if error.is_syntax() => Err(ImportError::NotJson(brief(&error))),
            Err(_) => Err(ImportError::Foreign),
        }
    }
}

/// Plays each game through, one for each call of `next`, so that a caller can let the page breathe.
pub fn check(games: Vec<Kept>) -> impl Iterator<Item = Result<Entry, ImportError>> {
    games
        .into_iter()
        .zip(1..)
        .map(|(kept, number)| kept.check().map_err(|cause| ImportError::Game { number, cause }))
}

/// Windows editors save UTF-16 when asked for "Unicode", always with a byte-order mark.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(Cow::Borrowed),
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<String, _>>().ok().map(Cow::Owned)
}

/// The parser's message, which can quote a value of any length, cut to its start and its place.
fn brief(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.char_indices().nth(160) {
        Some((at, _)) => format!("{}… at line {}", &message[..at], error.line()),
        None => message,
    }
}
