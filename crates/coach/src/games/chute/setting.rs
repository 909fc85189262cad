//! What the options mean to a search: the odds of each block, and how much the well can ever hold.

use std::ops::RangeInclusive;

use tinygames_core::{
    Chute, Options,
    chute::{Deal, Well},
};

use super::grid::{Grid, rank_at};

const COLUMNS: RangeInclusive<usize> = 2..=Well::WIDEST;
const ROWS: RangeInclusive<usize> = 3..=Well::DEEPEST;

/// The most kinds of block that a deal has.
pub const KINDS: usize = 6;
/// One figure for each block that may be dealt, the 2 first.
pub type ByBlock = [f32; KINDS];

/// A well's size and deal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Setting {
    /// The well's width.
    pub columns: usize,
    /// The well's depth.
    pub rows: usize,
    /// Which blocks come.
    pub deal: Deal,
    /// The rank of the largest block dealt. Every rank below it is dealt too.
    pub largest: u8,
    odds: ByBlock,
    mean_block: f32,
}

impl From<&Options<Chute>> for Setting {
    fn from(options: &Options<Chute>) -> Self {
        Self::new(options.columns(), options.rows(), options.deal())
    }
}

impl Setting {
    /// Works out the odds.
    pub fn new(columns: usize, rows: usize, deal: Deal) -> Self {
        let mut setting = Self { columns, rows, deal, largest: 0, odds: [0.0; KINDS], mean_block: 0.0 };
        let chance = 1.0 / deal.outcomes().len() as f32;
        for block in deal.outcomes() {
            setting.largest = setting.largest.max(block.rank());
            setting.odds[usize::from(block.rank() - 1)] += chance;
            setting.mean_block += block.value() as f32 * chance;
        }
        setting
    }

    /// Every well and deal that the options allow.
    pub fn all() -> impl Iterator<Item = Self> {
        [Deal::Classic, Deal::Wide].into_iter().flat_map(|deal| {
            COLUMNS.flat_map(move |columns| ROWS.map(move |rows| Self::new(columns, rows, deal)))
        })
    }

    /// Whether the options allow it.
    pub fn is_allowed(&self) -> bool {
        COLUMNS.contains(&self.columns) && ROWS.contains(&self.rows)
    }

    /// Its place among [`Setting::all`].
    pub fn place(&self) -> usize {
        let wells = self.deal as usize * COLUMNS.count() + self.columns - COLUMNS.start();
        wells * ROWS.count() + self.rows - ROWS.start()
    }

    /// The mean of a figure over the blocks dealt.
    pub fn expect(&self, figures: &ByBlock) -> f32 {
        self.odds.iter().zip(figures).map(|(chance, figure)| chance * figure).sum()
    }

    /// The empty well.
    pub fn empty(&self) -> Grid {
        Grid::new(self.columns, self.rows, |_, _| 0)
    }

    /// The highest rank that can ever stand in a cell.
    ///
    /// A join doubles a block and puts the result one step down or left of the block given up, and nothing
    /// moves up or right. So each step from the top right corner allows one doubling of the largest block.
    pub fn cap(&self, column: usize, row: usize) -> u8 {
        self.largest + (self.columns - 1 - column + self.rows - 1 - row) as u8
    }

    /// The sum of the blocks when every cell is at its cap. No run can drop more.
    pub fn capacity(&self) -> u64 {
        (((1 << self.columns) - 1) * ((1 << self.rows) - 1)) << self.largest
    }

    /// How many average blocks would take a well of this mass to its capacity.
    pub fn room(&self, mass: u64) -> f32 {
        self.capacity().saturating_sub(mass) as f32 / self.mean_block
    }

    /// The sum of the blocks that can never move again: those at their caps, with only such blocks below and to the left.
    #[inline]
    pub fn settled(&self, grid: &Grid) -> u64 {
        let (mut sum, mut height) = (0, self.rows);
        for column in 0..self.columns {
            let is_capped = |&row: &usize| rank_at(grid.word(column), row) == self.cap(column, row);
            height = (0..height).take_while(is_capped).count();
            let twice_the_lowest = 2 << self.cap(column, 0);
            sum += twice_the_lowest - (twice_the_lowest >> height);
        }
        sum
    }

    /// The same position in a well at least as large, with the cells to its left and below it at their caps.
    /// Those can never join anything, so the two play alike.
    pub fn embed(&self, small: &Grid) -> Grid {
        let (left, below) = (self.columns - small.columns(), self.rows - small.rows());
        Grid::new(self.columns, self.rows, |column, row| {
            match (column.checked_sub(left), row.checked_sub(below)) {
                (Some(column), Some(row)) => rank_at(small.word(column), row),
                _ => self.cap(column, row),
            }
        })
    }
}
