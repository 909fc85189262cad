//! Why a record is refused.

use thiserror::Error;

use crate::{AnyIllegal, Excerpt, OptionError, Refusal};

/// Why a record was refused.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum RecordError {
    /// The text does not start as a record does.
    #[error("{0} is not a game record, which starts with \"tg1.\"")]
    NotARecord(Excerpt),
    /// A later release wrote it.
    #[error("the record is in format {0}, which needs a newer release")]
    Newer(u32),
    /// Its end is missing.
    #[error("the record is cut short: its end is missing")]
    Cut,
    /// It is not as it was written.
    #[error("the record has been altered or cut: {0}")]
    Altered(Alteration),
    /// It claims more moves than a game can hold.
    #[error("the record has more moves than the limit of 1,000,000")]
    TooLong,
    /// The text is over [`LONGEST_TEXT`](super::LONGEST_TEXT).
    #[error("the text is over the limit of 10 MB, which is more than any record or link")]
    TextTooLong,
    /// It is of another game than the one asked for.
    #[error("the record is of the game {found}, not \"{wanted}\"")]
    OtherGame {
        /// The slug in the record.
        found: Excerpt,
        /// The slug asked for.
        wanted: &'static str,
    },
    /// Its seed or an option is not allowed.
    #[error("the record has a bad option: {0}")]
    BadOption(OptionError),
    /// The rules refuse one of its moves.
    #[error("move {number} of the record is not allowed: {cause}")]
    Refused {
        /// Which move, from 1.
        number: usize,
        /// Why.
        cause: Refusal<AnyIllegal>,
    },
    /// No game could show the position from which it starts, for this reason.
    #[error("the record starts from an impossible position: {0}")]
    Position(String),
    /// The rules refuse the chance that it gives for a move.
    #[error("move {number} of the record is not allowed: {cause}")]
    Chance {
        /// Which move, from 1.
        number: usize,
        /// Why.
        cause: String,
    },
}

/// What shows that a record is not as it was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Alteration {
    #[error("it has too many options")]
    TooManyOptions,
    #[error("its moves do not match their count")]
    WrongLength,
    #[error("it holds something that is not a move")]
    NotAMove,
    #[error("it holds something that is not a position")]
    NotAPosition,
    #[error("its seats do not make one game")]
    NotATable,
    #[error("its chance was entered by hand, so nobody else can be dealt the same")]
    NotSeeded,
    #[error("its move count is not a number")]
    BadCount,
    #[error("other text follows its end")]
    TrailingText,
    #[error("its checksum does not match")]
    BadChecksum,
}
