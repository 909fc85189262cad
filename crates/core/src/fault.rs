//! What is impossible in a position or a chance that was entered by hand, and in which field.

use std::error::Error;

use thiserror::Error;

use crate::Ending;

/// The highest score that a position may claim. What play can add to it still fits a JavaScript number.
pub const MOST_SCORE: u64 = 1_000_000_000_000_000;

/// The most moves, drops or codes that a position may claim.
pub const MOST_COUNT: u64 = 100_000_000;

/// Why no game could show a position, or have some chance.
pub trait Impossibility: Error + Clone + PartialEq + Send + Sync + 'static {
    /// The parts of the position, or of the chance, that are at fault. There is at least one.
    fn fields(&self) -> Vec<Field>;
}

/// An [`Impossibility`] as the error of a program that gave a view.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("the view is impossible: {0}")]
pub struct ImpossibleView<Impossible>(pub Impossible);

/// A part of a position or of a chance, beside which a form can say what is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    /// The field's public name.
    pub name: &'static str,
    /// The place within it, as indexes from 0. There are none if the whole field is meant.
    pub at: Vec<usize>,
}

impl Field {
    /// A whole field.
    pub fn whole(name: &'static str) -> Self {
        Self::at(name, &[])
    }

    /// One place in a field.
    pub fn at(name: &'static str, at: &[usize]) -> Self {
        Self { name, at: at.to_vec() }
    }
}

/// What can be wrong with a view of any game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum CommonFault {
    #[error("it has an ending, but over is false")]
    EndingInPlay,
    #[error("{field} may be at most {most}")]
    TooHigh { field: &'static str, most: u64 },
}

impl CommonFault {
    /// The faults in a view's `over`, `ending` and `score`, and in the field that counts its moves.
    /// Within their limits the figures are taken on trust, so that a position can be set up by hand.
    pub fn all(over: bool, ending: Option<Ending>, score: u64, count: (&'static str, u32)) -> Vec<Self> {
        let figures = [("score", score, MOST_SCORE), (count.0, count.1.into(), MOST_COUNT)];
        let high = figures.into_iter().filter(|(_, figure, most)| figure > most);
        let ending = (ending.is_some() && !over).then_some(Self::EndingInPlay);
        ending.into_iter().chain(high.map(|(field, _, most)| Self::TooHigh { field, most })).collect()
    }

    /// The field at fault.
    pub fn field(&self) -> Field {
        Field::whole(match self {
            Self::EndingInPlay => "ending",
            Self::TooHigh { field, .. } => field,
        })
    }
}
