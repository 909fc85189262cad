//! Positions to practise, and when each comes back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tinygames_core::{Game, History};

use crate::{Batch, Database, Day, Query, Refused, Row, review::fingerprint};

pub(crate) const PUZZLE: &str = "puzzle ";
/// The tags of those that have yet to be learnt, and of each date's.
const OPEN: &str = "open puzzle ";
const DAILY: &str = "date's puzzle ";

/// The days that a puzzle waits after its first go, its second, and so on. Later ones wait as long as the last.
const WAITS: [usize; 5] = [1, 3, 7, 14, 30];
/// How many times a mistake has to be put right.
const SOLVES: u32 = 2;

/// Which puzzles a player asks for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Puzzles {
    /// Their own that are due, and then rated ones.
    Practice,
    /// Rated ones alone: of this theme, or else of all.
    Rated(Option<String>),
    /// This date's, or else today's.
    Daily(Option<Day>),
}

impl Puzzles {
    const PRACTICE: &str = "practice";
    const RATED: &str = "rated";
    const DAILY: &str = "puzzle";

    /// Its part of a URL's query.
    pub fn query(&self) -> String {
        match self {
            Self::Practice => Self::PRACTICE.to_owned(),
            Self::Rated(theme) => format!("{}={}", Self::PRACTICE, theme.as_deref().unwrap_or(Self::RATED)),
            Self::Daily(None) => Self::DAILY.to_owned(),
            Self::Daily(Some(day)) => format!("{}={}", Self::DAILY, day.number()),
        }
    }

    /// Reads that part, if it is one. Its value may be empty.
    pub(crate) fn named(name: &str, value: &str) -> Option<Self> {
        match (name, value) {
            (Self::PRACTICE, "") => Some(Self::Practice),
            (Self::PRACTICE, theme) => Some(Self::Rated((theme != Self::RATED).then(|| theme.to_owned()))),
            (Self::DAILY, date) => Some(Self::Daily(date.parse().ok().and_then(Day::new))),
            _ => None,
        }
    }
}

/// A position with one clearly best move, and how the player has done with it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The game's slug.
    pub game: String,
    /// The moves that lead to the position.
    pub record: String,
    /// The move that the player made there in a game. A puzzle that the coach made up has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<String>,
    /// The date whose puzzle it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// How many times it has been attempted when it was due.
    pub goes: u32,
    /// How many of those found a good move at the first try.
    pub solves: u32,
    /// The date of the last go, or else the date that it was set.
    pub last: Day,
}

impl Puzzle {
    /// A position that has not been attempted.
    pub fn new(slug: &str, record: String, today: Day) -> Self {
        Self { game: slug.to_owned(), record, mistake: None, daily: None, goes: 0, solves: 0, last: today }
    }

    /// The puzzle of the move that was made after so many of this history's. It leaves the history there.
    pub fn of_mistake<G: Game>(history: &mut History<G>, position: usize, today: Day) -> Self {
        history.seek(position);
        Self {
            mistake: history.line().get(position).map(ToString::to_string),
            ..Self::new(G::SLUG, history.record(), today)
        }
    }

    /// Whether it will not come back. One that the player has never got wrong needs no second solving.
    pub fn is_learnt(&self) -> bool {
        self.solves >= SOLVES || self.mistake.is_none() && self.goes > 0 && self.solves == self.goes
    }

    /// Whether there is nothing to remember of it: it was fresh, and was solved at once.
    pub fn is_spent(&self) -> bool {
        self.is_learnt() && self.goes == 1 && self.daily.is_none()
    }

    /// The days from its last go until it is due.
    pub fn wait(&self) -> usize {
        (self.goes as usize).checked_sub(1).map_or(0, |earlier| WAITS[earlier.min(WAITS.len() - 1)])
    }

    /// Whether it is time for another go. A last go in the future means that the clock was wrong, so it is.
    pub fn is_due(&self, today: Day) -> bool {
        let due = std::iter::successors(Some(self.last), |day| day.next()).nth(self.wait());
        !self.is_learnt() && (today < self.last || due.is_some_and(|due| due <= today))
    }

    /// Counts a go. False if it was not due, and so nothing has changed.
    pub fn count_go(&mut self, is_solved: bool, today: Day) -> bool {
        let counts = self.is_due(today);
        if counts {
            (self.goes, self.last) = (self.goes.saturating_add(1), today);
            self.solves += u32::from(is_solved);
        }
        counts
    }

    /// Whether this copy of a puzzle has got further than another.
    pub(crate) fn is_ahead_of(&self, other: &Self) -> bool {
        (self.is_learnt(), self.goes, self.solves) > (other.is_learnt(), other.goes, other.solves)
    }

    pub(crate) fn key(&self) -> String {
        format!("{PUZZLE}{} {}", self.game, fingerprint(&self.record))
    }

    pub(crate) fn row(&self) -> Row {
        let Self { game, record, mistake, daily, goes, solves, last } = self;
        let (date, mistake) = (daily.map_or(0, Day::number), mistake.as_deref().unwrap_or_default());
        let mut row = Row::new(
            self.key(),
            format!("{game} {goes} {solves} {} {date} {record} {mistake}", last.number()),
        );
        row.tags.extend((!self.is_learnt()).then(|| format!("{OPEN}{game} {}", fingerprint(record))));
        row.tags.extend(daily.map(|_| format!("{DAILY}{game} {date}")));
        row
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let [game, goes, solves, last, daily, record, mistake] = text.splitn(7, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            game: game.to_owned(),
            record: record.to_owned(),
            mistake: Some(mistake.to_owned()).filter(|mistake| !mistake.is_empty()),
            daily: Day::new(daily.parse().ok()?),
            goes: goes.parse().ok()?,
            solves: solves.parse().ok()?,
            last: Day::new(last.parse().ok()?)?,
        })
    }

    /// Stores how the player has done with it.
    pub async fn store(&self, database: &impl Database) -> Result<(), Refused> {
        database.write(&Batch { put: vec![self.row()], ..Batch::default() }).await.map(drop)
    }

    /// Stores it unless it is there already, so that reviewing a game again undoes no practice.
    pub async fn add(&self, database: &impl Database) -> Result<(), Refused> {
        let guard = Some((self.key(), String::new()));
        database.write(&Batch { guard, put: vec![self.row()], ..Batch::default() }).await.map(drop)
    }

    /// What finds one game's puzzles that have yet to be learnt, and what finds today's.
    pub(crate) fn queries(game: &str, today: Day) -> [Query; 2] {
        [format!("{OPEN}{game} "), format!("{DAILY}{game} {}", today.number())].map(Query::all)
    }

    /// One game's puzzles that have yet to be learnt, and this date's. Those that have waited longest come first.
    pub async fn recall(database: &impl Database, game: &str, day: Day) -> Result<Vec<Self>, Refused> {
        let rows = database.read(&Self::queries(game, day)).await?;
        let by_key = BTreeMap::from_iter(rows.iter().map(|row| (&row.key, &row.text)));
        let mut puzzles = Vec::from_iter(by_key.into_values().filter_map(|text| Self::parse(text)));
        puzzles.sort_by_key(|puzzle| puzzle.last);
        Ok(puzzles)
    }
}
