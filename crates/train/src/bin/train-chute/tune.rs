//! Tunes the weights of [`Shape`] by an evolution strategy.

use tinygames_coach::games::chute::{
    setting::Setting,
    shape::{Shape, Weights},
};
use tinygames_core::chute::Deal;
use tinygames_train::Dice;

use crate::play::run;

const GUESS: Weights = [0.2, 0.4, 0.2, 0.06, 0.06, 0.02, 0.002, 0.4, 0.1, 0.2, 0.02];
/// Wells that no network covers, and whose runs are short enough to play in bulk.
const WELLS: [(usize, usize, Deal); 4] =
    [(6, 5, Deal::Wide), (4, 7, Deal::Wide), (7, 3, Deal::Classic), (2, 9, Deal::Classic)];
const CANDIDATES: usize = 32;
const PARENTS: usize = 8;
const SEEDS: u32 = 2;

/// The geometric mean of the drops, so that every well counts alike.
fn fitness(weights: Weights, generation: u32) -> f32 {
    let runs = (0..SEEDS).flat_map(|seed| WELLS.map(|well| (well, generation * SEEDS + seed)));
    let logs = runs.map(|((columns, rows, deal), seed)| {
        (run(&Shape::new(weights, deal), Setting::new(columns, rows, deal), seed) as f32).ln()
    });
    (logs.sum::<f32>() / (SEEDS as usize * WELLS.len()) as f32).exp()
}

/// Each generation scatters weights around the last, in proportion, and moves to the middle of the best.
pub fn tune(generations: u32) -> Weights {
    let (mut middle, mut dice) = (GUESS, Dice::new(0));
    for generation in 0..generations {
        let spread = 0.8 - 0.5 * generation as f32 / generations as f32;
        let mut candidates: Vec<_> = (0..CANDIDATES)
            .map(|_| middle.map(|weight| weight * (spread * dice.normal()).exp()))
            .map(|weights| (fitness(weights, generation), weights))
            .collect();
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        middle = std::array::from_fn(|place| {
            (candidates[..PARENTS].iter().map(|(_, weights)| weights[place].ln()).sum::<f32>()
                / PARENTS as f32)
                .exp()
        });
        println!(
            "generation {}: the middling candidate makes {:.0} drops",
            generation + 1,
            candidates[CANDIDATES / 2].0
        );
    }
    middle
}
