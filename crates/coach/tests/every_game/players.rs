//! Players of any game, from random to hinted. The `coaching` benchmark has them too.

use tinygames_coach::{Budget, Coach, Coached, Draws};
use tinygames_core::{Game, History, Options, Seed};

/// Training keeps to seeds below this one.
pub const FIRST_SEED: u32 = 900_000_000;

/// The seed of a run's game or puzzle of this number.
pub fn seed(number: u32) -> Seed {
    Seed::new(FIRST_SEED + number).unwrap()
}

/// With more legal moves than this, trying each in turn would be cheating: it would find a hidden code.
const FEW_MOVES: usize = 8;

/// Follows the hint in `hinted` moves of 100, and else moves at random.
#[derive(Debug, Clone, Copy)]
pub struct Player {
    pub hinted: usize,
    /// Whether a random move is never one that ends the game needlessly.
    pub careful: bool,
    pub budget: Budget,
}

impl Player {
    /// Plays to the end or for `most` moves. Gives the game, and the places of the moves that were hinted.
    pub fn play<G: Coached>(
        self,
        coach: &mut G::Coach,
        options: Options<G>,
        number: u32,
        most: usize,
    ) -> (History<G>, Vec<usize>) {
        let (mut history, mut draws) = (History::new(options, seed(number)), Draws::new(seed(number)));
        let mut hinted = Vec::new();
        while !history.game().is_over() && history.moves().len() < most {
            let mv = if draws.below(100) < self.hinted {
                hinted.push(history.moves().len());
                coach.advise(&history.view(), self.budget).unwrap().moves[0].mv
            } else {
                draws.pick(&self.choices(history.game()))
            };
            history.play(mv).unwrap();
        }
        (history, hinted)
    }

    fn choices<G: Game>(self, game: &G) -> Vec<G::Move> {
        let mut moves = game.legal_moves();
        let goes_on = |&mv: &G::Move| {
            let mut after = game.clone();
            after.play(mv).is_ok() && !after.is_over()
        };
        if self.careful && moves.len() <= FEW_MOVES && moves.iter().any(goes_on) {
            moves.retain(goes_on);
        }
        moves
    }
}
