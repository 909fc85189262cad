//! What no run of Chute could show.

use thiserror::Error;

use super::{Cell, Deal, View};
use crate::{
    Ending, Impossibility, Tile, counted,
    position::{CommonFault, Field},
};

/// The largest block that the largest well can make. A smaller one that is too large for its own cell is let
/// through, since a person may well set one up.
const LARGEST_RANK: u8 = 24;

/// Why a position or a next block could not be. Columns and rows are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Impossible {
    #[error("{0}")]
    Common(CommonFault),
    #[error("the well has {}, and the options say {columns}", counted(*found as u64, "column", "columns"))]
    WrongWidth { found: usize, columns: usize },
    #[error("column {} holds {blocks} blocks, and the well has {rows} rows", column + 1)]
    TooTall { column: usize, blocks: usize, rows: usize },
    #[error("the well holds {block}, and no well can make a block that large")]
    BlockTooLarge { at: Cell, block: Tile },
    #[error("the well's two {block}s at {} and {} would have joined", place(first), place(second))]
    WouldJoin { first: Cell, second: Cell, block: Tile },
    #[error("{field} is {block}, and this deal stops at {most}")]
    NotDealt { field: &'static str, block: Tile, most: Tile },
    #[error("over is true, but no column is full")]
    NoFullColumn,
}

fn place(cell: &Cell) -> String {
    format!("column {}, row {}", cell.column + 1, cell.row + 1)
}

impl Impossibility for Impossible {
    fn fields(&self) -> Vec<Field> {
        let cell = |at: Cell| Field::at("well", &[at.column, at.row]);
        vec![match *self {
            Self::Common(fault) => fault.field(),
            Self::WrongWidth { .. } => Field::whole("well"),
            Self::TooTall { column, .. } => Field::at("well", &[column]),
            Self::BlockTooLarge { at, .. } => cell(at),
            Self::WouldJoin { first, second, .. } => return vec![cell(first), cell(second)],
            Self::NotDealt { field, .. } => Field::whole(field),
            Self::NoFullColumn => Field::whole("over"),
        }]
    }
}

/// Why the block in this field could not have been dealt, if it could not.
pub(super) fn undealt(deal: Deal, field: &'static str, block: Tile) -> Option<Impossible> {
    let most = *deal.outcomes().iter().max()?;
    (block > most).then_some(Impossible::NotDealt { field, block, most })
}

pub(super) fn faults(view: &View) -> Vec<Impossible> {
    let (found, columns, rows) = (view.well.len(), view.options.columns(), view.options.rows());
    if found != columns {
        return vec![Impossible::WrongWidth { found, columns }];
    }
    let mut faults = well_faults(&view.well, rows);
    for (field, block) in [("hand", view.hand), ("next", view.next)] {
        faults.extend(undealt(view.options.deal(), field, block));
    }
    let common = CommonFault::all(view.over, view.ending, view.score, ("drops", view.drops));
    faults.extend(common.into_iter().map(Impossible::Common));
    let overflowed = view.over && view.ending != Some(Ending::MoveLimit);
    if overflowed && view.well.iter().all(|column| column.len() < rows) {
        faults.push(Impossible::NoFullColumn);
    }
    faults
}

fn well_faults(well: &[Vec<Tile>], rows: usize) -> Vec<Impossible> {
    let mut faults = Vec::new();
    for (column, blocks) in well.iter().enumerate() {
        if blocks.len() > rows {
            faults.push(Impossible::TooTall { column, blocks: blocks.len(), rows });
        }
        for (row, &block) in blocks.iter().enumerate().take(rows) {
            let first = Cell { column, row };
            if block.rank() > LARGEST_RANK {
                faults.push(Impossible::BlockTooLarge { at: first, block });
            }
            for second in [Cell { column, row: row + 1 }, Cell { column: column + 1, row }] {
                if well.get(second.column).and_then(|blocks| blocks.get(second.row)) == Some(&block) {
                    faults.push(Impossible::WouldJoin { first, second, block });
                }
            }
        }
    }
    faults
}
