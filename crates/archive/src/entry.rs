//! One stored game, of any kind.

use serde::{Deserialize, Serialize};
use tinygames_core::{Excerpt, Game, History, Record, record, with_game};
use tinygames_keep::{About, Day, Head, Now, Refused, Setup, Slot, Store, store::Kind};

/// The version of an archived entry that this release writes, and the only one that it reads.
const FORMAT: u32 = 1;
/// The latest time that a browser's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

/// All that there is to keep of a game. An export holds this and nothing else.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// Tells it from every other game.
    pub id: String,
    /// The whole line, undone moves included.
    pub record: String,
    /// How many of those moves stand.
    pub place: usize,
    /// The half-made move.
    pub draft: String,
    /// Whether a move was taken back, or help was asked for.
    pub assisted: bool,
    /// The local date on which it was begun, as `20261225`.
    pub day: u32,
    /// When it was begun, in milliseconds since 1970.
    pub started: u64,
    /// When it was last saved.
    pub updated: u64,
    /// From 0 to 100, once it has been reviewed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
}

/// What the rules make of a [`Kept`]. It is stored too, so that listing games replays none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    /// The game's slug.
    pub game: String,
    /// The options, as the query of an address.
    pub options: String,
    /// The options, for people.
    pub mode: String,
    /// The seed.
    pub seed: u32,
    /// Whether the seed is a date, and the options are the daily's.
    pub daily: bool,
    /// Whether it has ended.
    pub over: bool,
    /// The points.
    pub score: u64,
    /// Its share of the game's own figure: the amount, and what that was counted over.
    pub tally: (u64, u64),
    /// A phrase that sums it up and spoils nothing.
    pub summary: String,
    /// The [`fingerprint`] of the moves that stand.
    pub fingerprint: String,
}

/// A stored game whose moves the rules have accepted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    /// What was played.
    pub kept: Kept,
    /// What came of it.
    pub facts: Facts,
}

/// A short name for a record: its other fields, which end with its checksum, without its moves.
pub fn fingerprint(record: &str) -> String {
    let fields: Vec<_> = record.split('.').enumerate().filter(|(place, _)| *place != 5).collect();
    fields.into_iter().map(|(_, field)| field).collect::<Vec<_>>().join(".")
}

impl Kept {
    fn about(&self) -> About {
        About {
            id: self.id.clone(),
            started: self.started,
            updated: self.updated,
            day: Day::new(self.day).unwrap_or(Day::FIRST),
            assisted: self.assisted,
            draft: self.draft.clone(),
        }
    }

    fn history<G: Game>(&self) -> Result<History<G>, String> {
        let mut history = History::from_record(&self.record).map_err(|error| error.to_string())?;
        if self.place > history.line().len() {
            return Err(format!("its place, {}, is past its last move", self.place));
        }
        history.seek(self.place);
        Ok(history)
    }

    /// Checks a game from outside, and plays it through. The error names the cause.
    pub fn check(self) -> Result<Entry, String> {
        let is_name = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !(1..=200).contains(&self.id.len()) || !is_name(&self.id) {
            return Err(format!("its id, {}, is not letters, digits and hyphens", Excerpt::of(&self.id)));
        }
        if Day::new(self.day).is_none() {
            return Err(format!("its day, {}, is not a date from 2020 to 2099", self.day));
        }
        if self.started.max(self.updated) > END_OF_TIME {
            return Err("one of its times is too large".to_owned());
        }
        if self.draft.len() > 1000 {
            return Err("its half-made move is too long".to_owned());
        }
        if self.accuracy.is_some_and(|accuracy| !(0.0..=100.0).contains(&accuracy)) {
            return Err("its accuracy is not from 0 to 100".to_owned());
        }
        let slug = record::slug_of(&self.record).map_err(|error| error.to_string())?;
        let mut entry = with_game!(slug.as_str(), G => Entry::of(&self.about(), &self.history::<G>()?))
            .ok_or_else(|| format!("this release has no game {}", Excerpt::of(&slug)))?;
        entry.kept.accuracy = self.accuracy;
        Ok(entry)
    }
}

