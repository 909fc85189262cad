//! Fits the amendments of 3 × 3, which bring the network's rating of each board on a landing to the exact one.
//!
//! It is a least-squares fit, of one table at a time to what the other two leave.

use tinygames_coach::games::twenty48::{
    board3::Board3,
    fast_board::FastBoard,
    network::{COARSE, Network, STEPS, risk_at},
};
use tinygames_train::{Solved, Visit};

const ROUNDS: usize = 30;
/// A search looks into far rarer boards than play makes, so a board counts by this power of its weight.
const FLATNESS: f32 = 0.4;
/// A search passes a landing by 2 only with a last tile of 4, so such a board counts this much.
const PAST_THE_LANDING: f32 = 0.03;
/// A larger error in log-odds is nearly always that of a board that is as good as lost.
const MOST_ERROR: f32 = 2.0;
/// How hard an amendment is drawn to zero, which compresses well, beside the mean board's pull.
const THRIFT: f32 = 0.001;

struct Example {
    places: [usize; 3],
    /// What its rating still lacks, in the units of an amendment.
    error: f32,
    care: f32,
}

fn example(network: &Network<Board3>, Visit { board, risk, weight }: Visit) -> Option<Example> {
    let (places, landing) = (board.amendments()?, board.total() & !2);
    let truth = ((1.0 - risk).max(1e-4) / risk).ln();
    let own = (network.rating(board) + network.bias(landing)) as f32 / STEPS;
    let safety = 1.0 - risk.min(risk_at(own));
    let share = if board.total() == landing { 1.0 } else { PAST_THE_LANDING };
    Some(Example {
        places,
        error: (truth - own).clamp(-MOST_ERROR, MOST_ERROR) * STEPS / f32::from(COARSE),
        care: share * weight.powf(FLATNESS) * safety * safety,
    })
}

/// The amendments to a packed network, as the end of its file.
pub fn amendments(packed: &[u8], solved: &Solved) -> Vec<u8> {
    let network = Network::decode(&[packed, &vec![0; Board3::AMENDMENTS]].concat());
    let mut examples =
        Vec::from_iter(solved.visits().into_iter().filter_map(|visit| example(&network, visit)));
    let mean_care =
        examples.iter().map(|example| f64::from(example.care)).sum::<f64>() / examples.len() as f64;
    let mut amendments = vec![0.0; Board3::AMENDMENTS];
    for (left, table) in (0..ROUNDS).rev().flat_map(|left| [0, 1, 2].map(|table| (left, table))) {
        let mut sums = vec![(0.0, THRIFT * mean_care as f32); Board3::AMENDMENTS];
        for Example { places, error, care } in &mut examples {
            *error += amendments[places[table]];
            let (pull, all) = &mut sums[places[table]];
            (*pull, *all) = (*pull + *care * *error, *all + *care);
        }
        for Example { places, error, .. } in &mut examples {
            let (pull, all) = sums[places[table]];
            // One table is rounded after another, so that the later ones make up for it.
            amendments[places[table]] = if left + table < 3 { (pull / all).round() } else { pull / all };
            *error -= amendments[places[table]];
        }
    }
    amendments.into_iter().map(|amendment| amendment as i8 as u8).collect()
}
