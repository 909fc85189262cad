//! Chance for the coach's own use, apart from that of any game.

use tinygames_core::Seed;

/// Whole numbers that a seed fixes, on every platform.
#[derive(Debug, Clone)]
pub struct Draws {
    seed: Seed,
    next: u64,
}

impl Draws {
    /// Starts far beyond the draws that a game with this seed uses.
    pub fn new(seed: Seed) -> Self {
        Self { seed, next: 1 << 40 }
    }

    /// A number below `count`, which is at least 1.
    pub fn below(&mut self, count: usize) -> usize {
        self.next += 1;
        self.seed.draw_among(self.next, count as u32) as usize
    }

    /// One of some items. There must be one.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
