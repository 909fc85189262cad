//! A table as one line of URL-safe text.
//!
//! The parts, between slashes, are a heading, then two for each seat, and then a checksum as in a record:
//!
//! ```text
//! table1.2.0/0.person.iBjOjO/tg1.yahtzee.…/0.easy./tg1.yahtzee.…/.<seven letters and digits>
//! ```

use super::{Player, SEATS, Seat, Table};
use crate::{
    Game, History, Record, RecordError,
    record::{self, Alteration, CHECKSUM_DIGITS},
    whole_number,
};

/// How the text starts, if the seats take turns and in a duel.
pub const MARKS: [&str; 2] = ["table", "duel"];
/// What stands between its parts.
const SEPARATOR: char = '/';
/// In a save, what stands between a seat's whole line and the number of its moves that are in play.
const PLAYED: char = ':';
const FORMAT: u32 = 1;
/// The bits of a seat's first field.
const ASSISTED: u32 = 1;
const PRACTICE: u32 = 2;

const NO_TABLE: RecordError = RecordError::Altered(Alteration::NotATable);

struct Heading {
    is_duel: bool,
    seats: usize,
    first: usize,
}

impl Heading {
    /// Reads the start of a text.
    fn read(text: &str) -> Result<Self, RecordError> {
        let (heading, _) = text.split_once(SEPARATOR).ok_or(RecordError::Cut)?;
        let is_duel = heading.starts_with(MARKS[1]);
        let numbers = heading.strip_prefix(MARKS[usize::from(is_duel)]).ok_or(NO_TABLE)?;
        match numbers.split('.').map(whole_number).collect::<Vec<_>>()[..] {
            [Some(format), ..] if format > FORMAT => Err(RecordError::Newer(format)),
            [Some(FORMAT), Some(seats), Some(first)] if SEATS.contains(&(seats as usize)) => {
                Ok(Self { is_duel, seats: seats as usize, first: first as usize })
            }
            _ => Err(NO_TABLE),
        }
    }
}

/// Where the table with which this text starts ends, unless it is cut short or is none.
pub fn end_of(text: &str) -> Option<usize> {
    let (last, _) = text.match_indices(SEPARATOR).nth(2 * Heading::read(text).ok()?.seats)?;
    Some(last + 2 + CHECKSUM_DIGITS).filter(|&end| text.is_char_boundary(end))
}

/// The seats' records in a table's text, undone moves included. That of a save's own seat is empty.
pub fn records_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATOR).skip(2).step_by(2).filter_map(|part| part.split(PLAYED).next())
}

/// The text without its checksum, if that matches.
fn unsealed(text: &str) -> Result<&str, RecordError> {
    Heading::read(text)?;
    let body = end_of(text).and_then(|end| text.get(..end - 1 - CHECKSUM_DIGITS)).ok_or(RecordError::Cut)?;
    record::check_seal(text, body).map(|()| body)
}

/// The slug of a table's game, once its checksum has been seen to match.
pub fn slug_of(text: &str) -> Result<String, RecordError> {
    record::slug_of(records_in(unsealed(text)?).next().unwrap_or_default())
}

impl<G: Game> Table<G> {
    /// The whole table, with the moves in play.
    pub fn to_text(&self) -> String {
        record::seal(&self.write(false))
    }

    /// Reads [`Table::to_text`].
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        Self::read(unsealed(text)?, None)
    }

    /// Refuses a duel.
    pub fn taking_turns(self) -> Result<Self, RecordError> {
        if self.is_duel { Err(NO_TABLE) } else { Ok(self) }
    }

    /// The table without its checksum, and without the game of the seat that plays [last](Table::last). A save holds
    /// that game as it holds any other, and this beside it. The other seats keep the moves that were undone.
    pub fn without_last_game(&self) -> String {
        self.write(true)
    }

    /// Reads [`Table::without_last_game`], and puts that game back.
    pub fn with_last_game(text: &str, history: History<G>) -> Result<Self, RecordError> {
        Self::read(text, Some(history))
    }

    fn write(&self, is_for_a_save: bool) -> String {
        let mark = MARKS[usize::from(self.is_duel)];
        let mut text = format!("{mark}{FORMAT}.{}.{}{SEPARATOR}", self.seats.len(), self.first);
        for (place, seat) in self.seats.iter().enumerate() {
            let Seat { player, history, .. } = seat;
            let (assisted, record) = match is_for_a_save {
                true if place == self.last() => (seat.assisted, String::new()),
                true if history.has_undone() => {
                    let whole = history.part(0..history.line().len()).to_text();
                    (seat.assisted, format!("{whole}{PLAYED}{}", history.moves().len()))
                }
                _ => (seat.is_assisted(), history.record()),
            };
            let flags = ASSISTED * u32::from(assisted) + PRACTICE * u32::from(seat.practice);
            text += &format!("{flags}.{}{SEPARATOR}{record}{SEPARATOR}", player.to_text());
        }
        text
    }

    fn read(text: &str, mut last_game: Option<History<G>>) -> Result<Self, RecordError> {
        let Heading { is_duel, seats: count, first } = Heading::read(text)?;
        let (mut parts, mut seats) = (text.split_terminator(SEPARATOR).skip(1), Vec::new());
        for place in 0..count {
            let (who, record) = parts.next().zip(parts.next()).ok_or(RecordError::Cut)?;
            let (flags, player) = who.split_once('.').ok_or(NO_TABLE)?;
            let flags = whole_number(flags).ok_or(NO_TABLE)?;
            let (record, played) = record.split_once(PLAYED).unwrap_or((record, ""));
            let history = match last_game.take_if(|_| record.is_empty() && (place + 1) % count == first) {
                Some(history) => history,
                None => History::resume(&Record::read(record)?, played.parse().unwrap_or(usize::MAX))?,
            };
            seats.push(Seat {
                player: Player::parse(player).ok_or(NO_TABLE)?,
                history,
                assisted: flags & ASSISTED > 0,
                practice: flags & PRACTICE > 0,
            });
        }
        let is_whole = parts.next().is_none() && last_game.is_none();
        Some(Self { seats, first, is_duel }).filter(|table| is_whole && table.is_sound()).ok_or(NO_TABLE)
    }
}
