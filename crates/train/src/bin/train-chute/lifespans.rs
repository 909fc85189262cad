//! Measures how long the coach's runs last in every well.

use tinygames_coach::{
    Budget,
    games::chute::{
        judging,
        lifespan::{EFFORTS, Lifespan},
        network::Trained,
        search::{Position, REVIEW},
        setting::Setting,
    },
};

use crate::play;

/// Runs are played until their mean is known to this share of itself.
const PRECISION: f32 = 0.03;
/// Or else, at each effort, until they have made so many drops in all.
const ENOUGH: [f32; 2] = [500_000.0, 10_000.0];
/// A few runs may agree by chance.
const FEWEST_RUNS: usize = 5;
const LEAST_SPREAD: f32 = 0.01;
/// Past so many drops, a well with one more row fills the same share of its room. It is not played.
const LONG: f32 = 50_000.0;
/// More search gains little where the least already fills this share of the room.
const NEARLY_FULL: f32 = 0.8;
/// Longer runs are not played at the greater effort, unless a network knows their well.
const SHORT: f32 = 3_500.0;

/// The mean and the standard deviation of the drops in runs with this many nodes a move.
fn runs(setting: Setting, nodes: u64, enough: f32) -> (f32, f32) {
    let mut runs = Vec::new();
    loop {
        let search = |position: &Position| judging::deepen(position, Budget::Nodes(nodes)).deepest;
        runs.push(play::run(search, setting, runs.len() as u32) as f32);
        let (count, sum) = (runs.len() as f32, runs.iter().sum::<f32>());
        let mean = sum / count;
        let deviation = (runs.iter().map(|drops| (drops - mean).powi(2)).sum::<f32>() / (count - 1.0)).sqrt();
        let is_known = runs.len() >= FEWEST_RUNS && deviation / count.sqrt() <= PRECISION * mean;
        if is_known || runs.len() > 2 && sum >= enough {
            return (mean, deviation);
        }
    }
}

/// `gains` holds what the greater effort gained in the wells so far that are judged by shape. A long one gains their mean.
fn measure(setting: Setting, gains: &mut Vec<f32>) -> Lifespan {
    let (least, deviation) = runs(setting, 1, ENOUGH[0]);
    let is_by_shape = Trained::knowing(&setting).is_none();
    let gain = if least >= NEARLY_FULL * setting.room(0) {
        1.0
    } else if is_by_shape && least > SHORT {
        gains.iter().sum::<f32>() / gains.len() as f32
    } else {
        let gain = runs(setting, EFFORTS[1], ENOUGH[1]).0 / least;
        gains.extend(is_by_shape.then_some(gain));
        gain
    };
    let judged =
        judging::search(&Position { setting, grid: setting.empty(), hand: 1, next: 1 }, REVIEW)[0].drops;
    Lifespan {
        drops: [least, (least * gain).min(setting.room(0)).max(least)],
        spread: (deviation / least).max(LEAST_SPREAD),
        judged,
    }
}

/// The lifespan of each of [`Setting::all`].
pub fn measure_all() -> Vec<Lifespan> {
    let (mut last, mut gains) = (None::<(Setting, Lifespan)>, [Vec::new(), Vec::new()]);
    let next = |setting: Setting| {
        let lifespan =
            match last.filter(|(lower, lifespan)| lower.rows < setting.rows && lifespan.drops[0] > LONG) {
                Some((lower, lifespan)) => Lifespan {
                    drops: lifespan.drops.map(|drops| drops * setting.room(0) / lower.room(0)),
                    ..lifespan
                },
                None => measure(setting, &mut gains[setting.deal as usize]),
            };
        println!("{} by {}, {:?}: {lifespan:.2?}", setting.columns, setting.rows, setting.deal);
        last = Some((setting, lifespan));
        lifespan
    };
    Setting::all().map(next).collect()
}
