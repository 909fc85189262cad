//! A game that someone has sent in a link, and those of them that are kept beside the player's own.

use std::collections::{BTreeMap, BTreeSet};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use tinygames_core::{
    Game, History, RecordError,
    record::{self, Alteration},
    table::{Name, Player, Seat, Table},
    with_game,
};

use crate::{Batch, Database, Query, Refused, Row, Save};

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

    /// A stored game that has ended, under this name.
    pub fn of_save(save: &Save, name: Name) -> Option<Self> {
        let record = save.played().filter(|_| save.over)?;
        Some(Self { record, name, assisted: save.is_assisted(), practice: save.details.practice })
    }

    /// Its seat, if it has been played to its end. A game that nobody else can be dealt is refused.
    pub fn result<G: Game>(&self) -> Result<Option<Seat<G>>, RecordError> {
        let seat = self.seat::<G>()?;
        if seat.history.is_entered() && !seat.history.part(0..0).has_secret() {
            return Err(RecordError::Altered(Alteration::NotSeeded));
        }
        Ok(Some(seat).filter(|seat| seat.history.game().is_over()))
    }

    /// Whether the two are one person's game: they have the same moves, and the same name unless one has none.
    pub fn is_one_with(&self, other: &Self) -> bool {
        self.record == other.record
            && (self.name.is_like(&other.name) || [&self.name, &other.name].contains(&&Name::default()))
    }

    /// Takes the marks of another copy of it, so that no link can wipe one.
    pub(crate) fn take_marks(&mut self, other: &Self) {
        self.assisted |= other.assisted;
        self.practice |= other.practice;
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

    /// The text of the duel that it makes with another game of its seed.
    pub fn beside(&self, rival: &Self) -> Option<String> {
        with_game!(record::start_of(&self.record).slug, G => {
            let mut duel = rival.duel::<G>(Player::default()).ok()?;
            *duel.seat_mut(Table::<G>::CHALLENGED) = self.seat().ok()?;
            duel.to_text()
        })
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
    pub fn starts_as(&self, record: &str) -> bool {
        record::start_of(&self.record) == record::start_of(record)
    }

    /// Those that are kept, and start as the game with this record does.
    pub async fn recall(database: &impl Database, record: &str) -> Vec<Self> {
        let rows = database.read(&[Query::all(prefix(record))]).await.unwrap_or_default();
        let games = rows.iter().filter_map(|row| serde_json::from_str::<Self>(&row.text).ok());
        games.filter(|game| game.starts_as(record)).collect()
    }

    /// Stores games, each beside any others with its start.
    pub async fn keep(database: &impl Database, games: Vec<Self>) -> Result<(), Refused> {
        let queries =
            Vec::from_iter(BTreeSet::from_iter(games.iter().map(|game| Query::all(prefix(&game.record)))));
        let rows = database.read(&queries).await?.into_iter();
        let mut known =
            rows.filter_map(|row| Some((row.key, serde_json::from_str(&row.text).ok()?))).collect();
        let put = games.into_iter().map(|game| game.join(&mut known)).collect();
        database.write(&Batch { put, ..Batch::default() }).await.map(drop)
    }

    /// Joins those that are known, by their keys, and gives its row.
    pub(crate) fn join(self, known: &mut BTreeMap<String, Self>) -> Row {
        known.entry(self.row().key).and_modify(|game| game.take_marks(&self)).or_insert(self).row()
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
