//! The parts of a URL that name other players: a table, a duel, or a code that a friend has set.

use tinygames_core::{
    Excerpt, Game, OptionError, RecordError,
    options::Allowed,
    record,
    table::{self, Level, Name, Player, SEATS, Table},
    whole_number,
};

use super::repair;
use crate::SentGame;

const DUEL: &str = "#duel=";
const TABLE: &str = "#table=";
const CODE: &str = "#code=";

/// The other players, or the computer, that a URL names. Its records have yet to be checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opponents {
    /// A table of so many people.
    Players(usize),
    /// The computer.
    Rival(Level),
    /// A friend's game, to play against.
    Duel(SentGame),
    /// A table or a duel, to look at.
    Table(String),
    /// A position whose secret someone has set. With moves, it is the answer of one who has tried to find that.
    Code(SentGame),
}

impl Opponents {
    /// Reads a part of a query. `None` if it has some other name.
    pub(super) fn named<G: Game>(name: &str, value: &str) -> Option<Result<Self, OptionError>> {
        let (name, allowed, opponents) = match name {
            "players" if G::TAKES_TURNS => {
                let count =
                    whole_number(value).map(|count| count as usize).filter(|count| SEATS.contains(count));
                (
                    "players",
                    Allowed::Range(*SEATS.start() as u32, *SEATS.end() as u32),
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
        let plain = repair::squeezed(&repair::unescaped(text));
        let after = |mark| plain.rsplit_once(mark).map(|(_, rest)| rest);
        if let Some(rest) = after(TABLE) {
            return Some(Self::Table(rest[..table::end_of(rest).unwrap_or(rest.len())].to_owned()));
        }
        let (kind, rest): (fn(SentGame) -> Self, _) = match after(CODE) {
            Some(rest) => (Self::Code, rest),
            None => (Self::Duel, after(DUEL)?),
        };
        let (record, rest) = rest.split_once('&').unwrap_or((rest, ""));
        let has_flag = |flag| rest.split('&').take(2).any(|field| field.starts_with(flag));
        // A name is escaped once more than its link, and may hold anything, so it is read before that is undone.
        let fields = repair::unescaped_until(text, "&name=");
        let name =
            fields.rsplit_once("&name=").and_then(|(_, rest)| rest.split(['&', ' ', '\r', '\n']).next());
        let name = name.unwrap_or_default().trim_end_matches(|c: char| is_pasted && c.is_ascii_punctuation());
        Some(kind(SentGame {
            record: repair::linked_record(record),
            name: Name::shortened(&repair::percent_decoded(&name.replace('+', " "))),
            assisted: has_flag("assisted"),
            practice: has_flag("practice"),
        }))
    }

    /// The slug of the game that a fragment is of.
    pub(super) fn slug(&self) -> Result<String, RecordError> {
        match self {
            Self::Duel(game) | Self::Code(game) => record::slug_of(&game.record),
            Self::Table(text) => table::slug_of(text),
            Self::Players(_) | Self::Rival(_) => Ok(String::new()),
        }
    }

    /// Has the rules play through its records.
    pub fn check<G: Game>(&self) -> Result<(), RecordError> {
        match self {
            Self::Duel(challenge) => challenge.duel::<G>(Player::default()).map(drop),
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
            Self::Duel(game) => query + DUEL + &repair::guarded(&game.record) + &game.fields(),
        }
    }
}
