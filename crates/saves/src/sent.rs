//! A game that someone has sent in a link, and those of them that are kept beside the player's own.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use tinygames_core::{
    Game, History, RecordError,
    record::{self, Alteration},
    table::{Name, Player, Seat, Table},
};

use crate::{Database, Query, Row};

pub(crate) const SENT: &str = "sent ";

/// A friend's game: a challenge, a code that they have set, or their answer to either.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SentGame {
    /// Its record.
    pub record: String,
    /// Who sent it.
    pub name: Name,
    /// Whether they had help.
    pub assisted: bool,
    /// Whether they had played its seed before.
    pub practice: bool,
}

impl SentGame {
    /// The game of a seat.
    pub fn of<G: Game>(seat: &Seat<G>) -> Self {
        let (record, name) = (seat.history.record(), seat.player.name.clone());
        Self { record, name, assisted: seat.is_assisted(), practice: seat.practice }
    }

    /// Has the rules play it through.
    pub fn seat<G: Game>(&self) -> Result<Seat<G>, RecordError> {
        let seat = Seat::new(Player::person(self.name.clone()), History::from_record(&self.record)?);
        Ok(Seat { assisted: self.assisted, practice: self.practice, ..seat })
    }

    /// The duel that this player would have with it.
    pub fn duel<G: Game>(&self, player: Player) -> Result<Table<G>, RecordError> {
        Table::duel(player, self.seat()?).ok_or(RecordError::Altered(Alteration::NotSeeded))
    }

    /// What follows its record in a link.
    pub(crate) fn fields(&self) -> String {
        let mut text = String::new();
        text += if self.assisted { "&assisted" } else { "" };
        text += if self.practice { "&practice" } else { "" };
        text += if self.name.as_str().is_empty() { "" } else { "&name=" };
        text.extend(utf8_percent_encode(self.name.as_str(), NON_ALPHANUMERIC));
        text
    }

    /// Whether it starts as the game with this record does.
    pub(crate) fn starts_as(&self, record: &str) -> bool {
        record::start_of(&self.record) == record::start_of(record)
    }

    /// Those that are kept, and start as the game with this record does.
    pub async fn recall(database: &impl Database, record: &str) -> Vec<Self> {
        let rows = database.read(&[Query::all(prefix(record))]).await.unwrap_or_default();
        let games = rows.iter().filter_map(|row| serde_json::from_str::<Self>(&row.text).ok());
        games.filter(|game| game.starts_as(record)).collect()
    }

    /// The same game from the same person has the same key, however often its link is opened.
    pub(crate) fn row(&self) -> Row {
        let key = format!("{}{} {}", prefix(&self.record), record::checksum(&self.record), self.name.pack());
        Row::new(key, serde_json::to_string(self).unwrap_or_default())
    }
}

fn prefix(record: &str) -> String {
    let record::Start { slug, seed, .. } = record::start_of(record);
    format!("{SENT}{slug} {seed} ")
}