impl Entry {
    /// The entry of a game.
    pub fn of<G: Game>(about: &About, history: &History<G>) -> Self {
        let (options, seed, game) = (history.options(), history.seed(), history.game());
        let kept = Kept {
            id: about.id.clone(),
            record: record::write(&options, seed, history.line()),
            place: history.moves().len(),
            draft: about.draft.clone(),
            assisted: about.assisted,
            day: about.day.number(),
            started: about.started,
            updated: about.updated,
            accuracy: None,
        };
        let facts = Facts {
            game: G::SLUG.to_owned(),
            options: Setup::of(options).query(),
            mode: options.name(),
            seed: seed.get(),
            daily: Day::of_game(options, seed).is_some(),
            over: game.is_over(),
            score: game.score(),
            tally: (game.tally().amount, game.tally().out_of),
            summary: game.summary(),
            fingerprint: fingerprint(&history.record()),
        };
        Self { version: FORMAT, kept, facts }
    }

    /// Reads a whole save, as a page hands it over.
    pub fn from_save(slug: &str, text: &str, store: &dyn Store) -> Option<Self> {
        with_game!(slug, G => {
            let head = Head::<G>::parse(text).ok()?;
            Self::of(&head.about, &head.history(store)?)
        })
    }

    /// The whole save, as a page takes it.
    pub fn to_save(&self) -> Option<String> {
        with_game!(self.facts.game.as_str(), G => self.kept.about().with_history(&self.kept.history::<G>().ok()?))
    }

    /// Reads an archived entry. `None` if it is damaged, or from a later release.
    pub fn from_archive(text: &str) -> Option<Self> {
        let entry: Self = serde_json::from_str(text).ok()?;
        let is_whole = record::slug_of(&entry.kept.record).is_ok_and(|slug| slug == entry.facts.game);
        let is_known = with_game!(entry.facts.game.as_str(), _G => ()).is_some();
        (entry.version == FORMAT && is_whole && is_known).then_some(entry)
    }

    /// The entry as it is archived. Its accuracy is stored apart, by its fingerprint.
    pub fn to_archive(&self) -> String {
        let kept = Kept { accuracy: None, ..self.kept.clone() };
        serde_json::to_string(&Self { kept, ..self.clone() }).unwrap_or_default()
    }

    /// Whether a move was ever made. A game with none is not kept.
    pub fn has_moves(&self) -> bool {
        self.kept.record.split('.').nth(4) != Some("0")
    }

    /// The date of which this is the daily game.
    pub fn daily(&self) -> Option<Day> {
        Day::new(self.facts.seed).filter(|_| self.facts.daily)
    }

    /// The record of the moves that stand.
    pub fn played(&self) -> Option<String> {
        with_game!(self.facts.game.as_str(), G => {
            let Record { options, seed, moves } = Record::<G>::parse(&self.kept.record).ok()?;
            record::write(&options, seed, moves.get(..self.kept.place)?)
        })
    }

    /// Whether this game's line begins with the whole of another's.
    pub fn contains(&self, other: &Self) -> bool {
        self.kept.record == other.kept.record
            || with_game!(self.facts.game.as_str(), G => {
                match [self, other].map(|entry| Record::<G>::parse(&entry.kept.record)) {
                    [Ok(a), Ok(b)] => (a.options, a.seed) == (b.options, b.seed) && a.moves.starts_with(&b.moves),
                    _ => false,
                }
            }) == Some(true)
    }

    /// The key of the best score that this game competes for.
    pub fn best_key(&self) -> String {
        Kind::Best.key(&self.facts.game, &self.facts.options)
    }

    /// Puts the game where its page will find it, unless a save as recent is there.
    pub fn restore(&self, store: &dyn Store, now: Now) -> Result<(), Refused> {
        with_game!(self.facts.game.as_str(), G => {
            match Head::<G>::read(store, &self.kept.id) {
                Some(Ok(head)) if head.about.updated >= self.kept.updated && head.history(store).is_some() => {
                    return Ok(());
                }
                Some(Ok(head)) => Slot::of(head).remove(store, G::SLUG),
                Some(Err(_)) => return Err(Refused),
                None => {}
            }
            let history = self.kept.history::<G>().map_err(|_| Refused)?;
            Slot::new(self.kept.about()).save(store, &history, now)?;
        })
        .ok_or(Refused)
    }
}
