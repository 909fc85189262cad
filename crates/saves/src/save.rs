//! One copy of a stored game, of any kind, and its text.

use std::fmt::Write;

use tinygames_core::{
    Game, History, Record, Summary, Tally,
    pad::Pad,
    record,
    table::{self, Standings, Table},
    with_game,
};

use crate::{Day, Now, Origin, Setup, Versions};

const MARK: &str = "tgs";
/// The version that this release writes, and the newest that it reads.
const FORMAT: u64 = 2;

/// Why a stored text cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not as it was written.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// What is kept of a game besides its moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    /// Which copies this one was made from.
    pub versions: Versions,
    /// When it was begun, in milliseconds since 1970.
    pub started: u64,
    /// When it was last played.
    pub updated: u64,
    /// As `updated`, but later than that of every game played before, whatever the clock said.
    pub order: u64,
    /// The local date on which it was begun.
    pub day: Day,
    /// Where it came from.
    pub origin: Origin,
    /// Whether help was given, or a move was taken back and another made. See [`Save::is_assisted`].
    pub assisted: bool,
    /// The score that it reached before any help, and before anything was entered.
    pub unaided: u64,
    /// Whether it is a further go at a seed, which counts for nothing but a streak.
    pub practice: bool,
    /// Whether it is a daily that had a move on its own date.
    pub on_day: bool,
    /// The id of the finished game from which it plays on, or nothing.
    pub copy_of: String,
    /// The half-made move.
    pub draft: String,
    /// The table or the duel of which it is the last seat's game, as [`Table::without_last_game`]; or nothing.
    pub table: String,
    /// How many moves the other seats have made, where they take turns.
    pub table_moves: usize,
    /// At a table that is played by link, the count of [people's turns](Table::peoples_turns) at which this device may move.
    pub turn_here: Option<usize>,
    /// The pad, if it is one. The game is then that of the player whose turn it is, with any dice being entered.
    pub pad: Option<Pad>,
}

impl Details {
    /// A game that begins now.
    pub fn new(Now { time, day }: Now) -> Self {
        Self {
            versions: Versions::default(),
            started: time,
            updated: time,
            order: time,
            day,
            assisted: false,
            unaided: 0,
            practice: false,
            origin: Origin::Fresh,
            on_day: false,
            copy_of: String::new(),
            draft: String::new(),
            table: String::new(),
            table_moves: 0,
            turn_here: None,
            pad: None,
        }
    }

    /// Whether it is one of several games that take turns. It then counts for neither Best nor a daily.
    pub fn is_at_table(&self) -> bool {
        self.table.starts_with(table::MARKS[0]) || self.pad.is_some()
    }

    /// Whether a game with these details is assisted, if it has moves that are undone or has none.
    pub fn is_assisted(&self, has_undone: bool) -> bool {
        self.assisted || has_undone && !self.origin.is_followed() && !self.is_at_table()
    }

    /// The table or the duel of which this is the last seat's game, if it is of a sound one.
    pub fn table<G: Game>(&self, last_game: &History<G>) -> Option<Table<G>> {
        let text = Some(&self.table).filter(|text| !text.is_empty())?;
        let mut table = Table::with_last_game(text, last_game.clone()).ok()?;
        table.seat_mut(table.last()).practice = self.practice && table.is_duel();
        Some(table)
    }

    /// Whether a game with these details has ended, if this is its own history.
    pub fn is_over<G: Game>(&self, history: &History<G>) -> bool {
        self.pad.as_ref().map_or(history.game().is_over(), Pad::is_over)
    }

    /// Notes the other seats.
    pub fn seat<G: Game>(&mut self, table: &Table<G>) {
        let others =
            table.seats().iter().enumerate().filter(|(place, _)| !table.is_duel() && *place != table.last());
        self.table_moves = others.map(|(_, seat)| seat.history.line().len()).sum();
        self.table = table.without_last_game();
    }
}

/// A stored game. What the rules make of it is stored too, so that finding and listing games replays none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    /// Tells it from every other game, on any device.
    pub id: String,
    /// How it was played.
    pub details: Details,
    /// The game's slug.
    pub game: String,
    /// The options, as the query of a URL.
    pub options: String,
    /// The seed.
    pub seed: u32,
    /// The date of which it is the daily game.
    pub daily: Option<Day>,
    /// The whole line, undone moves included.
    pub record: String,
    /// How many moves that is.
    pub length: usize,
    /// How many of them are in play, and not undone.
    pub place: usize,
    /// Whether it has ended.
    pub over: bool,
    /// The points.
    pub score: u64,
    /// The game's own figures. The first release did not store them.
    pub summary: Option<Summary>,
    /// Whether this is only the mark of a deleted game, which keeps a late copy from bringing it back.
    pub deleted: bool,
}

