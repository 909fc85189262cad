//! Chute's well, and how a dropped block settles: the part of a move that has no chance in it.

use std::{array, fmt, str::FromStr};

use super::{Cell, Event};
use crate::{Malformed, Tile};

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

    /// A well of so many rows that holds these columns, which must fit.
    pub(super) fn from_columns(columns: &[Vec<Tile>], rows: usize) -> Self {
        let blocks = array::from_fn(|column| array::from_fn(|row| columns.get(column)?.get(row).copied()));
        Self { width: columns.len() as u8, depth: rows as u8, blocks }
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

    /// Drops a block and settles the well, reporting each step. `None`, and no change, if it cannot land.
    pub fn drop_block(
        &mut self,
        column: Column,
        block: Tile,
        on_event: &mut dyn FnMut(Event),
    ) -> Option<Cascade> {
        let at = self.landing(column)?;
        self.blocks[at.column][at.row] = Some(block);
        on_event(Event::Landed { at, value: block });
        let mut cascade = Cascade::default();
        // Each join removes a block, so this ends before the well is empty.
        while let Some((from, into, block)) = self.first_pair() {
            let value = block.doubled();
            self.blocks[into.column][into.row] = Some(value);
            cascade.points += value.value();
            cascade.links += 1;
            on_event(Event::Joined { from, into, value, link: cascade.links });
            self.remove(from, on_event);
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
    fn remove(&mut self, cell: Cell, on_event: &mut dyn FnMut(Event)) {
        let mut gap = cell;
        loop {
            let above = Cell { row: gap.row + 1, ..gap };
            let falling = self.get(above);
            self.blocks[gap.column][gap.row] = falling;
            let Some(value) = falling else { return };
            on_event(Event::Fell { from: above, to: gap, value });
            gap = above;
        }
    }
}
