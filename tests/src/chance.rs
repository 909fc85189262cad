//! Both generators as streams, in wide arithmetic. The real ones wrap, and one of them jumps.

/// SplitMix64, one output after another.
#[derive(Clone)]
pub struct Stream(u128);

impl Stream {
    /// Starts at the seed.
    pub fn new(seed: u64) -> Self {
        Self(seed.into())
    }

    /// The next output.
    pub fn output(&mut self) -> u64 {
        const WORD: u128 = 1 << 64;
        self.0 = (self.0 + 11_400_714_819_323_198_485) % WORD;
        let steps = [(30, 13_787_848_793_156_543_929), (27, 10_723_151_780_598_845_931), (31, 1)];
        steps.iter().fold(self.0, |z, (shift, factor)| (z ^ (z >> shift)) * factor % WORD) as u64
    }

    /// The next draw below `n`.
    pub fn below(&mut self, n: usize) -> usize {
        const HALF: u64 = 1 << 32;
        (self.output() / HALF * n as u64 / HALF) as usize
    }

    /// One of the items, each equally likely.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// The generator of 2048. Its state starts as the seed.
#[derive(Clone)]
pub struct Sample(pub u64);

impl Sample {
    /// The next number below `n`.
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = (1_103_515_245 * self.0 + 12_345) % 2_147_483_648;
        (self.0 / 65_536) as usize % n
    }
}
