//! The file that export writes and import reads.

mod entries;
mod error;

use std::collections::BTreeMap;

pub use entries::Incoming;
pub(crate) use entries::{Exported, check_game};
use entries::{check_friend, check_puzzle};
use error::cause_of;
pub use error::{GameFault, ImportError};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tinygames_core::Excerpt;

use crate::{Puzzle, SentGame, learning, link::Link, save_set::first_id};

const NAME: &str = "tinygames";
/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
/// The most versions of one game in a file. To merge them takes time that grows with the square of their number.
pub const MOST_FORKS: usize = 100;

/// How much a file holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Size {
    /// Its bytes.
    pub bytes: u64,
    /// Its commas and opening brackets. A value takes far more memory than its text, so they have a limit of their own.
    pub values: u64,
}

impl Size {
    /// The most that is imported from one file.
    pub const LIMIT: Self = Self { bytes: 200_000_000, values: 2_000_000 };
    /// Export begins another file after so much, which leaves room for indentation, and for an editor's UTF-16.
    pub const OF_EXPORTS: Self = Self { bytes: Self::LIMIT.bytes / 4, values: Self::LIMIT.values / 2 };

    pub(crate) fn of(text: &str) -> Self {
        let values = text.bytes().filter(|byte| b",[{".contains(byte)).count();
        Self { bytes: text.len() as u64, values: values as u64 }
    }

    pub(crate) fn is_within(self, limit: Self) -> bool {
        self.bytes <= limit.bytes && self.values <= limit.values
    }

    /// Refuses a file that is over [`Size::LIMIT`]. Its bytes alone are known before it is read.
    pub fn check(self) -> Result<(), ImportError> {
        if self.is_within(Self::LIMIT) { Ok(()) } else { Err(ImportError::TooLarge) }
    }
}

/// All that a player has. `Games` is how the games are held.
#[derive(Debug, Serialize, Deserialize)]
pub struct Contents<Games = Box<RawValue>> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) settings: Option<String>,
    /// The best unassisted scores, by game and then by options.
    #[serde(default)]
    pub(crate) bests: BTreeMap<String, BTreeMap<String, u64>>,
    /// The days that count toward a streak though their games are gone, by game.
    #[serde(default, rename = "streakDays", skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) streak_days: BTreeMap<String, Vec<u32>>,
    pub(crate) games: Vec<Games>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) puzzles: Vec<Puzzle>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) learning: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) friends: Vec<SentGame>,
    /// Stored texts that could not be read, by key, for whoever can mend them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) unreadable: BTreeMap<String, String>,
}

// Derived, this would require a game to have a default.
impl<Games> Default for Contents<Games> {
    fn default() -> Self {
        let (settings, bests, streak_days, games, puzzles, learning, friends, unreadable) =
            Default::default();
        Self { settings, bests, streak_days, games, puzzles, learning, friends, unreadable }
    }
}

impl<Games: Serialize> Contents<Games> {
    pub(crate) fn write(&self) -> String {
        #[derive(Serialize)]
        struct File<'a, Games> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            contents: &'a Contents<Games>,
        }
        let file = File { format: NAME, version: VERSION, contents: self };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }
}

impl Contents {
    /// Reads a file. Its games have yet to pass [`Contents::check`].
    pub fn read(text: &str) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Label<'a> {
            format: String,
            #[serde(borrow)]
            version: Option<&'a RawValue>,
        }

        Size::of(text).check()?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            return Err(ImportError::Empty);
        }
        // The label is read first, because a later format may differ in everything else.
        match serde_json::from_str(text) {
            Ok(Label { format, .. }) if format != NAME => Err(ImportError::Foreign),
            Ok(Label { version, .. }) => {
                let version = version.map_or("null", RawValue::get);
                match version.parse() {
                    Ok(VERSION) => {
                        serde_json::from_str(text).map_err(|error| ImportError::Altered(cause_of(&error)))
                    }
                    Ok(version) if version > VERSION => Err(ImportError::Newer(version)),
                    _ => Err(ImportError::Altered(format!("\"version\": {}", Excerpt::of(version)))),
                }
            }
            Err(_) if !text.starts_with('{') => {
                Err(Link::find(text).map_or(ImportError::Foreign, ImportError::Link))
            }
            Err(error) if error.is_eof() => Err(ImportError::Cut),
            Err(error) if error.is_syntax() => Err(ImportError::NotJson(error.line(), error.column())),
            Err(_) => Err(ImportError::Foreign),
        }
    }

    /// Plays each game through, one for each call of `next`, so that a caller can keep the page responsive.
    pub fn check(&self) -> impl ExactSizeIterator<Item = Result<Incoming, ImportError>> {
        let mut forks = BTreeMap::<String, usize>::new();
        self.games.iter().enumerate().map(move |(place, game)| {
            let game = check_game(game.get()).map_err(|fault| ImportError::Game(place + 1, fault))?;
            if let Incoming::Game(save, _) = &game {
                let count = forks.entry(first_id(&save.id).to_owned()).or_default();
                *count += 1;
                if *count > MOST_FORKS {
                    return Err(ImportError::Game(place + 1, GameFault::TooManyForks));
                }
            }
            Ok(game)
        })
    }

    /// Checks all that it holds besides its games.
    pub(crate) fn check_the_rest(&self) -> Result<(), ImportError> {
        for (puzzle, place) in self.puzzles.iter().zip(1..) {
            check_puzzle(puzzle).map_err(|fault| ImportError::Puzzle(place, fault))?;
        }
        if let Some(place) = self.learning.iter().position(|line| !learning::is_sound(line)) {
            return Err(ImportError::Learning(place + 1));
        }
        let mut friends = self.friends.iter().zip(1..);
        friends.try_for_each(|(game, place)| {
            check_friend(game).map_err(|fault| ImportError::Friend(place, fault))
        })
    }
}