impl Save {
    /// A game as it stands.
    pub fn of<G: Game>(id: &str, details: &Details, history: &History<G>) -> Self {
        Self::from_move(0, id, details, history)
    }

    /// As [`Save::of`], with a record that leaves out the first `skipped` moves.
    pub(crate) fn from_move<G: Game>(
        skipped: usize,
        id: &str,
        details: &Details,
        history: &History<G>,
    ) -> Self {
        let (options, seed, game) = (history.options(), history.seed(), history.game());
        Self {
            id: id.to_owned(),
            details: details.clone(),
            game: G::SLUG.to_owned(),
            options: Setup::of(options).query(),
            seed: seed.get(),
            daily: Setup::repeating(history).day().filter(|_| details.origin.can_count()),
            record: history.part(skipped..history.line().len()).to_text(),
            length: history.line().len(),
            place: history.moves().len(),
            over: details.is_over(history),
            score: game.score(),
            summary: Some(game.summary()),
            deleted: false,
        }
    }

    /// Plays the moves through the rules. `None` if they do not lead where the save says.
    pub fn history<G: Game>(&self) -> Option<History<G>> {
        let history = History::<G>::resume(&Record::read(&self.record).ok()?, self.place).ok()?;
        (history.moves().len() == self.place && history.game().score() == self.score).then_some(history)
    }

    /// The table or the duel that it holds, if it holds a sound one.
    pub fn table<G: Game>(&self) -> Option<Table<G>> {
        if self.details.table.is_empty() { None } else { self.details.table(&self.history()?) }
    }

    /// The standings of its table, its duel or its pad, if it has one.
    pub fn standings(&self) -> Option<Standings> {
        if let Some(pad) = &self.details.pad {
            return Some(pad.standings());
        }
        with_game!(self.game.as_str(), G => self.table::<G>().map(|table| table.standings()))?
    }

    /// The record of the moves in play.
    pub fn played(&self) -> Option<String> {
        if self.place == self.length {
            return Some(self.record.clone());
        }
        self.first_moves(self.place)
    }

    /// The record of so many moves from the start.
    pub(crate) fn first_moves(&self, count: usize) -> Option<String> {
        with_game!(self.game.as_str(), G => {
            let mut record = Record::<G>::read(&self.record).ok()?;
            record.steps = record.steps.get(..count)?.to_vec();
            record.to_text()
        })
    }

    /// How many moves it holds, those of a table's other seats included.
    pub(crate) fn all_moves(&self) -> usize {
        match &self.details.pad {
            Some(pad) => pad.written() + usize::from(pad.rolling().is_some()),
            None => self.length + self.details.table_moves,
        }
    }

    /// Whether a move has been made in it.
    pub fn has_moves(&self) -> bool {
        self.all_moves() > 0 && !self.deleted
    }

    /// Whether it is a game to list and export, as every game is from its first move, and a position from the start.
    pub fn is_listed(&self) -> bool {
        self.has_moves() || self.is_entered()
    }

    /// Whether it has had help, or has moves taken back that have not been made again.
    pub fn is_assisted(&self) -> bool {
        self.details.is_assisted(self.place < self.length)
    }

    /// Whether it starts from a position, or had chance given, so that no seed repeats it.
    pub fn is_entered(&self) -> bool {
        record::is_entered(&self.record)
    }

    /// Whether it counts for Best and the statistics.
    pub fn counts(&self) -> bool {
        self.details.origin.can_count() && !self.details.practice && self.has_moves()
    }

    /// Whether it is a go at its seed, after which any other is practice.
    pub(crate) fn is_attempt(&self) -> bool {
        self.details.origin.is_attempt() && self.has_moves()
    }

    /// Whether it is a duel against the game with this record.
    pub(crate) fn is_duel_with(&self, record: &str) -> bool {
        self.details.origin == Origin::Duel
            && table::records_in(&self.details.table).any(|rival| rival == record)
    }

