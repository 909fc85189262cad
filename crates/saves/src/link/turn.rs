//! A table or a pad that comes by link, beside the copies of it that a device has.

use tinygames_core::{
    Game, RecordError, Seed,
    pad::{self, Pad},
    table::Table,
};

use crate::{Save, Setup};

/// What a `#turn=` link holds.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub enum SentTable<G: Game> {
    Table(Table<G>),
    Pad(Pad),
}

/// How a stored game stands to one that has come by link. The one to open comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// It has all that the link has.
    Ahead,
    /// The link has all that it has, and more.
    Behind,
    /// Each has something that the other lacks.
    Parted,
}

impl<G: Game> SentTable<G> {
    /// Has the rules check a table's text, or a pad's.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.starts_with(pad::MARK) && Pad::is_for::<G>() {
            return Pad::parse(text).map(Self::Pad);
        }
        Table::parse(text)?.taking_turns().map(Self::Table)
    }

    /// The options, as a query, and the seed under which it is stored.
    pub fn start(&self) -> (String, Seed) {
        match self {
            Self::Table(table) => {
                (Setup::of(table.options()).query(), table.seats()[table.last()].history.seed())
            }
            Self::Pad(pad) => (Setup::of(pad.options()).query(), pad.seed()),
        }
    }

    /// How a stored game stands to it, if that is a copy of it.
    pub fn progress_of(&self, save: &Save) -> Option<Progress> {
        let (is_ahead, is_behind) = match self {
            Self::Table(sent) => save
                .table()
                .filter(|own| own.starts_as(sent))
                .map(|own| (own.includes(sent), sent.includes(&own)))?,
            Self::Pad(sent) => save
                .details
                .pad
                .as_ref()
                .filter(|own| own.seed() == sent.seed())
                .map(|own| (own.includes(sent), sent.includes(own)))?,
        };
        Some(match (is_ahead, is_behind) {
            (true, _) => Progress::Ahead,
            (false, true) => Progress::Behind,
            (false, false) => Progress::Parted,
        })
    }
}
