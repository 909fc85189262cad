//! Why a column is best.

use tinygames_core::chute::{Column, View};

use super::landing::{Effect, Landing};
use crate::games::casual::{Chances, Ratings};

/// Why a column is best.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Reason {
    /// Every column is full.
    NoRoom,
    /// What the best drop does, and how it compares with the next best.
    Drop { best: Column, effect: Effect, margin: Margin },
}

/// The next best column, beside the best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Margin {
    /// No other has room.
    OnlyMove,
    /// It is as good.
    Level(Column),
    /// It has a lower chance of lasting.
    Ahead(Column, Chances),
}

impl Reason {
    pub(super) fn of(view: &View, ratings: &Ratings<Column>) -> Option<Self> {
        let best = ratings.moves.first()?;
        let Some(landing) = Landing::of(view, best.ranked.mv) else { return Some(Self::NoRoom) };
        let margin = ratings.moves[..ratings.choices].get(1).map_or(Margin::OnlyMove, |second| {
            let (other, chances) = (second.ranked.mv, ratings.compare(best, second));
            if chances.best > chances.other { Margin::Ahead(other, chances) } else { Margin::Level(other) }
        });
        Some(Self::Drop { best: best.ranked.mv, effect: landing.into(), margin })
    }
}
