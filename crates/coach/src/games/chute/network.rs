//! A learned evaluation: a network with one hidden layer, updated as blocks move.

use tinygames_core::chute::Deal;

use super::{
    features::{PER_CELL, Stacking, restack},
    grid::Grid,
    judge::Judge,
    setting::{ByBlock, KINDS, Setting},
};
use crate::weights;

/// The hidden units.
pub const UNITS: usize = 64;
/// One figure for each hidden unit.
pub type Row = [f32; UNITS];

/// Stored weights are whole multiples of these: the first for features, the second for the rest.
const STEPS: [f32; 2] = [1.0 / 256.0, 1.0 / 8192.0];

/// The network for one size of well and one deal.
#[derive(Clone)]
pub struct Network {
    /// The well that it knows.
    pub setting: Setting,
    /// The rows that [`Network::BIAS`] and its like name, and then one for each feature.
    pub rows: Vec<Row>,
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

    /// The well that a deal's network is trained in: that of its preset.
    pub fn setting(deal: Deal) -> Setting {
        Setting::new(5, if deal == Deal::Classic { 8 } else { 6 }, deal)
    }

    /// Whether its deal's network knows a well, as the top right part of its own.
    pub fn knows(setting: &Setting) -> bool {
        let known = Self::setting(setting.deal);
        setting.columns <= known.columns && setting.rows <= known.rows
    }

    /// The network that self-play made for a deal.
    pub fn trained(deal: Deal) -> Self {
        let name = match deal {
            Deal::Classic => "chute/classic",
            Deal::Wide => "chute/wide",
        };
        Self::from_bytes(Self::setting(deal), &weights::read(name))
    }

    /// A network whose weights are all zero.
    pub fn blank(setting: Setting) -> Self {
        Self { setting, rows: vec![[0.0; UNITS]; Self::FEATURES + setting.columns * setting.rows * PER_CELL] }
    }

    fn step(row: usize) -> f32 {
        STEPS[usize::from(row < Self::FEATURES)]
    }

    /// Reads what [`Network::to_bytes`] wrote.
    pub fn from_bytes(setting: Setting, bytes: &[u8]) -> Self {
        let mut network = Self::blank(setting);
        let numbers = bytes.split_inclusive(|&byte| byte < 0x80);
        for (place, (weight, digits)) in network.rows.as_flattened_mut().iter_mut().zip(numbers).enumerate() {
            let folded = digits.iter().rev().fold(0, |sum, &digit| sum << 7 | i32::from(digit & 0x7f));
            *weight = (folded >> 1 ^ -(folded & 1)) as f32 * Self::step(place / UNITS);
        }
        network
    }

    /// Each weight in steps, as a zigzag LEB128 number. Most take one byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (place, weight) in self.rows.as_flattened().iter().enumerate() {
            let steps = (weight / Self::step(place / UNITS)).round() as i32;
            let mut folded = (steps << 1 ^ steps >> 31) as u32;
            while folded >= 0x80 {
                bytes.push(folded as u8 | 0x80);
                folded >>= 7;
            }
            bytes.push(folded as u8);
        }
        bytes
    }
}

impl Judge for Network {
    /// Each unit's sum. Stored weights add without rounding, so it does not depend on the path to a well.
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
            |sign, Stacking { gained, lost }| {
                let [a, b, c, d, e, f, g, h, i] = gained.map(|feature| &features[feature]);
                let [x, y, z] = lost.map(|feature| &features[feature]);
                for (u, sum) in sums.iter_mut().enumerate() {
                    *sum += sign
                        * (a[u] + b[u] + c[u] + d[u] + e[u] + f[u] + g[u] + h[u] + i[u] - x[u] - y[u] - z[u]);
                }
            },
        );
        sums
    }

    #[inline]
    fn rate(&self, _: &Grid, sums: &Row) -> ByBlock {
        let active = sums.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        // Partial sums in lanes let the compiler use vector instructions.
        let mut lanes = [[0.0; 4]; KINDS];
        for (lanes, outputs) in
            lanes.iter_mut().zip(&self.rows[Self::OUTPUTS..]).take(self.setting.largest.into())
        {
            *lanes = dot(&active, outputs);
        }
        std::array::from_fn(|kind| {
            let [a, b, c, d] = lanes[kind];
            self.rows[Self::OFFSETS][kind] + ((a + c) + (b + d))
        })
    }
}

/// Four parts of a dot product. Inlined, it is vectorised across the blocks instead, which is far slower.
#[inline(never)]
fn dot(a: &Row, b: &Row) -> [f32; 4] {
    let mut products: Row = std::array::from_fn(|unit| a[unit] * b[unit]);
    for half in [32, 16, 8, 4] {
        for unit in 0..half {
            products[unit] += products[unit + half];
        }
    }
    [products[0], products[1], products[2], products[3]]
}
