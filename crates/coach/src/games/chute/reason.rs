//! Why a column is best: what it does that another does not.

use tinygames_core::chute::{Column, View};

use super::{Fault, Flaw, landing::Landing};
use crate::Advice;

/// The best column, beside another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// Every column is full.
    NoRoom,
    /// No other has room.
    OnlyMove(Column),
    /// The other is the best of the open ones that have a flaw to be seen, or else the next best.
    Unlike(Fault),
}

impl Reason {
    pub(super) fn of(view: &View, advice: &Advice<Column>) -> Option<Self> {
        let best = advice.moves.first()?.mv;
        let is_open = |&column: &Column| Landing::of(view, column).is_some();
        let fault = |played| Fault { played, best, flaw: Flaw::of(view, played, best) };
        let faults = advice.moves[1..].iter().map(|other| other.mv).filter(is_open).map(fault);
        let reason =
            faults.min_by_key(|fault| fault.flaw == Flaw::Later).map_or(Self::OnlyMove(best), Self::Unlike);
        Some(if is_open(&best) { reason } else { Self::NoRoom })
    }

    /// The row and the column of the blocks that it speaks of: those that the drop joins, or else the one that it lands on.
    pub(super) fn cells(&self, view: &View) -> Vec<[u8; 2]> {
        let Self::Unlike(Fault { best, flaw, .. }) = *self else { return Vec::new() };
        let (column, row) = (best.index(), view.well[best.index()].len());
        let block = |&(row, column): &(usize, usize)| {
            view.well.get(column).and_then(|blocks| blocks.get(row)).copied()
        };
        let around = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1)];
        let cells = around.into_iter().filter(|cell| match flaw {
            Flaw::MissedJoins { .. } => block(cell) == Some(view.hand),
            Flaw::Buries { .. } | Flaw::Covers { .. } | Flaw::Hasty { .. } => {
                cell.1 == column && block(cell).is_some()
            }
            _ => false,
        });
        cells.map(|(row, column)| [row as u8, column as u8]).collect()
    }
}
