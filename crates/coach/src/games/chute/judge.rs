//! What the search asks of an evaluation.

use super::{
    grid::Grid,
    setting::{ByBlock, Setting},
};

/// A well may outlast its room by a few drops, if they are small blocks.
pub const SPARE_DROPS: f32 = 8.0;

/// Estimates the drops left in a well, as a share of the most that it has room for.
pub trait Judge {
    /// What is kept about a well to make judging its successors cheap.
    type Memo: Copy;

    /// The most moves that the search follows from a position below the root.
    const WIDTH: usize;
    /// A move rated this far below the best is not followed.
    const MARGIN: f32;
    /// The most drops that it looks ahead.
    const HORIZON: f32;

    /// Starts on a well.
    fn memo(&self, grid: &Grid) -> Self::Memo;

    /// The memo of `after`, from that of `before`.
    fn follow(&self, before: &Grid, memo: &Self::Memo, after: &Grid) -> Self::Memo;

    /// Rates a well that is not full, for each block that may be in hand. See [`share`].
    fn rate(&self, grid: &Grid, memo: &Self::Memo) -> ByBlock;

    /// The drops that a rating stands for, in a well of this mass.
    fn drops(&self, setting: &Setting, mass: u64, rating: f32) -> f32 {
        Self::reach(setting, mass) * share(rating)
    }

    /// The drops that a share of 1 stands for, in a well of this mass.
    fn reach(setting: &Setting, mass: u64) -> f32 {
        (setting.room(mass) + SPARE_DROPS).min(Self::HORIZON)
    }
}

/// The rating of a well in which the next drop ends the run. Its share is zero.
pub const LOST: f32 = -1e9;

/// Turns a rating into a share from 0 to 1, along an S-curve that is close to the logistic one.
///
/// It uses arithmetic alone, because `exp` rounds differently from one platform to the next.
pub fn share(rating: f32) -> f32 {
    let step = rating.abs() / 8.0;
    let mut odds = 1.0 + step + step * step / 2.0;
    for _ in 0..3 {
        odds *= odds;
    }
    let lesser = 1.0 / (1.0 + odds);
    if rating < 0.0 { lesser } else { 1.0 - lesser }
}
