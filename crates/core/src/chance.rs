//! Seeds, and the two generators that turn a seed into tiles, dice and pegs.
//!
//! They are written out here because a library may change its sampling between versions, and a seed
//! must give the same game for ever.

use std::{fmt, str::FromStr};

use crate::{Excerpt, OptionError, options::Allowed, whole_number};

/// The number that fixes all of a game's luck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed(u32);

impl Seed {
    /// The largest seed.
    pub const MAX: u32 = 999_999_999;

    /// The seed for a game whose chance will not be looked at.
    pub const ZERO: Self = Self(0);

    /// Fails above [`Seed::MAX`].
    pub fn new(number: u32) -> Result<Self, OptionError> {
        if number <= Self::MAX { Ok(Self(number)) } else { Err(Self::refusal(&number.to_string())) }
    }

    /// Picks a seed, each equally likely, with the system's generator.
    ///
    /// # Panics
    /// If the system has no source of randomness.
    pub fn random() -> Self {
        // Thirty bits hold a seed 93 times in 100, so this ends almost at once.
        loop {
            let bits = getrandom::u32().expect("the system gives random numbers");
            if let Ok(seed) = Self::new(bits >> 2) {
                return seed;
            }
        }
    }

    /// The seed as a number.
    pub fn get(self) -> u32 {
        self.0
    }

    /// A number below `n`, from output `k` of SplitMix64. Any `k` can be had without those before it.
    pub fn draw(self, k: u64, n: u8) -> u8 {
        self.draw_among(k, n.into()) as u8
    }

    /// As [`Seed::draw`], among more.
    pub fn draw_among(self, k: u64, n: u32) -> u32 {
        let mut x = u64::from(self.0).wrapping_add((k + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^= x >> 31;
        (((x >> 32) * u64::from(n)) >> 32) as u32
    }

    fn refusal(text: &str) -> OptionError {
        OptionError::BadValue {
            name: "seed",
            allowed: Allowed::Range(0, Self::MAX),
            given: Excerpt::of(text),
        }
    }
}

impl FromStr for Seed {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        Self::new(whole_number(text).ok_or_else(|| Self::refusal(text))?)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The C standard's sample generator, which 2048 keeps so that its older seeds keep their tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Congruential(u32);

impl Congruential {
    /// Starts at the seed.
    pub fn new(seed: Seed) -> Self {
        Self(seed.get())
    }

    /// Steps once and gives a number below `n`.
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345) & 0x7fff_ffff;
        (self.0 >> 16) as usize % n
    }
}
