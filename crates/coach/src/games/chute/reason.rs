//! Why a column is best.

use tinygames_core::{
    Tile,
    chute::{Column, Event, View, Well},
};

use crate::Advice;

/// Why a column is best.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Reason {
    /// Every column is full.
    NoRoom,
    /// What the best drop does, and how it compares with the next best.
    Drop { best: Column, effect: Effect, margin: Margin },
}

/// What a drop does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Effect {
    /// It makes `links` joins, and `made` is the largest block from them.
    Joins { links: u8, made: Tile },
    /// It joins nothing, but the next block can then make `links` joins.
    Prepares { links: u8 },
    /// It only comes to rest: on this block, or else on the floor.
    Rests { on: Option<Tile> },
}

/// The next best column, beside the best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Margin {
    /// No other has room.
    OnlyMove,
    /// It is as good.
    Level(Column),
    /// It is worth this many drops less.
    Ahead(Column, f64),
}

/// What the drop does, as the rules play it.
fn effect(view: &View, mut well: Well, column: Column) -> Effect {
    let mut made = view.hand;
    let mut note = |event| {
        if let Event::Joined { value, .. } = event {
            made = made.max(value);
        }
    };
    let links = well.drop_block(column, view.hand, &mut note).map_or(0, |cascade| cascade.links);
    let next_joins = (0..view.options.columns())
        .filter_map(|index| { well }.drop_block(Column::from_index(index)?, view.next, &mut |_| ()))
        .map(|cascade| cascade.links)
        .max();
    match (links, next_joins) {
        (1.., _) => Effect::Joins { links, made },
        (0, Some(links @ 1..)) => Effect::Prepares { links },
        (0, _) => Effect::Rests { on: view.well[column.index()].last().copied() },
    }
}

impl Reason {
    pub(super) fn of(view: &View, advice: &Advice<Column>) -> Option<Self> {
        let (well, best) = Well::from_columns(&view.options, &view.well).zip(advice.moves.first())?;
        if well.landing(best.mv).is_none() {
            return Some(Self::NoRoom);
        }
        let margin = match advice.moves.get(1).filter(|second| well.landing(second.mv).is_some()) {
            None => Margin::OnlyMove,
            Some(second) if best.value - second.value < 0.5 => Margin::Level(second.mv),
            Some(second) => Margin::Ahead(second.mv, best.value - second.value),
        };
        Some(Self::Drop { best: best.mv, effect: effect(view, well, best.mv), margin })
    }
}

/// A poor move, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Column,
    pub best: Column,
}
