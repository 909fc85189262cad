//! Turns what a search finds into the drops that the coach will really make, from its measured runs in each well.
//!
//! A network forecasts play with no search, which dies sooner. A shape only tells better wells from worse.

use tinygames_core::MOVE_LIMIT;

use super::{
    grid::height,
    judge::SPARE_DROPS,
    judging,
    search::{Outlook, Position, SEEN},
    setting::Setting,
};
use crate::Budget;

/// The nodes of the two efforts at which runs are measured. The first is about what a review takes.
pub const EFFORTS: [u64; 2] = [300, 10_000];
/// What a millisecond is taken for, in nodes.
const NODES_A_MILLISECOND: f64 = 10_000.0;

/// One for each of [`Setting::all`].
#[allow(clippy::excessive_precision, reason = "every trained table is written with four decimals")]
static LIFESPANS: [Lifespan; 140] = include!("trained/lifespans.txt");

/// How long the coach's runs last in one well.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lifespan {
    /// The mean drops at each of the [`EFFORTS`].
    pub drops: [f32; 2],
    /// Their standard deviation, as a share of the mean.
    pub spread: f32,
    /// What a search expects of the empty well.
    pub judged: f32,
}

impl Lifespan {
    /// The mean drops of a run with this budget for each move.
    fn mean(&self, budget: Budget) -> f32 {
        let nodes = match budget {
            Budget::Nodes(nodes) => nodes,
            Budget::Millis(ms, _) => (ms * NODES_A_MILLISECOND) as u64,
        };
        let [least, most] = EFFORTS.map(u64::ilog2);
        let share = (nodes.max(1).ilog2().clamp(least, most) - least) as f32 / (most - least) as f32;
        self.drops[0] + share * (self.drops[1] - self.drops[0])
    }

    /// The mean drops to come in the runs that last `made`. It is close to that of a normal distribution.
    fn left(&self, made: f32, budget: Budget) -> f32 {
        let mean = self.mean(budget);
        let (ahead, deviation) = (mean - made, self.spread * mean);
        (ahead + (ahead * ahead + 2.0 * deviation * deviation).sqrt()) / 2.0
    }
}

/// The drops that are to be had whatever the blocks below: one for each empty cell, or a run in the empty top right part.
fn least_left(Position { setting, grid, .. }: &Position, budget: Budget) -> f32 {
    let free = |column| setting.rows - height(grid.word(column));
    let run = |left: usize| {
        let part =
            Setting::new(setting.columns - left, (left..setting.columns).map(free).min()?, setting.deal);
        part.is_allowed().then(|| LIFESPANS[part.place()].mean(budget))
    };
    (0..setting.columns).filter_map(run).fold((0..setting.columns).map(free).sum::<usize>() as f32, f32::max)
}

/// Corrects the outlooks of a position, best first, for a coach that has made so many drops and goes on with this budget.
/// They keep their order.
pub fn corrected(position: &Position, made: u32, budget: Budget, outlooks: &[Outlook]) -> Vec<Outlook> {
    let Position { setting, grid, .. } = position;
    let (lifespan, room) = (&LIFESPANS[setting.place()], setting.room(grid.mass()));
    let scale = match judging::drops_by_shape(position) {
        None => (lifespan.mean(budget) - SEEN) / (lifespan.judged - SEEN),
        Some(judged) => {
            let left = lifespan.left(setting.room(0) - room, budget).max(least_left(position, budget));
            (left - SEEN).max(1.0) / judged
        }
    };
    let most = (room + SPARE_DROPS).min(MOVE_LIMIT as f32 - made as f32 - SEEN).max(0.0);
    let scale = scale.min(most / outlooks.first().map_or(1.0, Outlook::unseen).max(1.0));
    outlooks.iter().map(|outlook| outlook.scaled(scale)).collect()
}
