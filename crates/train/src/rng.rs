//! Repeatable chance for self-play.

use tinygames_coach::games::chute::{grid::Grid, setting::Setting};
use tinygames_core::Seed;

/// The draws of one seed, in order.
pub struct Rng {
    seed: Seed,
    drawn: u64,
}

impl Rng {
    /// Training keeps to seeds below 1,000,000, and benchmarks to those above.
    pub fn new(seed: u32) -> Self {
        Self { seed: Seed::new(seed % 1_000_000).expect("a small seed is valid"), drawn: 0 }
    }

    /// A number below `count`, which is at most 255.
    pub fn below(&mut self, count: usize) -> usize {
        self.drawn += 1;
        self.seed.draw(self.drawn - 1, count as u8).into()
    }

    /// True one time in `count`.
    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// Close to normal, with mean 0 and deviation 1.
    pub fn normal(&mut self) -> f32 {
        (0..12).map(|_| self.below(255) as f32 / 254.0).sum::<f32>() - 6.0
    }

    /// The rank of the next block dealt.
    pub fn block(&mut self, setting: &Setting) -> u8 {
        let outcomes = setting.deal.outcomes();
        outcomes[self.below(outcomes.len())].rank()
    }

    /// Any open column of a well that is not full.
    pub fn open_column(&mut self, grid: &Grid) -> usize {
        loop {
            let column = self.below(grid.columns());
            if grid.is_open(column) {
                return column;
            }
        }
    }
}
