//! Learns a network by temporal differences, from its own play without search.

use tinygames_coach::games::chute::{
    features::{NONE, PER_CELL, Stacking, restack},
    grid::Grid,
    judge::{Judge, LOST, share},
    network::{Network, UNITS},
    prize::Prize,
    setting::{KINDS, Setting},
};
use tinygames_train::Rng;

use crate::{
    adam::Adam,
    model::{Model, Row},
    starts::Starts,
};

/// Runs in play at once, so that a batch holds every phase of the game.
const RUNS: usize = 256;
/// The drops that a run makes in its turn.
const STRETCH: usize = 32;
/// The stretches in a batch.
const BATCH: usize = 32;
/// The share of each surprise that is passed back to the position before. More learns worse here.
const LAMBDA: f32 = 0.3;
/// The learning rate at the start. It falls evenly to zero.
const RATE: f32 = 2e-3;
/// The rate of a family's shared step, beside that.
const FAMILY_RATE: f32 = 0.3;
/// One turn in this many begins with a stumble.
const STUMBLES: usize = 100;
/// The share of a prize that is paid at first. It soon grows, once the network has learned to stay alive.
const FIRST_PRIZE: f32 = 0.3;

#[derive(Clone, Copy)]
struct Run {
    grid: Grid,
    hand: u8,
}

/// A position met, with how far one more drop moved its estimate.
struct Visit {
    run: Run,
    sums: Row,
    reach: f32,
    surprise: f32,
}

struct Learner {
    network: Model,
    prize: Prize,
    rng: Rng,
    gradients: Vec<Row>,
    visits: Vec<Visit>,
    starts: Starts,
}

#[inline(always)]
fn add(row: &mut Row, other: &Row, scale: f32) {
    *row = std::array::from_fn(|unit| row[unit] + scale * other[unit]);
}

impl Learner {
    fn fresh(&mut self) -> Run {
        Run { grid: self.starts.pick(&mut self.rng), hand: self.rng.block(&self.network.setting) }
    }

    /// Drops at random, as a review must also judge wells that good play never makes.
    fn stumble(&mut self, run: &mut Run) {
        let drops = if self.rng.one_in(4) { self.rng.below(60) } else { 1 };
        for _ in 0..drops {
            let grid = run.grid.dropped(self.rng.open_column(&run.grid), run.hand);
            if !grid.is_full() {
                *run = Run { grid, hand: self.rng.block(&self.network.setting) };
            }
        }
    }

    /// Plays a stretch, or to the end of the run, and notes each position.
    fn play(&mut self, run: &mut Run) {
        let (network, setting) = (&self.network, &self.network.setting);
        let (mut sums, mut prizes) = (network.memo(&run.grid), self.prize.left(setting, &run.grid));
        let mut rating = network.rate(&run.grid, &sums)[usize::from(run.hand - 1)];
        self.visits.clear();
        while self.visits.len() < STRETCH && !run.grid.is_full() {
            let next = self.rng.block(setting);
            let kind = usize::from(next - 1);
            let (mut best, mut chosen) = ([f32::MIN; KINDS], (run.grid, sums));
            let mut prizes_after = prizes;
            for column in (0..setting.columns).filter(|&column| run.grid.is_open(column)) {
                let grid = run.grid.dropped(column, run.hand);
                // A prize is always taken, so the wells that are compared have the same reach.
                match self.prize.left(setting, &grid) {
                    left if left > prizes_after => continue,
                    left if left < prizes_after => (prizes_after, best) = (left, [f32::MIN; KINDS]),
                    _ => {}
                }
                let after = network.follow(&run.grid, &sums, &grid);
                let ratings = if grid.is_full() { [LOST; KINDS] } else { network.rate(&grid, &after) };
                if ratings[kind] > best[kind] {
                    chosen = (grid, after);
                }
                best = std::array::from_fn(|k| if ratings[k] > best[k] { ratings[k] } else { best[k] });
            }
            let reach = Network::reach(setting, run.grid.mass()) + prizes;
            let reach_after = Network::reach(setting, chosen.0.mass()) + prizes_after;
            // The mean over every block that might have been shown takes the luck out of the lesson.
            let worth = 1.0 + (prizes - prizes_after) + reach_after * setting.expect(&best.map(share));
            self.visits.push(Visit { run: *run, sums, reach, surprise: worth - reach * share(rating) });
            prizes = prizes_after;
            (*run, sums, rating) = (Run { grid: chosen.0, hand: next }, chosen.1, best[kind]);
        }
        if !run.grid.is_full() {
            self.starts.offer(run.grid, rating, &mut self.rng);
        }
    }

