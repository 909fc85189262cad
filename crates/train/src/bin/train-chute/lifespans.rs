//! Measures how long the coach's runs last in every well.

use tinygames_coach::{
    Budget,
    games::chute::{
        judging,
        lifespan::{EFFORTS, Lifespan},
        search::{Outlook, Position, REVIEW},
        setting::Setting,
    },
};

use crate::play;

/// At each effort, runs are played until they have made so many drops in all.
const ENOUGH: [f32; 2] = [50_000.0, 8_000.0];
const FEWEST_RUNS: usize = 2;
const MOST_RUNS: usize = 100;
/// Past so many drops, a well with one more row fills the same share of its room. It is not played.
const LONG: f32 = 20_000.0;
/// More search gains little where the least already fills this share of the room.
const NEARLY_FULL: f32 = 0.8;
/// A few runs may agree by chance.
const LEAST_SPREAD: f32 = 0.01;

/// The mean and the standard deviation of some runs' drops.
fn runs(setting: Setting, enough: f32, search: impl Fn(&Position) -> Vec<Outlook>) -> (f32, f32) {
    let mut runs = Vec::<f32>::new();
    while runs.len() < FEWEST_RUNS || runs.len() < MOST_RUNS && runs.iter().sum::<f32>() < enough {
        runs.push(play::run(&search, setting, runs.len() as u32) as f32);
    }
    let count = runs.len() as f32;
    let mean = runs.iter().sum::<f32>() / count;
    (mean, (runs.iter().map(|drops| (drops - mean).powi(2)).sum::<f32>() / (count - 1.0)).sqrt())
}

fn measure(setting: Setting) -> Lifespan {
    let review = |position: &Position| judging::search(position, REVIEW);
    let deepen = |position: &Position| judging::deepen(position, Budget::Nodes(EFFORTS[1])).deepest;
    let (least, deviation) = runs(setting, ENOUGH[0], review);
    let may_gain = least < ENOUGH[1] && least < NEARLY_FULL * setting.room(0);
    let deeper = if may_gain { runs(setting, ENOUGH[1], deepen).0.max(least) } else { least };
    let judged = review(&Position { setting, grid: setting.empty(), hand: 1, next: 1 })[0].drops;
    Lifespan { drops: [least, deeper], spread: (deviation / least).max(LEAST_SPREAD), judged }
}

/// The lifespan of each of [`Setting::all`].
pub fn measure_all() -> Vec<Lifespan> {
    let mut last = None::<(Setting, Lifespan)>;
    let next = |setting: Setting| {
        let lifespan =
            match last.filter(|(lower, lifespan)| lower.rows < setting.rows && lifespan.drops[0] > LONG) {
                Some((lower, lifespan)) => Lifespan {
                    drops: lifespan.drops.map(|drops| drops * setting.room(0) / lower.room(0)),
                    ..lifespan
                },
                None => measure(setting),
            };
        println!("{} by {}, {:?}: {lifespan:.2?}", setting.columns, setting.rows, setting.deal);
        last = Some((setting, lifespan));
        lifespan
    };
    Setting::all().map(next).collect()
}
