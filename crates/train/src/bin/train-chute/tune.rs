//! Tunes the weights of [`Shape`] by an evolution strategy.

use tinygames_coach::games::chute::{
    setting::Setting,
    shape::{Shape, Weights},
};
use tinygames_core::chute::Deal;
use tinygames_train::Rng;

use crate::play::shallow_run;

const GUESS: Weights = [0.1, 0.2, 0.2, 0.02, 0.02, 0.005, 0.005, 0.001, 0.002, 0.4, 0.05, 0.1, 0.01, 0.02];
/// What the weights of [`Shape`]'s `raised` and `astray` add up to. They are most of a large well's flaws. Play hardly
/// depends on the scale of the weights, so it would drift, and the values with it.
const SCALE: f32 = GUESS[7] + GUESS[8];
const CANDIDATES: usize = 32;
const PARENTS: usize = 8;

/// Wells that a deal's network does not cover, and whose runs are short enough to play in bulk.
const fn wells(deal: Deal) -> [(usize, usize); 6] {
    match deal {
        Deal::Classic => [(6, 4), (8, 3), (7, 5), (6, 6), (8, 4), (3, 10)],
        Deal::Wide => [(6, 5), (4, 7), (8, 4), (3, 11), (7, 6), (5, 8)],
    }
}

/// The geometric mean of the drops, so that every well counts alike.
fn fitness(weights: Weights, deal: Deal, seed: u32) -> f32 {
    let drops =
        |(columns, rows)| shallow_run(&Shape::new(weights, deal), Setting::new(columns, rows, deal), seed);
    let logs = wells(deal).map(|well| (drops(well) as f32).ln());
    (logs.iter().sum::<f32>() / logs.len() as f32).exp()
}

/// Each generation scatters weights around the last, in proportion, and moves to the middle of the best.
pub fn tune(deal: Deal, generations: u32) -> Weights {
    let (mut middle, mut rng) = (GUESS, Rng::new(0));
    for generation in 0..generations {
        let spread = 0.8 - 0.5 * generation as f32 / generations as f32;
        let mut candidates: Vec<_> = (0..CANDIDATES)
            .map(|_| middle.map(|weight| weight * (spread * rng.normal()).exp()))
            .map(|weights| (fitness(weights, deal, generation), weights))
            .collect();
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        middle = std::array::from_fn(|place| {
            (candidates[..PARENTS].iter().map(|(_, weights)| weights[place].ln()).sum::<f32>()
                / PARENTS as f32)
                .exp()
        });
        middle = middle.map(|weight| weight * SCALE / (middle[7] + middle[8]));
        println!(
            "generation {}: the middling candidate makes {:.0} drops",
            generation + 1,
            candidates[CANDIDATES / 2].0
        );
    }
    middle
}
