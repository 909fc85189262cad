//! What happens in a move of 2048, and where.

use serde::Serialize;

use crate::{Ending, Tile};

/// A place on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Twenty48Cell"))]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

/// One thing that happens in a move of 2048.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// A tile left one cell for another.
    Slid { from: Cell, to: Cell, value: Tile },
    /// The two tiles in a cell made `value`, which is also the pay.
    Joined { at: Cell, value: Tile },
    /// The goal was made for the first time.
    Won,
    /// Chance added a tile. Each move has exactly one of these.
    Appeared { at: Cell, value: Tile },
    /// The game ended.
    Over { ending: Ending },
}
