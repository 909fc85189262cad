//! An evaluation that also plays for a prize on each block that it [settles](Setting::settled).
//!
//! A long run needs many such blocks, and each takes one long chain. The drops that it gains come thousands of drops
//! later, which is too late for self-play to learn from. A prize pays at once.

use super::{
    grid::Grid,
    judge::{Judge, share},
    setting::{ByBlock, Setting},
};

/// What a settled block earns, as a multiple of the drops that it took to make.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prize(pub f32);

impl Prize {
    /// Drops alone count.
    pub const NONE: Self = Self(0.0);

    /// The prizes that a well has not yet won, in drops.
    #[inline]
    pub fn left(self, setting: &Setting, grid: &Grid) -> f32 {
        self.0 * setting.room(setting.settled(grid))
    }
}

/// Judges by a network whose share is one of the drops and the prizes that are left.
pub struct Prized<'a, J> {
    network: &'a J,
    setting: Setting,
    prize: Prize,
    /// The prizes left where the search starts.
    at_first: f32,
    /// The drops and prizes left there. A rating is a share of this.
    most: f32,
}

impl<'a, J: Judge> Prized<'a, J> {
    /// For a search from this well.
    pub fn new(network: &'a J, prize: Prize, setting: Setting, grid: &Grid) -> Self {
        let at_first = prize.left(&setting, grid);
        Self { network, setting, prize, at_first, most: J::reach(&setting, grid.mass()) + at_first }
    }
}

impl<J: Judge> Judge for Prized<'_, J> {
    type Memo = J::Memo;

    const WIDTH: usize = J::WIDTH;
    const MARGIN: f32 = 0.02;
    const HORIZON: f32 = J::HORIZON;

    fn memo(&self, grid: &Grid) -> J::Memo {
        self.network.memo(grid)
    }

    #[inline]
    fn follow(&self, before: &Grid, memo: &J::Memo, after: &Grid) -> J::Memo {
        self.network.follow(before, memo, after)
    }

    #[inline]
    fn rate(&self, grid: &Grid, memo: &J::Memo) -> ByBlock {
        let left = self.prize.left(&self.setting, grid);
        let (won, reach) = (self.at_first - left, J::reach(&self.setting, grid.mass()) + left);
        self.network.rate(grid, memo).map(|rating| (won + reach * share(rating)) / self.most)
    }

    fn drops(&self, _: &Setting, _: u64, rating: f32) -> f32 {
        self.most * rating.max(0.0)
    }
}
