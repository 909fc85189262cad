//! The file that export writes and import reads.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};
use tinygames_core::{Excerpt, Game, History, RecordError, record, table::Table, with_game};

use crate::{Day, Details, Findings, Now, Puzzle, Reviewed, Save, review::is_percentage, save::is_name};

const NAME: &str = "tinygames";
/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
/// The most bytes that are read of a file that does not start as an export. An export has no limit.
pub const LIMIT_FOR_OTHERS: u64 = 50_000_000;
/// How many bytes [`screen`] needs.
pub const START: usize = 4096;
/// The latest time that a browser's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

/// Why a file was not imported.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ImportError {
    /// It is over [`LIMIT_FOR_OTHERS`], and does not start as an export.
    TooLarge,
    /// The browser could not read it.
    Unread,
    /// It holds nothing.
    Empty,
    /// It is neither UTF-8 nor UTF-16.
    NotText,
    /// It ends too soon.
    Cut,
    /// It stops being JSON at this line and column.
    NotJson(usize, usize),
    /// It is some other JSON.
    Foreign,
    /// A later release wrote it, in this format.
    Newer(u64),
    /// A field is missing or of the wrong kind, as the parser says.
    Altered(String),
    /// The game at this place, from 1, is not sound.
    Game(usize, GameFault),
    /// The puzzle at this place, from 1, is not sound.
    Puzzle(usize, GameFault),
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
    /// The rules refuse its record.
    Record(RecordError),
}

/// A game as a file holds it. What follows from its other fields is left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Exported {
    id: String,
    record: String,
    place: usize,
    draft: String,
    assisted: bool,
    day: u32,
    started: u64,
    pub updated: u64,
    /// By the first release's formula.
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Findings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unaided: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    followed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_day: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_of: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<String>,
}

/// A game from a file, checked.
#[derive(Debug, Clone, PartialEq)]
pub enum Incoming {
    /// One that the rules have accepted, with what its reviews found.
    Game(Box<Save>, Reviewed),
    /// One of a kind that this release lacks, with its id, as the file has it.
    Unknown(String, String),
}

impl Exported {
    pub fn of(save: &Save, reviewed: Option<&Reviewed>) -> Self {
        let (details, reviewed) = (&save.details, reviewed.cloned().unwrap_or_default());
        Self {
            id: save.id.clone(),
            record: save.record.clone(),
            place: save.place,
            draft: details.draft.clone(),
            assisted: details.assisted,
            day: details.day.number(),
            started: details.started,
            updated: details.updated,
            accuracy: reviewed.first_accuracy,
            review: reviewed.findings,
            order: Some(details.order).filter(|&order| order != details.updated),
            unaided: Some(details.unaided)
                .filter(|&unaided| (details.assisted || save.is_entered()) && unaided > 0),
            practice: details.practice.then_some(true),
            followed: details.followed.then_some(true),
            on_day: Some(details.on_day).filter(|&on_day| on_day != (save.daily == Some(details.day))),
            copy_of: Some(details.copy_of.clone()).filter(|id| !id.is_empty()),
            table: Some(details.table.clone()).filter(|table| !table.is_empty()),
        }
    }

    /// Plays it through. `None` if this release has no such game.
    pub fn check(&self) -> Result<Option<Save>, GameFault> {
        if let Some(id) = [&self.id].into_iter().chain(&self.copy_of).find(|id| !is_name(id)) {
            return Err(GameFault::Id(Excerpt::of(id)));
        }
        check_ranges([
            ("started", self.started <= END_OF_TIME),
            ("updated", self.updated <= END_OF_TIME),
            // A browser that took in the last of times goes on counting from there.
            ("order", self.order.is_none_or(|order| order <= 2 * END_OF_TIME)),
            ("draft", self.draft.len() <= 1000),
            ("accuracy", self.accuracy.is_none_or(is_percentage)),
            ("review", self.review.as_ref().is_none_or(Findings::is_sound)),
        ])?;
        let slug = record::slug_of(&self.record).map_err(GameFault::Record)?;
        with_game!(slug.as_str(), G => self.play::<G>()).transpose()
    }

    fn play<G: Game>(&self) -> Result<Save, GameFault> {
        let day = Day::new(self.day).ok_or(GameFault::OutOfRange("day"))?;
        let mut history = History::<G>::from_record(&self.record).map_err(GameFault::Record)?;
        if self.place > history.line().len() {
            return Err(GameFault::OutOfRange("place"));
        }
        history.seek(self.place);
        let mut details = Details {
            started: self.started,
            order: self.order.unwrap_or(self.updated),
            assisted: self.assisted,
            unaided: if self.assisted || history.is_entered() {
                self.unaided.unwrap_or(0)
            } else {
                history.game().score()
            },
            practice: self.practice.unwrap_or(false),
            followed: self.followed.unwrap_or(false),
            copy_of: self.copy_of.clone().unwrap_or_default(),
            draft: self.draft.clone(),
            ..Details::new(Now { time: self.updated, day })
        };
        if let Some(text) = &self.table {
            details.seat(&Table::with_last_game(text, history.clone()).map_err(GameFault::Record)?);
            details.unaided *= u64::from(!details.is_at_table());
        }
        let mut save = Save::of(&self.id, &details, &history);
        save.details.on_day = self.on_day.unwrap_or(save.daily == Some(day));
        Ok(save)
    }
}

