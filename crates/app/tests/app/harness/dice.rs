//! Chance for the tests that take steps at random.

use tinygames_saves::{Device, memory::MemoryDevice};

use super::TODAY;

pub struct Dice(MemoryDevice);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let device = MemoryDevice::on(TODAY);
        device.luck.set(seed);
        Self(device)
    }

    pub fn below(&self, limit: usize) -> usize {
        self.0.random().get() as usize % limit
    }

    pub fn pick<T>(&self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<_> = choices.into_iter().collect();
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }
}
