//! The parts of a URL that name other players: a table, a duel, or a code that a friend has set.

use tinygames_core::{
    Excerpt, Game, OptionError, RecordError, Yahtzee,
    options::Allowed,
    pad::{self, Pad},
    record,
    table::{self, Level, Name, Player, SEATS, Table},
    whole_number,
};

use super::{SentTable, repair};
use crate::SentGame;

const DUEL: &str = "#duel=";
const TABLE: &str = "#table=";
const TURN: &str = "#turn=";
const CODE: &str = "#code=";

/// The other players, or the computer, that a URL names. Its records have yet to be checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opponents {
    /// A table of so many people.
    Players(usize),
    /// The computer.
    Rival(Level),
    /// Friends' games with one seed, of which there is at least one. The first is to be played against.
    Duel(Vec<SentGame>),
    /// A table or a pad, to go on with.
    Turn(String),
    /// A table or a duel, to look at.
    Table(String),
    /// A position whose secret someone has set. With moves, it is the answer of one who has tried to find that.
    Code(SentGame),
}

impl Opponents {
    /// Reads a part of a query. `None` if it has some other name.
    pub(super) fn named<G: Game>(name: &str, value: &str, is_pad: bool) -> Option<Result<Self, OptionError>> {
        let (name, allowed, opponents) = match name {
            "players" if G::TAKES_TURNS => {
                let seats = if is_pad { pad::PLAYERS } else { SEATS };
                let count =
                    whole_number(value).map(|count| count as usize).filter(|count| seats.contains(count));
                (
                    "players",
                    Allowed::Range(*seats.start() as u32, *seats.end() as u32),
                    count.map(Self::Players),
                )
            }
            "rival" => (
                "rival",
                Allowed::Words(&Level::NAMES),
                Level::named(&value.to_ascii_lowercase()).map(Self::Rival),
            ),
            _ => return None,
        };
        Some(opponents.ok_or_else(|| OptionError::BadValue { name, allowed, given: Excerpt::of(value) }))
    }

    /// Finds a link's fragment among other words, or a table's text that stands alone.
    pub fn in_pasted(text: &str) -> Option<Self> {
        let is_table = table::MARKS.iter().any(|mark| text.trim_start().starts_with(&format!("{mark}1.")));
        Self::in_fragment(&format!("{}{text}", if is_table { TABLE } else { "" }), true)
    }

    /// Reads a fragment. In text that `is_pasted`, punctuation after a name belongs to the sentence.
    pub(super) fn in_fragment(text: &str, is_pasted: bool) -> Option<Self> {
        let pieces = repair::split_before(text, &["&"], &["duel"]);
        let plain = repair::squeezed(&repair::unescaped(pieces[0]));
        let after = |mark| plain.rsplit_once(mark).map(|(_, rest)| rest);
        let whole =
            |rest: &str| rest[..table::end_of(rest).or(pad::end_of(rest)).unwrap_or(rest.len())].to_owned();
        if let Some(table) =
            after(TURN).map(whole).map(Self::Turn).or(after(TABLE).map(whole).map(Self::Table))
        {
            return Some(table);
        }
        if let Some(rest) = after(CODE) {
            return Some(Self::Code(Self::game(pieces[0], rest, is_pasted)));
        }
        let others = pieces[1..].iter().map(|piece| {
            let plain = repair::squeezed(&repair::unescaped(piece));
            Self::game(piece, plain.split_once('=').unwrap_or_default().1, is_pasted)
        });
        Some(Self::Duel([Self::game(pieces[0], after(DUEL)?, is_pasted)].into_iter().chain(others).collect()))
    }

    /// The game in a text. `rest` is that text from its record on, with the escapes undone.
    fn game(text: &str, rest: &str, is_pasted: bool) -> SentGame {
        let (record, rest) = rest.split_once('&').unwrap_or((rest, ""));
        let has_flag = |flag| rest.split('&').take(2).any(|field| field.starts_with(flag));
        // A name is escaped once more than its link, and may hold anything, so it is read before that is undone.
        let fields = repair::unescaped_until(text, "&name=");
        let name =
            fields.rsplit_once("&name=").and_then(|(_, rest)| rest.split(['&', ' ', '\r', '\n']).next());
        let name = name.unwrap_or_default().trim_end_matches(|c: char| is_pasted && c.is_ascii_punctuation());
        SentGame {
            record: repair::linked_record(record),
            name: Name::shortened(&repair::percent_decoded(&name.replace('+', " "))),
            assisted: has_flag("assisted"),
            practice: has_flag("practice"),
        }
    }

    /// The slug of the game that a fragment is of.
    pub(super) fn slug(&self) -> Result<String, RecordError> {
        match self {
            Self::Duel(games) => record::slug_of(&games[0].record),
            Self::Code(game) => record::slug_of(&game.record),
            Self::Turn(text) if text.starts_with(pad::MARK) => {
                Pad::parse(text).map(|_| Yahtzee::SLUG.to_owned())
            }
            Self::Table(text) | Self::Turn(text) => table::slug_of(text),
            Self::Players(_) | Self::Rival(_) => Ok(String::new()),
        }
    }

    /// Has the rules play through its records.
    pub fn check<G: Game>(&self) -> Result<(), RecordError> {
        match self {
            Self::Duel(games) => {
                games.iter().try_for_each(|game| game.duel::<G>(Player::default()).map(drop))
            }
            Self::Turn(text) => SentTable::<G>::parse(text).map(drop),
            Self::Table(text) => Table::<G>::parse(text).map(drop),
            Self::Code(code) => code.seat::<G>().map(drop),
            Self::Players(_) | Self::Rival(_) => Ok(()),
        }
    }

    /// A query, with this added to it or after it.
    pub fn after(&self, query: String) -> String {
        match self {
            Self::Players(count) => super::with_flag(query, &format!("players={count}")),
            Self::Rival(level) => super::with_flag(query, &format!("rival={}", level.name())),
            Self::Table(text) => query + TABLE + &repair::guarded(text),
            Self::Code(game) => query + CODE + &repair::guarded(&game.record) + &game.fields(),
            Self::Turn(text) => query + TURN + &repair::guarded(text),
            Self::Duel(games) => {
                let results = games.iter().map(|game| repair::guarded(&game.record) + &game.fields());
                query + DUEL + &Vec::from_iter(results).join("&duel=")
            }
        }
    }
}
