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

    /// A number below `count`, which is from 1 to [`Seed::MAX`] or so.
    pub fn below(&mut self, count: usize) -> usize {
        let number = (0..6).fold(0, |number, _| {
            self.next += 1;
            number * 128 + u64::from(self.seed.draw(self.next, 128))
        });
        (number % count as u64) as usize
    }

    /// One of some items. There must be one.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
