//! An evaluation for wells of any size: a weighted count of the flaws in a well's shape.

use tinygames_core::chute::Deal;

use super::{
    grid::{Grid, height, rank_at},
    judge::Judge,
    setting::ByBlock,
};

/// The weights, in the order in which [`Shape`] names them.
pub type Weights = [f32; 11];

/// Rates a well by how far it is from a staircase that falls toward the top right.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    /// Each block.
    block: f32,
    /// A block on a smaller one.
    burial: f32,
    /// Each rank by which it is larger.
    burial_depth: f32,
    /// Each rank missing between a block and a larger one below it.
    gap: f32,
    /// Each rank by which a block is larger than the one to its left.
    backward: f32,
    /// Each rank missing between a block and a larger one to its left.
    side_gap: f32,
    /// A block's rank, squared, for each step from the bottom left corner.
    astray: f32,
    /// A column, divided by one more than its empty cells.
    crowding: f32,
    /// A block in hand that matches the top of no open column.
    unmatched: f32,
    /// A block in hand that must land on a smaller one.
    exposed: f32,
    /// Each row by which a column is taller than the one to its left.
    overhang: f32,
    /// The rating of a well with no flaws.
    flawless: f32,
}

impl Shape {
    /// The weights that self-play found.
    pub const TUNED: Weights = include!("trained/shape.txt");

    /// An evaluation with these weights.
    #[rustfmt::skip]
    pub const fn new(weights: Weights, deal: Deal) -> Self {
        // Runs come close to the capacity with the classic deal, and to about half of it with the wide one.
        let flawless = match deal { Deal::Classic => 4.0, Deal::Wide => 0.5 };
        let [block, burial, burial_depth, gap, backward, side_gap, astray, crowding, unmatched, exposed, overhang] =
            weights;
        Self { block, burial, burial_depth, gap, backward, side_gap, astray, crowding, unmatched, exposed, overhang, flawless }
    }

    /// The flaws in a column, and between it and the one to its right.
    fn flaws(&self, grid: &Grid, column: usize) -> f32 {
        let (word, right) = (grid.word(column), grid.word(column + 1));
        let blocks = height(word);
        let mut counts = [0; 6];
        for row in 0..blocks {
            let rank = i32::from(rank_at(word, row));
            if row > 0 {
                let rise = rank - i32::from(rank_at(word, row - 1));
                counts[0] += i32::from(rise > 0);
                counts[1] += rise.max(0);
                counts[2] += (-rise - 1).max(0);
            }
            let beside = i32::from(rank_at(right, row));
            if beside > 0 {
                counts[3] += (beside - rank).max(0);
                counts[4] += (rank - beside - 1).max(0);
            }
            counts[5] += rank * rank * (column + row) as i32;
        }
        let weights = [self.burial, self.burial_depth, self.gap, self.backward, self.side_gap, self.astray];
        weights.iter().zip(counts).map(|(weight, count)| weight * count as f32).sum::<f32>()
            + self.block * blocks as f32
            + self.overhang * height(right).saturating_sub(blocks) as f32
            + self.crowding / (grid.rows() + 1 - blocks) as f32
    }
}

impl Judge for Shape {
    /// Each column's flaws.
    type Memo = [f32; 8];

    const WIDTH: usize = 3;
    const MARGIN: f32 = 0.3;
    const HORIZON: f32 = 10_000.0;

    fn memo(&self, grid: &Grid) -> Self::Memo {
        std::array::from_fn(|column| if column < grid.columns() { self.flaws(grid, column) } else { 0.0 })
    }

    fn follow(&self, before: &Grid, memo: &Self::Memo, after: &Grid) -> Self::Memo {
        let mut memo = *memo;
        for (column, flaws) in memo.iter_mut().enumerate().take(after.columns()) {
            if (column..column + 2).any(|column| before.word(column) != after.word(column)) {
                *flaws = self.flaws(after, column);
            }
        }
        memo
    }

    fn rate(&self, grid: &Grid, memo: &Self::Memo) -> ByBlock {
        // A bit for each rank that tops an open column. The floor counts as the highest rank.
        let open = (0..grid.columns()).filter(|&column| grid.is_open(column));
        let tops = open.map(|column| grid.word(column)).fold(0_u32, |tops, word| {
            tops | height(word).checked_sub(1).map_or(1 << 31, |row| 1 << rank_at(word, row))
        });
        // Flaws count for less the more there are, so that a very large well is never rated as hopeless.
        let flaws = memo.iter().sum::<f32>();
        std::array::from_fn(|kind| {
            let tops = tops >> (kind + 1);
            let unmatched = if tops & 1 == 0 { self.unmatched } else { 0.0 };
            let exposed = if tops == 0 { self.exposed } else { 0.0 };
            self.flawless - (flaws + unmatched + exposed).sqrt()
        })
    }
}
