//! An evaluation for wells of any size: a weighted count of the flaws in a well's shape.

use tinygames_core::chute::Deal;

use super::{
    grid::{Grid, height, rank_at},
    judge::Judge,
    setting::ByBlock,
};

/// The weights, in the order in which [`Shape`] names them.
pub type Weights = [f32; 14];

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
    /// The rank of such a block.
    stranded: f32,
    /// Each rank missing between a block and a larger one to its left.
    side_gap: f32,
    /// A block's rank, squared, for each row below it.
    raised: f32,
    /// A block's rank, squared, for each column to its left.
    astray: f32,
    /// A column, divided by one more than its empty cells.
    crowding: f32,
    /// A block in hand that matches the top of no open column.
    unmatched: f32,
    /// A block in hand that must land on a smaller one.
    exposed: f32,
    /// Each row by which a column is taller than the one to its left.
    overhang: f32,
    /// Each row past the first by which a column is taller than the one to its right.
    cliff: f32,
    /// The rating of a well with no flaws.
    flawless: f32,
}

impl Shape {
    /// The evaluation that self-play found for a deal.
    pub const fn tuned(deal: Deal) -> Self {
        let weights = match deal {
            Deal::Classic => include!("trained/shape-classic.txt"),
            Deal::Wide => include!("trained/shape-wide.txt"),
        };
        Self::new(weights, deal)
    }

    /// An evaluation with these weights.
    #[rustfmt::skip]
    pub const fn new(weights: Weights, deal: Deal) -> Self {
        // Runs come close to the capacity with the classic deal, and to about half of it with the wide one.
        let flawless = match deal { Deal::Classic => 4.0, Deal::Wide => 0.5 };
        let [block, burial, burial_depth, gap, backward, stranded, side_gap, raised, astray, crowding, unmatched, exposed,
            overhang, cliff] = weights;
        Self { block, burial, burial_depth, gap, backward, stranded, side_gap, raised, astray, crowding, unmatched, exposed,
            overhang, cliff, flawless }
    }

    /// The flaws in a column, and between it and the one to its right.
    fn flaws(&self, grid: &Grid, column: usize) -> f32 {
        let (word, right) = (grid.word(column), grid.word(column + 1));
        let blocks = height(word);
        let mut flaws = 0.0;
        let mut count = |weight: f32, times: i32| flaws += weight * times.max(0) as f32;
        for row in 0..blocks {
            let rank = i32::from(rank_at(word, row));
            if row > 0 {
                let rise = rank - i32::from(rank_at(word, row - 1));
                count(self.burial, rise.signum());
                count(self.burial_depth, rise);
                count(self.gap, -rise - 1);
            }
            let beside = i32::from(rank_at(right, row));
            if beside > 0 {
                count(self.backward, beside - rank);
                count(self.stranded, beside * (beside - rank).signum());
                count(self.side_gap, rank - beside - 1);
            }
            count(self.raised, rank * rank * row as i32);
            count(self.astray, rank * rank * column as i32);
        }
        if column + 1 < grid.columns() {
            let step = height(right) as i32 - blocks as i32;
            count(self.overhang, step);
            count(self.cliff, -step - 1);
        }
        flaws + self.block * blocks as f32 + self.crowding / (grid.rows() + 1 - blocks) as f32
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
