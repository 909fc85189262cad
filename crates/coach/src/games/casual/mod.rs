//! The chance that a casual player lasts, which is what 2048 and Chute show.
//!
//! Their coaches recover from positions that sink a person, so their own values stay high until the last few moves
//! of a lost game. A casual player makes the move that the coach likes at first glance, but every so often moves at
//! random. That player's chance falls as soon as a position goes wrong.

mod account;
mod curve;
mod ratings;

pub use account::{Account, Fall};
pub use curve::{Curve, GAPS, Signs, TERMS, terms};
pub use ratings::{Chances, Rated, Ratings};

use crate::Scale;

/// A chance of lasting, in percent.
pub const SHOWN: Scale = Scale { lower_is_better: false, decimals: 0, tie: 0.05, grades: [3.0, 8.0, 20.0] };
