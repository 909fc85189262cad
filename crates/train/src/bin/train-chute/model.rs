//! The coach's network in floating point, in which it can take small steps.

use tinygames_coach::games::chute::{
    features::{Stacking, restack},
    grid::Grid,
    judge::Judge,
    network::{Network, UNITS},
    setting::{ByBlock, KINDS, Setting},
};

/// One figure for each hidden unit.
pub type Row = [f32; UNITS];

/// A network that is being learned. Its rows are those of a [`Network`].
pub struct Model {
    pub setting: Setting,
    pub rows: Vec<Row>,
}

impl Model {
    /// Keeps the finely counted weights within what a file can hold.
    pub fn clamp(&mut self) {
        let most = Network::step(0) * f32::from(i16::MAX);
        let weights = self.rows[..Network::FEATURES].as_flattened_mut();
        weights.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
    }

    /// The file that the coach reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows.iter().enumerate();
        let steps =
            rows.flat_map(|(row, weights)| weights.map(|weight| (weight / Network::step(row)).round()));
        tinygames_coach::weights::encode(
            steps.map(|steps| i16::try_from(steps as i32).expect("a weight fits in 16 bits")),
        )
    }
}

impl Judge for Model {
    type Memo = Row;

    const WIDTH: usize = Network::WIDTH;
    const MARGIN: f32 = Network::MARGIN;
    const HORIZON: f32 = Network::HORIZON;

    fn memo(&self, grid: &Grid) -> Row {
        self.follow(&self.setting.empty(), &self.rows[Network::BIAS], grid)
    }

    #[inline]
    fn follow(&self, before: &Grid, memo: &Row, after: &Grid) -> Row {
        let mut sums = *memo;
        restack(before, after, |sign, stacking: Stacking| {
            stacking.weigh(&self.rows[Network::FEATURES..], &mut sums, |sum, change| sum + sign * change);
        });
        sums
    }

    #[inline]
    fn rate(&self, _: &Grid, sums: &Row) -> ByBlock {
        let active = sums.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        let mut lanes = [[0.0; 4]; KINDS];
        for (lanes, outputs) in
            lanes.iter_mut().zip(&self.rows[Network::OUTPUTS..]).take(self.setting.largest.into())
        {
            *lanes = dot(&active, outputs);
        }
        std::array::from_fn(|kind| {
            let [a, b, c, d] = lanes[kind];
            self.rows[Network::OFFSETS][kind] + ((a + c) + (b + d))
        })
    }
}

/// Four parts of a dot product. Inlined, it is vectorised across the blocks instead, which is far slower.
#[inline(never)]
fn dot(a: &Row, b: &Row) -> [f32; 4] {
    let mut products: Row = std::array::from_fn(|unit| a[unit] * b[unit]);
    for half in [64, 32, 16, 8, 4] {
        for unit in 0..half {
            products[unit] += products[unit + half];
        }
    }
    [products[0], products[1], products[2], products[3]]
}
