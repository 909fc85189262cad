//! Chance in 2048: the tile that appears after a slide.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Event, FOUR_ONE_IN, Impossible, Twenty48};
use crate::{Chance, Tile};

const SIDE: u16 = Board::LARGEST as u16;

/// The tile that appears after a slide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NewTile {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
    /// 2 or 4.
    pub value: Tile,
}

fn slid(game: &Twenty48, direction: Direction) -> Board {
    game.board.slide(direction).map_or(game.board, |(board, _)| board)
}

impl Chance<Twenty48> for NewTile {
    const COUNT: u16 = 2 * SIDE * SIDE;

    fn follows(_: &Twenty48, _: Direction) -> bool {
        true
    }

    fn odds(game: &Twenty48, direction: Direction) -> Vec<(Self, f64)> {
        let empty = slid(game, direction).empty_cells();
        let draws = (FOUR_ONE_IN * empty.len()) as f64;
        let tiles = |Cell { row, column }| {
            [(Tile::TWO, FOUR_ONE_IN - 1), (Tile::FOUR, 1)]
                .map(|(value, ways)| (Self { row, column, value }, ways as f64 / draws))
        };
        empty.into_iter().flat_map(tiles).collect()
    }

    fn apply(&self, game: &mut Twenty48, direction: Direction) -> Result<Vec<Event>, Impossible> {
        let (at, size) = (Cell { row: self.row, column: self.column }, game.board.size());
        if at.row >= size || at.column >= size {
            return Err(Impossible::OffBoard { at, size });
        }
        if self.value > Tile::FOUR {
            return Err(Impossible::NotANewTile(self.value));
        }
        if slid(game, direction).get(at).is_some() {
            return Err(Impossible::CellFull(at));
        }
        Ok(game.slide(direction, Some((at, self.value))).unwrap_or_default())
    }

    fn pack(&self) -> u16 {
        2 * (SIDE * u16::from(self.row) + u16::from(self.column)) + u16::from(self.value == Tile::FOUR)
    }

    fn unpack(number: u16) -> Option<Self> {
        let (cell, value) = (number / 2, [Tile::TWO, Tile::FOUR][usize::from(number % 2)]);
        Some(Self { row: (cell / SIDE) as u8, column: (cell % SIDE) as u8, value })
    }
}
