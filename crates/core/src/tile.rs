//! The numbered piece that 2048 and Chute share.

use std::{fmt, num::NonZeroU8};

use serde::{Deserialize, Serialize};

/// A power of two, from 2 up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
#[serde(into = "u64", try_from = "u64")]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The smallest tile.
    pub const TWO: Self = Self(NonZeroU8::MIN);
    /// The other tile that chance deals most.
    pub const FOUR: Self = Self::TWO.doubled();
    /// The largest rank accepted from outside. No game reaches it within the move limit.
    pub const MAX_RANK: u8 = 30;

    /// The tile worth `2^rank`, for a rank from 1 to [`Tile::MAX_RANK`].
    pub fn from_rank(rank: u8) -> Option<Self> {
        NonZeroU8::new(rank).filter(|rank| rank.get() <= Self::MAX_RANK).map(Self)
    }

    /// As [`Tile::from_rank`], for a number in a record.
    pub fn unpack(rank: u64) -> Option<Self> {
        Self::from_rank(rank.try_into().ok()?)
    }

    /// The base-two logarithm of the value.
    pub const fn rank(self) -> u8 {
        self.0.get()
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.rank()
    }

    /// What two of these make.
    pub const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl From<Tile> for u64 {
    fn from(tile: Tile) -> u64 {
        tile.value()
    }
}

impl TryFrom<u64> for Tile {
    type Error = String;

    fn try_from(value: u64) -> Result<Self, String> {
        value
            .is_power_of_two()
            .then(|| Self::from_rank(value.ilog2() as u8))
            .flatten()
            .ok_or_else(|| format!("{value} is not a power of two from 2 to 2^{}", Self::MAX_RANK))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(f)
    }
}
