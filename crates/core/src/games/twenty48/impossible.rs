//! What no game of 2048 could show.

use thiserror::Error;

use super::{Cell, View};
use crate::{
    Ending, Impossibility, Tile,
    position::{CommonFault, Field},
};

/// Why a position or a new tile could not be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Impossible {
    #[error("{0}")]
    Common(CommonFault),
    #[error("the board has {rows} rows, but the size option is {size}")]
    WrongSize { rows: u8, size: u8 },
    #[error("the board has no tiles")]
    NoTiles,
    #[error("a tile of {tile} cannot be made on a board of size {size}")]
    TileTooLarge { at: Cell, tile: Tile, size: u8 },
    #[error("the tiles add up to {sum}, which a board of size {size} cannot reach")]
    SumTooLarge { sum: u64, size: u8 },
    #[error("won is true, but no tile has reached the goal of {goal}")]
    GoalNotMade { goal: u64 },
    #[error("over is false, but nothing can slide")]
    Stuck,
    #[error("over is true, but tiles can still slide")]
    NotStuck,
    #[error("row {} and column {} are not on this board, where both run from 0 to {}", at.row, at.column, size - 1)]
    OffBoard { at: Cell, size: u8 },
    #[error("the cell at row {}, column {} is full after the slide", .0.row, .0.column)]
    CellFull(Cell),
    #[error("a new tile is 2 or 4, not {0}")]
    NotANewTile(Tile),
}

impl Impossibility for Impossible {
    fn fields(&self) -> Vec<Field> {
        vec![match self {
            Self::Common(fault) => fault.field(),
            Self::WrongSize { .. } | Self::NoTiles | Self::SumTooLarge { .. } => Field::whole("board"),
            Self::TileTooLarge { at, .. } | Self::OffBoard { at, .. } | Self::CellFull(at) => {
                Field::at("board", &[at.row.into(), at.column.into()])
            }
            Self::GoalNotMade { .. } => Field::whole("won"),
            Self::Stuck | Self::NotStuck => Field::whole("over"),
            Self::NotANewTile(_) => Field::whole("value"),
        }]
    }
}

pub(super) fn faults(view: &View) -> Vec<Impossible> {
    let (board, size, goal) = (&view.board, view.options.size(), view.options.goal());
    if board.size() != size {
        return vec![Impossible::WrongSize { rows: board.size(), size }];
    }
    let Some(largest) = board.largest() else { return vec![Impossible::NoTiles] };
    let mut faults = tile_faults(view);
    if view.won && largest.value() < goal {
        faults.push(Impossible::GoalNotMade { goal });
    }
    let common = CommonFault::all(view.over, view.ending, view.score, ("moves", view.moves));
    faults.extend(common.into_iter().map(Impossible::Common));
    match (view.over, board.is_stuck()) {
        (false, true) => faults.push(Impossible::Stuck),
        (true, false) if view.ending != Some(Ending::MoveLimit) => faults.push(Impossible::NotStuck),
        _ => {}
    }
    faults
}

fn tile_faults(view: &View) -> Vec<Impossible> {
    let (board, size) = (&view.board, view.board.size());
    let tiles = || board.cells().filter_map(|at| Some((at, board.get(at)?)));
    // Making a tile takes one of each smaller value down to a pair of 4s, all on the board at once.
    let most = 1u64 << (size * size + 1).min(Tile::MAX_RANK);
    let large = tiles().filter(|(_, tile)| tile.value() > most);
    let mut faults: Vec<_> = large.map(|(at, tile)| Impossible::TileTooLarge { at, tile, size }).collect();
    // On the way to twice that, the sum would pass one whose tiles fill the board and all differ.
    let sum = tiles().map(|(_, tile)| tile.value()).sum();
    if faults.is_empty() && sum >= 2 * most {
        faults.push(Impossible::SumTooLarge { sum, size });
    }
    faults
}
