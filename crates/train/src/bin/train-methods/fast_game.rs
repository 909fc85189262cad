//! What the fitting needs of a game.

use tinygames_coach::{Draws, games::lasting::Signs, level::Loss, method};
use tinygames_core::Seed;

/// Training keeps to seeds below 1,000,000, and benchmarks to those above.
pub fn draws() -> Draws {
    Draws::new(Seed::ZERO)
}

/// A number from 0 to 1.
pub fn share(draws: &mut Draws) -> f32 {
    draws.below(1 << 20) as f32 / (1 << 20) as f32
}

/// A game, played fast.
pub trait FastGame {
    /// A position.
    type State: Clone;

    /// The top rung of its ladder.
    const TOP: usize;
    /// What a move with one safety loses, among moves with others.
    const LOSS: fn(f64, &[f64]) -> Loss;

    /// In what share of their moves a person slips. The more a game forgives, the more careless they get.
    fn slips(&self) -> f32;

    /// A new game.
    fn start(&self, draws: &mut Draws) -> Self::State;

    /// The moves that do not end the game, each with what this rung makes of it.
    fn worths(&self, state: &Self::State, rung: usize) -> Vec<(usize, f32)>;

    /// The same moves, each with its safety from 0 to 1, and the signs of the position.
    fn safeties(&self, state: &Self::State) -> (Vec<(usize, f64)>, Signs);

    /// Makes one of those moves, and deals.
    fn play(&self, state: &mut Self::State, mv: usize, draws: &mut Draws);

    /// What a game that ended so, after so many moves, came to.
    fn result(&self, end: &Self::State, moves: u32) -> f64;

    /// A rung's move.
    fn method(&self, state: &Self::State, rung: usize, draws: &mut Draws) -> Option<usize> {
        method::best(self.worths(state, rung), draws)
    }

    /// Plays at most `most` moves, and gives the number made.
    fn play_on(
        &self,
        state: &mut Self::State,
        most: u32,
        draws: &mut Draws,
        mut choose: impl FnMut(&Self::State, &mut Draws) -> Option<usize>,
    ) -> u32 {
        (0..most).take_while(|_| choose(state, draws).map(|mv| self.play(state, mv, draws)).is_some()).count()
            as u32
    }
}

/// The best of some safeties, and that of one move.
pub fn best_and_own(safeties: &[(usize, f64)], mv: usize) -> (f64, f64) {
    let best = safeties.iter().map(|each| each.1).fold(0.0, f64::max);
    (best, safeties.iter().find(|each| each.0 == mv).map_or(0.0, |own| own.1))
}
