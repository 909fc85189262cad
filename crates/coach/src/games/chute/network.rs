//! A learned evaluation: a network with one hidden layer, updated as blocks move.

use std::{array, num::Wrapping};

use tinygames_core::chute::Deal;

use super::{
    features::{PER_CELL, restack},
    grid::Grid,
    judge::Judge,
    prize::Prize,
    setting::{ByBlock, KINDS, Setting},
};
use crate::weights;

/// The hidden units.
pub const UNITS: usize = 128;
/// One whole number of steps for each hidden unit. A vector instruction takes twice as many of these as of floats.
pub type Row = [Wrapping<i16>; UNITS];

/// The step of a feature's weights, and so of a unit's sum.
const COARSE: f32 = 1.0 / 256.0;
/// The step of all other weights in a file.
const FINE: f32 = 1.0 / 8192.0;

/// The networks that ship.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trained {
    /// For Classic.
    Classic,
    /// For Rush.
    Wide,
    /// For the classic deal in wells that are wider than Classic's, and so shallow that a greedy player nearly fills them.
    Shallow,
    /// For Rush again, played for [prizes](super::prize). It advises, but is too daring to be a person's guide.
    Rush,
}

impl Trained {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Wide, Self::Shallow, Self::Rush];

    /// The name of its file.
    pub fn name(self) -> &'static str {
        ["classic", "wide", "shallow", "rush"][self as usize]
    }

    /// The well that it is trained in.
    pub fn setting(self) -> Setting {
        match self {
            Self::Classic => Setting::new(5, 8, Deal::Classic),
            Self::Wide | Self::Rush => Setting::new(5, 6, Deal::Wide),
            Self::Shallow => Setting::new(8, 4, Deal::Classic),
        }
    }

    /// What it plays for, besides drops.
    pub fn prize(self) -> Prize {
        if self == Self::Rush { Prize(3.0) } else { Prize::NONE }
    }

    /// The first that knows a well, as the top right part of its own.
    pub fn knowing(setting: &Setting) -> Option<Self> {
        Self::ALL.into_iter().find(|network| {
            let own = network.setting();
            setting.deal == own.deal && setting.columns <= own.columns && setting.rows <= own.rows
        })
    }
}

/// The network for one size of well and one deal.
pub struct Network {
    /// The well that it knows.
    pub setting: Setting,
    /// The rows that [`Network::BIAS`] and its like name, and then one for each feature.
    rows: Vec<Row>,
}

impl Network {
    /// The first of the rows that weigh the units, one for each block in hand.
    pub const OUTPUTS: usize = 0;
    /// The row that starts with the ratings when no unit is active.
    pub const OFFSETS: usize = KINDS;
    /// The row of the units' sums in an empty well.
    pub const BIAS: usize = KINDS + 1;
    /// The row of the first feature.
    pub const FEATURES: usize = KINDS + 2;

    /// The network that self-play made.
    pub fn trained(which: Trained) -> Self {
        let name = which.name();
        let (setting, steps) = (which.setting(), weights::decode(&weights::read(&format!("chute/{name}"))));
        let mut rows: Vec<Row> = steps.as_chunks().0.iter().map(|row| row.map(Wrapping)).collect();
        assert_eq!(rows.len(), Self::rows(&setting), "{name} fits its network");
        let coarsely = |steps: Wrapping<i16>| Wrapping((f32::from(steps.0) * FINE / COARSE).round() as i16);
        rows[Self::BIAS] = rows[Self::BIAS].map(coarsely);
        Self { setting, rows }
    }

    /// How many rows the network of a well has.
    pub fn rows(setting: &Setting) -> usize {
        Self::FEATURES + setting.columns * setting.rows * PER_CELL
    }

    /// What a file counts the weights of a row in.
    pub fn step(row: usize) -> f32 {
        if row < Self::FEATURES { FINE } else { COARSE }
    }
}

impl Judge for Network {
    /// Each unit's sum. Whole numbers add without rounding, so it does not depend on the path to a well.
    type Memo = Row;

    const WIDTH: usize = 2;
    const MARGIN: f32 = 0.1;
    const HORIZON: f32 = f32::MAX;

    fn memo(&self, grid: &Grid) -> Row {
        self.follow(&self.setting.empty(), &self.rows[Self::BIAS], grid)
    }

    #[inline]
    fn follow(&self, before: &Grid, memo: &Row, after: &Grid) -> Row {
        let (mut sums, features) = (*memo, &self.rows[Self::FEATURES..]);
        restack(
            before,
            after,
            #[inline(always)]
            |sign, stacking| {
                let sign = Wrapping(sign as i16);
                stacking.weigh(features, &mut sums, |sum, change| sum + sign * change);
            },
        );
        sums
    }

    #[inline]
    fn rate(&self, _: &Grid, sums: &Row) -> ByBlock {
        let active = array::from_fn(|unit| sums[unit].max(Wrapping(0)));
        let mut ratings: ByBlock = array::from_fn(|kind| FINE * f32::from(self.rows[Self::OFFSETS][kind].0));
        let outputs = self.rows[Self::OUTPUTS..].iter().take(self.setting.largest.into());
        for (rating, outputs) in ratings.iter_mut().zip(outputs) {
            *rating += COARSE * FINE * dot(&active, outputs) as f32;
        }
        ratings
    }
}

#[inline(never)]
fn dot(a: &Row, b: &Row) -> i32 {
    a.iter().zip(b).fold(0, |sum: i32, (a, b)| sum.wrapping_add(i32::from(a.0) * i32::from(b.0)))
}
