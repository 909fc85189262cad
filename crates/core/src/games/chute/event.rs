//! What happens in a drop, and where.

use serde::Serialize;

use crate::{Ending, Tile};

/// A place in the well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChuteCell"))]
pub struct Cell {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 on the floor.
    pub row: usize,
}

/// One thing that happens in a drop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// The block in hand came to rest.
    Landed { at: Cell, value: Tile },
    /// Two blocks made `value`, which is also the pay. `link` counts this drop's joins from 1.
    Joined { from: Cell, into: Cell, value: Tile, link: u8 },
    /// A block fell one row, into the gap that a join left.
    Fell { from: Cell, to: Cell, value: Tile },
    /// The next block came to hand, and another is shown.
    Dealt { hand: Tile, next: Tile },
    /// The column, from 0, was full.
    Overflowed { column: usize },
    /// The run ended.
    Over { ending: Ending },
}