    /// Whether this copy is the other, or was made from it.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.details.versions.include(&other.details.versions)
    }

    /// Whether there is anything to come back to: a move, a part of one, or a position or seats that were set up.
    pub(crate) fn is_begun(&self) -> bool {
        self.is_listed()
            || !self.details.draft.is_empty()
            || !self.details.table.is_empty()
            || self.details.pad.is_some()
    }

    /// The mark that replaces this game once `writer` has deleted it.
    pub(crate) fn deleted_by(&self, writer: u32) -> Self {
        let mut mark = self.clone();
        mark.details.versions.advance(writer);
        (mark.record, mark.details.draft, mark.details.table, mark.details.table_moves) = Default::default();
        mark.details.pad = None;
        (mark.deleted, mark.over, mark.length, mark.place, mark.score) = (true, false, 0, 0, 0);
        mark
    }

    /// The save as one line of named fields, with a checksum. A number that is 0 is left out.
    pub fn to_text(&self) -> String {
        let Self { details, .. } = self;
        let mut text = format!("{MARK}{FORMAT}");
        let mut numbers = vec![
            ("started", details.started),
            ("updated", details.updated),
            ("order", details.order),
            ("day", details.day.number().into()),
            ("assisted", details.assisted.into()),
            ("unaided", details.unaided),
            ("practice", details.practice.into()),
            ("onDay", details.on_day.into()),
            ("seed", self.seed.into()),
            ("daily", self.daily.is_some().into()),
            ("length", self.length as u64),
            ("place", self.place as u64),
            ("over", self.over.into()),
            ("score", self.score),
            ("deleted", self.deleted.into()),
            ("tableMoves", details.table_moves as u64),
        ];
        if let Some(Summary { tally, count }) = self.summary {
            numbers.extend([
                ("summed", 1),
                ("amount", tally.amount),
                ("outOf", tally.out_of),
                ("count", count),
            ]);
        }
        for (name, number) in numbers.into_iter().filter(|field| field.1 > 0) {
            let _ = write!(text, " {name}={number}");
        }
        if !details.table.is_empty() {
            text = text + " table=" + &details.table;
        }
        let _ = details.turn_here.iter().try_for_each(|turn| write!(text, " turnHere={turn}"));
        let _ = details.pad.iter().try_for_each(|pad| write!(text, " pad={}", pad.to_text()));
        // The draft comes last, because it alone may hold a space.
        for (name, value) in [
            ("id", &self.id),
            ("origin", &details.origin.to_string()),
            ("versions", &details.versions.to_string()),
            ("copyOf", &details.copy_of),
            ("game", &self.game),
            ("options", &self.options),
            ("record", &self.record),
            ("draft", &details.draft),
        ] {
            let _ = write!(text, " {name}={value}");
        }
        record::seal(&text)
    }

    /// Reads [`Save::to_text`].
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        match format_of(text) {
            Some(FORMAT) => Self::fields(text).ok_or(Unreadable::Damaged),
            Some(format) if format > FORMAT => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn fields(text: &str) -> Option<Self> {
        // The draft comes last, and may hold anything.
        let text = unseal(text)?;
        let (end, draft) =
            text.match_indices(' ').find_map(|(at, _)| Some((at, text[at..].strip_prefix(" draft=")?)))?;
        let fields: Vec<_> = text[..end].split(' ').filter_map(|field| field.split_once('=')).collect();
        let find = |name| fields.iter().find(|field| field.0 == name).map_or("", |field| field.1);
        let word = |name| find(name).to_owned();
        let number = |name| find(name).parse::<u64>().unwrap_or(0);
        let flag = |name| number(name) > 0;
        let tally = Tally { amount: number("amount"), out_of: number("outOf") };
        let origin = Origin::parse(find("origin")).unwrap_or_else(|| {
            Origin::told_from(find("game"), find("record"), find("table"), flag("followed"), flag("daily"))
        });
        Some(Self {
            id: word("id"),
            details: Details {
                versions: Versions::parse(find("versions"))?,
                started: number("started"),
                updated: number("updated"),
                order: number("order"),
                day: Day::new(number("day") as u32)?,
                assisted: flag("assisted"),
                unaided: number("unaided"),
                practice: flag("practice"),
                origin,
                on_day: flag("onDay"),
                copy_of: word("copyOf"),
                draft: draft.to_owned(),
                table: word("table"),
                table_moves: number("tableMoves") as usize,
                turn_here: find("turnHere").parse().ok(),
                pad: Some(find("pad")).filter(|text| !text.is_empty()).map(Pad::parse).transpose().ok()?,
            },
            game: word("game"),
            options: word("options"),
            seed: number("seed") as u32,
            daily: Day::new(number("seed") as u32).filter(|_| flag("daily")),
            record: word("record"),
            length: number("length") as usize,
            place: number("place") as usize,
            over: flag("over"),
            score: number("score"),
            summary: flag("summed").then_some(Summary { tally, count: number("count") }),
            deleted: flag("deleted"),
        })
    }
}

/// The version that a save's text names.
pub(crate) fn format_of(text: &str) -> Option<u64> {
    text.strip_prefix(MARK)?.split_once(' ')?.0.parse().ok()
}

/// What [`record::seal`] was given, if its checksum matches.
pub(crate) fn unseal(text: &str) -> Option<&str> {
    text.rsplit_once('.').map(|(body, _)| body).filter(|body| record::seal(body) == text)
}

/// Whether a text is fit to be an id or a slug.
pub(crate) fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