/// Reads one entry of a file's `games`.
pub(crate) fn check_game(text: &str) -> Result<Incoming, GameFault> {
    #[derive(Deserialize)]
    struct Label {
        id: String,
        record: Option<String>,
        kind: Option<Value>,
    }
    let altered = |error: serde_json::Error| GameFault::Altered(cause_of(&error));
    let Label { id, record, kind } = serde_json::from_str(text).map_err(altered)?;
    // A later release may have other records, and entries that name a kind and hold something else.
    let is_newer =
        record.is_some_and(|record| matches!(record::slug_of(&record), Err(RecordError::Newer(_))));
    if kind.is_none() && !is_newer {
        let exported: Exported = serde_json::from_str(text).map_err(altered)?;
        match exported.check() {
            Ok(Some(save)) => {
                let reviewed = Reviewed { first_accuracy: exported.accuracy, findings: exported.review };
                return Ok(Incoming::Game(Box::new(save), reviewed));
            }
            Ok(None) | Err(GameFault::Record(RecordError::Newer(_))) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(Incoming::Unknown(id, serde_json::from_str::<Value>(text).map_err(altered)?.to_string()))
}

/// One of a game or a format that this release lacks passes, and waits for a release that can set it.
fn check_puzzle(puzzle: &Puzzle) -> Result<(), GameFault> {
    let is_date = |day: Day| Day::new(day.number()).is_some();
    check_ranges([
        ("game", is_name(&puzzle.game)),
        ("record", !puzzle.record.contains(char::is_whitespace)),
        ("solves", puzzle.solves <= puzzle.goes),
        ("last", is_date(puzzle.last)),
        ("daily", puzzle.daily.is_none_or(is_date)),
    ])?;
    with_game!(puzzle.game.as_str(), G => match History::<G>::from_record(&puzzle.record) {
        Err(RecordError::Newer(_)) => Ok(()),
        Err(error) => Err(GameFault::Record(error)),
        Ok(mut history) => check_ranges([
            ("record", !history.game().is_over()),
            ("mistake", puzzle.mistake.as_ref().is_none_or(|mistake| history.play_text(mistake).is_ok())),
        ]),
    })
    .unwrap_or(Ok(()))
}

/// Names the first field that is not within its range.
fn check_ranges(fields: impl IntoIterator<Item = (&'static str, bool)>) -> Result<(), GameFault> {
    let outside = fields.into_iter().find(|(_, is_within)| !is_within);
    outside.map_or(Ok(()), |(field, _)| Err(GameFault::OutOfRange(field)))
}

/// All that a player has. `Games` is how the games are held.
#[derive(Debug, Default, Serialize, Deserialize)]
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
    /// Stored texts that could not be read, by key, for whoever can mend them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) unreadable: BTreeMap<String, String>,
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
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Label {
            format: String,
            #[serde(default)]
            version: Value,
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
                    serde_json::from_str(text).map_err(|error| ImportError::Altered(cause_of(&error)))
                }
                Some(version) if version > VERSION => Err(ImportError::Newer(version)),
                _ => Err(ImportError::Altered(format!("\"version\": {}", Excerpt::of(&version.to_string())))),
            },
            Err(error) if error.is_eof() => Err(ImportError::Cut),
            Err(error) if error.is_syntax() => Err(ImportError::NotJson(error.line(), error.column())),
            Err(_) => Err(ImportError::Foreign),
        }
    }

    /// Plays each game through, one for each call of `next`, so that a caller can keep the page responsive.
    pub fn check(&self) -> impl ExactSizeIterator<Item = Result<Incoming, ImportError>> {
        let games = self.games.iter().enumerate();
        games.map(|(place, game)| check_game(game.get()).map_err(|fault| ImportError::Game(place + 1, fault)))
    }

    pub(crate) fn check_puzzles(&self) -> Result<(), ImportError> {
        let mut puzzles = self.puzzles.iter().zip(1..);
        puzzles.try_for_each(|(puzzle, place)| {
            check_puzzle(puzzle).map_err(|fault| ImportError::Puzzle(place, fault))
        })
    }
}

/// Refuses a huge file by its size and its first [`START`] bytes, unless those are an export's.
pub fn screen(size: u64, start: &[u8]) -> Result<(), ImportError> {
    // Without its zeros, UTF-16 reads as ASCII does.
    let start: String =
        start.iter().filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect();
    let is_export = start.contains(&format!("\"format\":\"{NAME}\""));
    if size <= LIMIT_FOR_OTHERS || is_export { Ok(()) } else { Err(ImportError::TooLarge) }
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

/// The parser's message, which can quote a value of any length, cut to its start and without its place.
fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).chars().take(160).collect()
}
