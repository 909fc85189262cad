//! The ladder of 2048. Its boards are [turned](super::facing), so the player's corner is at the top left.

use super::fast_board::{FastBoard, legal_slides};
use crate::method;

/// The ideas, in the order that they are learnt.
pub const IDEAS: &[&str] = &["corner", "joins", "order", "pairs", "planning"];
/// How much each of the first four counts. The last is to judge the board one slide later.
const WEIGHTS: [f32; 4] = [10.0, 1.0, 0.05, 0.2];
/// What it is worth to gather the other tiles toward the corner, against having the largest in it.
const GATHERING: f32 = 0.004;
/// The worth of a board on which nothing can slide.
const STUCK: f32 = -1000.0;

/// How well a board that has just slid keeps each of the first four ideas.
pub fn merits<F: FastBoard>(slid: F) -> [f32; 4] {
    let (size, ranks) = (F::SIZE, slid.ranks());
    let (mut scatter, mut disorder, mut pairs) = (0, 0, 0);
    for (cell, rank) in ranks.into_iter().map(usize::from).enumerate().take(size * size) {
        let (row, column) = (cell / size, cell % size);
        let [right, below] = [(column + 1 < size, cell + 1), (row + 1 < size, cell + size)]
            .map(|(is_inside, other)| if is_inside { usize::from(ranks[other]) } else { 0 });
        let rise = |other: usize| other.pow(2).saturating_sub(rank.pow(2));
        scatter += rank * (row + column);
        // Only the home row has a direction. The others may run either way.
        disorder += rise(below) + if row == 0 { rise(right) } else { 0 };
        pairs += rank * (usize::from(right == rank) + usize::from(below == rank));
    }
    let has_corner = ranks.iter().all(|&rank| rank <= ranks[0]);
    [
        f32::from(has_corner) - GATHERING * scatter as f32,
        slid.gaps().len() as f32,
        -(disorder as f32),
        pairs as f32,
    ]
}

/// What a rung makes of a board that has just slid.
pub fn worth<F: FastBoard>(slid: F, rung: usize) -> f32 {
    let at_once = |slid: F| method::weigh(merits(slid), WEIGHTS, rung);
    if rung < IDEAS.len() {
        return at_once(slid);
    }
    let next = |cell| legal_slides(slid.with(cell, 1)).map(|(_, next)| at_once(next)).fold(STUCK, f32::max);
    slid.gaps().map(next).sum::<f32>() / slid.gaps().len() as f32
}
