//! The 2048 board, and the slide: the part of a move that has no chance in it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, Event};
use crate::{Malformed, Tile};

/// The side that the tiles slide to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// All four, in the order of their numbers in records.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move's public text.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Direction {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let named = Self::ALL.into_iter().find(|direction| direction.name() == text);
        named.ok_or_else(|| Malformed::new(text, "up, down, left or right"))
    }
}

/// A square of tiles. As data it is rows from the top, with 0 for an empty cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Twenty48Board", type = "number[][]"))]
#[serde(into = "Vec<Vec<u64>>", try_from = "Vec<Vec<u64>>")]
pub struct Board {
    size: u8,
    tiles: [[Option<Tile>; Self::LARGEST]; Self::LARGEST],
}

impl Board {
    /// The fewest cells along a side.
    pub const SMALLEST: usize = 3;
    /// The most cells along a side.
    pub const LARGEST: usize = 6;

    /// An empty board.
    ///
    /// # Panics
    /// If the size is outside [`Board::SMALLEST`] to [`Board::LARGEST`].
    pub fn empty(size: u8) -> Self {
        assert!((Self::SMALLEST..=Self::LARGEST).contains(&usize::from(size)));
        Self { size, tiles: Default::default() }
    }

    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The tile in a cell.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.tiles[usize::from(cell.row)][usize::from(cell.column)]
    }

    /// Fills or empties a cell.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.tiles[usize::from(cell.row)][usize::from(cell.column)] = tile;
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |place| Cell { row: place / size, column: place % size })
    }

    /// The empty cells, in reading order.
    pub fn empty_cells(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.get(cell).is_none()).collect()
    }

    /// The largest tile.
    pub fn largest(&self) -> Option<Tile> {
        self.cells().filter_map(|cell| self.get(cell)).max()
    }

    /// Whether it is full, and no slide would change it.
    pub fn is_stuck(&self) -> bool {
        self.cells().all(|cell| self.get(cell).is_some())
            && Direction::ALL.iter().all(|&direction| self.slide(direction).is_none())
    }

    /// The board after a slide and the points that it pays, or `None` if it would change nothing.
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        self.slide_with_events(direction, &mut |_| {})
    }

    /// As [`Board::slide`], reporting each tile that moves and each join, the leading tiles first.
    pub fn slide_with_events(
        &self,
        direction: Direction,
        on_event: &mut dyn FnMut(Event),
    ) -> Option<(Self, u64)> {
        let mut after = Self::empty(self.size);
        let mut points = 0;
        for line in 0..self.size {
            let mut filled = 0;
            // The tile placed last, unless a join made it: a tile joins once a move.
            let mut joinable = None;
            for depth in 0..self.size {
                let from = self.cell_at(direction, line, depth);
                let Some(tile) = self.get(from) else { continue };
                let joins = joinable == Some(tile);
                if !joins {
                    filled += 1;
                }
                let to = self.cell_at(direction, line, filled - 1);
                if to != from {
                    on_event(Event::Slid { from, to, value: tile });
                }
                let placed = if joins { tile.doubled() } else { tile };
                after.set(to, Some(placed));
                joinable = (!joins).then_some(tile);
                if joins {
                    points += placed.value();
                    on_event(Event::Joined { at: to, value: placed });
                }
            }
        }
        (after != *self).then_some((after, points))
    }

    /// The cell of a line that is `depth` cells from the side slid to.
    fn cell_at(&self, direction: Direction, line: u8, depth: u8) -> Cell {
        let from_far_side = self.size - 1 - depth;
        match direction {
            Direction::Up => Cell { row: depth, column: line },
            Direction::Down => Cell { row: from_far_side, column: line },
            Direction::Left => Cell { row: line, column: depth },
            Direction::Right => Cell { row: line, column: from_far_side },
        }
    }

    /// The values in rows from the top, with 0 for an empty cell.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let value = |row, column| self.get(Cell { row, column }).map_or(0, Tile::value);
        (0..self.size).map(|row| (0..self.size).map(|column| value(row, column)).collect()).collect()
    }
}

impl From<Board> for Vec<Vec<u64>> {
    fn from(board: Board) -> Self {
        board.rows()
    }
}

impl TryFrom<Vec<Vec<u64>>> for Board {
    type Error = String;

    fn try_from(rows: Vec<Vec<u64>>) -> Result<Self, String> {
        let size = rows.len();
        if !(Self::SMALLEST..=Self::LARGEST).contains(&size) || rows.iter().any(|row| row.len() != size) {
            return Err(format!(
                "the board must be a square of {} to {} rows",
                Self::SMALLEST,
                Self::LARGEST
            ));
        }
        let mut board = Self::empty(size as u8);
        for (cell, value) in board.cells().zip(rows.into_iter().flatten()) {
            board.set(cell, (value != 0).then(|| Tile::try_from(value)).transpose()?);
        }
        Ok(board)
    }
}
