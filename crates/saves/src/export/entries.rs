//! The games and the puzzles in a file, and how each is checked.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;
use tinygames_core::{
    Excerpt, Game, History, Record, RecordError, pad::Pad, record, table::Table, with_game,
};

use super::error::{GameFault, cause_of};
use crate::{
    Day, Details, Findings, Now, Origin, Puzzle, Reviewed, Save, SentGame, Setup, review::is_percentage,
    save::is_name,
};

/// A fork's id is 8 characters longer than its original's.
const LONGEST_ID: usize = 1000;
/// The latest time that a browser's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    turn_here: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pad: Option<String>,
    /// It is left out if it can be told from the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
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
        let is_followed = details.origin.is_followed();
        let told =
            Origin::told_from(&save.game, &save.record, &details.table, is_followed, save.daily.is_some());
        Self {
            id: save.id.clone(),
            record: save.record.clone(),
            place: save.place,
            draft: details.draft.clone(),
            assisted: save.is_assisted(),
            day: details.day.number(),
            started: details.started,
            updated: details.updated,
            accuracy: reviewed.first_accuracy,
            review: reviewed.findings,
            order: Some(details.order).filter(|&order| order != details.updated),
            unaided: Some(details.unaided)
                .filter(|&unaided| (save.is_assisted() || save.is_entered()) && unaided > 0),
            practice: details.practice.then_some(true),
            followed: is_followed.then_some(true),
            on_day: Some(details.on_day).filter(|&on_day| on_day != (save.daily == Some(details.day))),
            copy_of: Some(details.copy_of.clone()).filter(|id| !id.is_empty()),
            table: Some(details.table.clone()).filter(|table| !table.is_empty()),
            turn_here: details.turn_here,
            pad: details.pad.as_ref().map(Pad::to_text),
            origin: (details.origin != told).then(|| details.origin.to_string()),
        }
    }

    /// Plays it through. `None` if this release has no such game.
    pub fn check(&self) -> Result<Option<Save>, GameFault> {
        if let Some(id) = [&self.id].into_iter().chain(&self.copy_of).find(|id| !is_name(id)) {
            return Err(GameFault::Id(Excerpt::of(id)));
        }
        check_ranges([
            ("id", self.id.len() <= LONGEST_ID),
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

    /// The file's word for it, unless that would have a game count which plainly cannot.
    fn origin<G: Game>(&self, history: &History<G>) -> Origin {
        let (table, is_daily) =
            (self.table.as_deref().unwrap_or_default(), Setup::repeating(history).day().is_some());
        let told = Origin::told_from(G::SLUG, &self.record, table, self.followed == Some(true), is_daily);
        let given = self.origin.as_deref().and_then(Origin::parse);
        given.filter(|given| told.can_count() || !given.can_count()).unwrap_or(told)
    }

    fn play<G: Game>(&self) -> Result<Save, GameFault> {
        let day = Day::new(self.day).ok_or(GameFault::OutOfRange("day"))?;
        let record = Record::<G>::parse(&self.record).map_err(GameFault::Record)?;
        let history = History::resume(&record, self.place).map_err(GameFault::Record)?;
        check_ranges([("place", self.place <= history.line().len())])?;
        let pad = self.pad.as_deref().map(Pad::parse).transpose().map_err(GameFault::Record)?;
        let is_its_own = |pad: &Pad| {
            Pad::is_for::<G>()
                && self.table.is_none()
                && Setup::of(pad.options()).query() == Setup::of(history.options()).query()
        };
        let origin = if pad.is_some() { Origin::Pad } else { self.origin(&history) };
        check_ranges([("pad", pad.as_ref().map_or(origin != Origin::Pad, is_its_own))])?;
        let mut details = Details {
            started: self.started,
            order: self.order.unwrap_or(self.updated),
            assisted: self.assisted,
            unaided: if self.assisted || !origin.can_count() {
                self.unaided.unwrap_or(0)
            } else {
                history.game().score()
            },
            practice: self.practice.unwrap_or(false),
            origin,
            copy_of: self.copy_of.clone().unwrap_or_default(),
            draft: self.draft.clone(),
            turn_here: self.turn_here,
            pad,
            ..Details::new(Now { time: self.updated, day })
        };
        if let Some(text) = &self.table {
            details.seat(&Table::with_last_game(text, history.clone()).map_err(GameFault::Record)?);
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
        kind: Option<IgnoredAny>,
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
pub(super) fn check_puzzle(puzzle: &Puzzle) -> Result<(), GameFault> {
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

/// Likewise.
pub(super) fn check_friend(game: &SentGame) -> Result<(), GameFault> {
    let played = |slug: String| with_game!(slug.as_str(), G => Record::<G>::read(&game.record).and(game.seat::<G>()).map(drop));
    match record::slug_of(&game.record).and_then(|slug| played(slug).unwrap_or(Ok(()))) {
        Ok(()) | Err(RecordError::Newer(_)) => Ok(()),
        Err(error) => Err(GameFault::Record(error)),
    }
}

/// Names the first field that is not within its range.
fn check_ranges(fields: impl IntoIterator<Item = (&'static str, bool)>) -> Result<(), GameFault> {
    let outside = fields.into_iter().find(|(_, is_within)| !is_within);
    outside.map_or(Ok(()), |(field, _)| Err(GameFault::OutOfRange(field)))
}
