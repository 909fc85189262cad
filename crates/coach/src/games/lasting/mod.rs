//! The chance that a person lasts, which is what 2048 and Chute show.
//!
//! Their coaches recover from positions that sink a person, so their own values stay high until the last few moves
//! of a lost game. The chance here is that of the game's [methods](crate::method), and falls as soon as a position
//! goes wrong.

mod account;
mod curve;
mod forecast;
mod ratings;

pub use account::{Account, lessons, turning_point};
pub use curve::{Curve, GAPS, Signs, TERMS, terms};
pub use forecast::Forecast;
pub use ratings::{Rated, Ratings};

use crate::Scale;

/// A chance of lasting, in percent.
pub const SHOWN: Scale = Scale { lower_is_better: false, decimals: 0, tie: 0.05, grades: [3.0, 8.0, 20.0] };
