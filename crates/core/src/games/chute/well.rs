//! Chute's well, and how a dropped block settles: the part of a move that has no chance in it.

use std::{fmt, str::FromStr};

use serde::Serialize;

use super::{Chute, Event};
use crate::{Malformed, Options, Tile};

/// A column of the well. Its text is its number, 1 being leftmost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The column at this index, from 0, if the widest well has it.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < Well::WIDEST).then_some(Self(index as u8))
    }

    /// Its index, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

impl FromStr for Column {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let column = match text.as_bytes() {
            [digit] => Self::from_index(digit.wrapping_sub(b'1').into()),
            _ => None,
        };
        column.ok_or_else(|| Malformed::new(text, "a column's number, 1 being leftmost"))
    }
}

/// A place in the well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChuteCell"))]
pub struct Cell {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 on the floor.
    pub row: usize,
}

/// Columns of blocks, each resting on the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Well {
    width: u8,
    depth: u8,
    blocks: [[Option<Tile>; Self::DEEPEST]; Self::WIDEST],
}

/// What a drop earned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cascade {
    /// The sum of the blocks made.
    pub points: u64,
    /// The number of joins.
    pub links: u8,
}

impl Well {
    /// The most columns.
    pub const WIDEST: usize = 8;
    /// The most rows.
    pub const DEEPEST: usize = 12;

    /// An empty well.
    pub fn empty(options: &Options<Chute>) -> Self {
        Self { width: options.columns() as u8, depth: options.rows() as u8, blocks: Default::default() }
    }

    /// The well that a view shows, or `None` if the columns do not fit the options.
    pub fn from_columns(options: &Options<Chute>, columns: &[Vec<Tile>]) -> Option<Self> {
        if columns.len() != options.columns() || columns.iter().any(|column| column.len() > options.rows()) {
            return None;
        }
        let mut well = Self::empty(options);
        for (cells, column) in well.blocks.iter_mut().zip(columns) {
            cells.iter_mut().zip(column).for_each(|(cell, &block)| *cell = Some(block));
        }
        Some(well)
    }

    /// The columns from the left, each from the floor up.
    pub fn columns(&self) -> Vec<Vec<Tile>> {
        let columns = self.blocks.iter().take(self.width.into());
        columns.map(|cells| cells.iter().flatten().copied().collect()).collect()
    }

    /// The block in a cell. Outside the well there is none.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        *self.blocks.get(cell.column)?.get(cell.row)?
    }

    /// Where a block dropped in this column lands, or `None` if the column is full or not in this well.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        let row = self.blocks[column.index()].iter().flatten().count();
        (column.0 < self.width && row < self.depth.into()).then_some(Cell { column: column.index(), row })
    }

    /// Drops a block and settles the well, telling of each step. `None`, and no change, if it cannot land.
    pub fn drop_block(
        &mut self,
        column: Column,
        block: Tile,
        tell: &mut dyn FnMut(Event),
    ) -> Option<Cascade> {
        let at = self.landing(column)?;
        self.blocks[at.column][at.row] = Some(block);
        tell(Event::Landed { at, value: block });
        let mut cascade = Cascade::default();
        // Each join removes a block, so this ends before the well is empty.
        while let Some((from, into, block)) = self.first_pair() {
            let value = block.doubled();
            self.blocks[into.column][into.row] = Some(value);
            cascade.points += value.value();
            cascade.links += 1;
            tell(Event::Joined { from, into, value, link: cascade.links });
            self.remove(from, tell);
        }
        Some(cascade)
    }

    /// The pair that joins next: the cell given up, the cell kept, and their block.
    ///
    /// The order is the rule. Any other order of rows, columns or neighbours is a different game.
    pub fn first_pair(&self) -> Option<(Cell, Cell, Tile)> {
        for row in 0..self.depth.into() {
            for column in 0..self.width.into() {
                let here = Cell { column, row };
                let Some(block) = self.get(here) else { continue };
                let below = row.checked_sub(1).map(|row| Cell { column, row });
                if let Some(below) = below.filter(|&below| self.get(below) == Some(block)) {
                    return Some((here, below, block));
                }
                let right = Cell { column: column + 1, row };
                if self.get(right) == Some(block) {
                    return Some((right, here, block));
                }
            }
        }
        None
    }

    /// Takes a block out, and lets those above it fall.
    fn remove(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) {
        let mut gap = cell;
        loop {
            let above = Cell { row: gap.row + 1, ..gap };
            let falling = self.get(above);
            self.blocks[gap.column][gap.row] = falling;
            let Some(value) = falling else { return };
            tell(Event::Fell { from: above, to: gap, value });
            gap = above;
        }
    }
}
