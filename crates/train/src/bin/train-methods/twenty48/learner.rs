//! Learns the safety of a board to the [family](super::family), by TD(0.5) from the end of each game backward.

use tinygames_coach::{
    Draws,
    games::twenty48::{
        facing::Facing,
        fast_board::{FastBoard, legal_slides},
        method_network::{in_grains, patterns, slots},
        network::risk_at,
    },
};
use tinygames_core::twenty48::FOUR_ONE_IN;

use super::family::Player;
use crate::fast_game::{draws, share};

/// The first rate of learning. It falls nearly to nothing by the last game.
const RATE: f32 = 0.1;
/// How much of a weight's squared errors is remembered at its next use. Their root divides its step.
const MEMORY: f32 = 0.999;
const LEAST_SQUARES: f32 = 0.05;

/// The board with a new tile.
pub fn deal<F: FastBoard>(board: F, draws: &mut Draws) -> F {
    let cell = board.gaps().nth(draws.below(board.gaps().len())).expect("a slide leaves a gap");
    board.with(cell, 1 + u8::from(draws.below(FOUR_ONE_IN) == 0))
}

struct Learner {
    weights: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    fn safety<F: FastBoard>(&self, slid: F) -> f32 {
        let mut rating = 0.0;
        patterns(slid, |slot| rating += self.weights[slot]);
        risk_at(-rating)
    }

    fn teach<F: FastBoard>(&mut self, slid: F, safety: f32, rate: f32) {
        let error = safety - self.safety(slid);
        patterns(slid, |slot| {
            self.squares[slot] = MEMORY * self.squares[slot] + error * error;
            self.weights[slot] += rate * error / (self.squares[slot] + LEAST_SQUARES).sqrt();
        });
    }

    /// The hint as it stands, with no looking ahead. It is loath to give up the corner.
    fn hint<F: FastBoard>(&self, board: F) -> Option<usize> {
        let facing = Facing::of(board);
        let corner =
            Some(facing.turn(board).rank(0)).filter(|rank| board.ranks().iter().all(|other| other <= rank));
        let worth = |slid: F| self.safety(slid) * if Some(slid.rank(0)) < corner { 0.3 } else { 1.0 };
        let worths = legal_slides(board).map(|(mv, after)| (mv as usize, worth(facing.turn(after))));
        worths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }
}

/// The weights after so many games. A safety looks `horizon` moves ahead, on average.
///
/// Each player takes the hint in some share of their moves, from none to all. So the network also knows the boards that
/// hints lead to, and what a player who is learning can make of them.
pub fn learn<F: FastBoard>(games: usize, horizon: f32) -> Vec<i16> {
    let mut learner = Learner { weights: vec![0.0; slots(F::SIZE)], squares: vec![0.0; slots(F::SIZE)] };
    let draws = &mut draws();
    for game in 0..games {
        let (player, hinted, mut line) = (Player::any(F::SIZE, draws), share(draws), Vec::new());
        let mut board = player.seen(deal(deal(F::default(), draws), draws));
        while let Some(mv) =
            if share(draws) < hinted { learner.hint(board) } else { player.choose(board, draws) }
        {
            line.push(board.slides()[mv]);
            board = player.seen(deal(board.slides()[mv], draws));
        }
        let (rate, mut safety) = (RATE * (1.05 - game as f32 / games as f32), 0.0);
        for &slid in line.iter().rev() {
            learner.teach(slid, safety, rate);
            safety = 1.0 / horizon + (1.0 - 1.0 / horizon) * (safety + learner.safety(slid)) / 2.0;
        }
    }
    learner.weights.into_iter().map(in_grains).collect()
}