    /// Adds the gradient of the stretch's cross-entropy.
    ///
    /// Going backward, `owed` sums the units' gradients from here to the end. A feature gets that sum when
    /// it is gained and gives it back when it is lost, so only changes cost anything.
    fn reflect(&mut self) {
        let (mut owed, mut surprise) = ([0.0; UNITS], 0.0);
        for (place, visit) in self.visits.iter().enumerate().rev() {
            surprise = visit.surprise + LAMBDA * surprise;
            let (error, kind) = (surprise / visit.reach, usize::from(visit.run.hand - 1));
            let outputs = &self.network.rows[Network::OUTPUTS + kind];
            add(
                &mut owed,
                &std::array::from_fn(|u| if visit.sums[u] > 0.0 { outputs[u] } else { 0.0 }),
                error,
            );
            add(&mut self.gradients[Network::OUTPUTS + kind], &visit.sums.map(|sum| sum.max(0.0)), error);
            self.gradients[Network::OFFSETS][kind] += error;
            let before =
                place.checked_sub(1).map_or(self.network.setting.empty(), |p| self.visits[p].run.grid);
            let features = &mut self.gradients[Network::FEATURES..];
            restack(&before, &visit.run.grid, |sign, Stacking { gained, lost }| {
                gained.iter().for_each(|&feature| add(&mut features[feature], &owed, sign));
                lost.iter().for_each(|&feature| add(&mut features[feature], &owed, -sign));
            });
        }
        add(&mut self.gradients[Network::BIAS], &owed, 1.0);
    }
}

/// Rows of one family also take a step together, so that what one cell or block teaches helps the others.
fn family(row: usize) -> Option<usize> {
    match row.checked_sub(Network::FEATURES) {
        Some(feature) => Some(feature % PER_CELL).filter(|&feature| feature != usize::from(NONE)),
        None => (row < Network::OFFSETS).then_some(PER_CELL),
    }
}

/// A network that knows nothing, with just enough noise to tell its units apart.
fn novice(setting: Setting) -> Model {
    let mut rng = Rng::new(0);
    let families: Vec<Row> = (0..=PER_CELL).map(|_| std::array::from_fn(|_| 0.05 * rng.normal())).collect();
    let row = |row| family(row).map_or([0.0; UNITS], |family| families[family]);
    Model { setting, rows: (0..Network::rows(&setting)).map(row).collect() }
}

/// Trains for this many batches. `report` hears of the network ten times on the way.
pub fn learn(setting: Setting, prize: Prize, batches: usize, report: impl Fn(usize, &Model, Prize)) -> Model {
    let network = novice(setting);
    let (rows, starts) = (network.rows.len(), Starts::new(setting, prize != Prize::NONE));
    let mut learner = Learner {
        network,
        prize,
        rng: Rng::new(1),
        gradients: vec![[0.0; UNITS]; rows],
        visits: Vec::new(),
        starts,
    };
    let (mut own, mut shared) = (Adam::new(rows), Adam::new(PER_CELL + 1));
    let mut seen = vec![false; rows];
    let mut runs: Vec<_> = (0..RUNS).map(|_| learner.fresh()).collect();
    for batch in 0..batches {
        learner.prize = Prize(prize.0 * (FIRST_PRIZE + 2.0 * batch as f32 / batches as f32).min(1.0));
        for turn in 0..BATCH {
            let run = &mut runs[(batch * BATCH + turn) % RUNS];
            if learner.rng.one_in(STUMBLES) {
                learner.stumble(run);
            }
            learner.play(run);
            learner.reflect();
            if run.grid.is_full() {
                *run = learner.fresh();
            }
        }
        let rate = RATE * (1.0 - batch as f32 / batches as f32);
        let blanks = learner.gradients.iter_mut().skip(Network::FEATURES + usize::from(NONE));
        blanks.step_by(PER_CELL).for_each(|row| row.fill(0.0));
        let mut families = [[0.0; UNITS]; PER_CELL + 1];
        for (row, gradient) in learner.gradients.iter().enumerate() {
            seen[row] = seen[row] || gradient.iter().any(|&term| term != 0.0);
            if let Some(family) = family(row) {
                add(&mut families[family], gradient, 1.0);
            }
        }
        own.steps(&mut learner.gradients, rate);
        shared.steps(&mut families, rate * FAMILY_RATE);
        for (row, (weights, step)) in learner.network.rows.iter_mut().zip(&mut learner.gradients).enumerate()
        {
            add(weights, &std::mem::replace(step, [0.0; UNITS]), 1.0);
            if let Some(family) = family(row) {
                add(weights, &families[family], 1.0);
            }
        }
        learner.network.clamp();
        if (batch + 1) % batches.div_ceil(10) == 0 {
            report(batch + 1, &learner.network, learner.prize);
        }
    }
    // A feature that never held, such as a block above its cap, costs nothing to ship as zeros.
    learner.network.rows.iter_mut().zip(seen).filter(|(_, seen)| !seen).for_each(|(row, _)| row.fill(0.0));
    learner.network
}
