//! Lets the methods play on from many positions, and fits a curve to who lasted.

use tinygames_coach::{
    Draws,
    games::lasting::{Curve, terms},
    method,
};

use crate::{
    fast_game::{FastGame, best_and_own, draws, share},
    regression::{self, Trial},
};

/// The horizons to choose from.
const HORIZONS: [u32; 6] = [3, 5, 10, 20, 50, 100];
/// A horizon is at most this share of a person's median game, so that a new game looks safe.
const SHARE_OF_A_GAME: f64 = 0.4;
/// A game that supplies positions is cut off after so many horizons.
const LONGEST: u32 = 40;
/// The positions taken from each.
const TAKEN: usize = 30;
/// The rung that reached a position plays on from it, since only a strong player sees a late one. But none below this does.
const LOWEST: usize = 2;

/// Has a person at this rung play on, and gives the number of moves that they made.
fn last<G: FastGame>(game: &G, mut state: G::State, rung: usize, most: u32, draws: &mut Draws) -> u32 {
    let rung = if rung > G::TOP { LOWEST } else { rung.max(LOWEST) };
    game.play_on(&mut state, most, draws, |state, draws| {
        let rung = if share(draws) < game.slips() { 0 } else { rung };
        game.method(state, rung, draws)
    })
}

/// The positions of one game. Past the top rung come players who often take its worst move, and so fill even a board
/// that random moves would not.
fn supply<G: FastGame>(game: &G, rung: usize, most: u32, draws: &mut Draws) -> Vec<G::State> {
    let mut line = Vec::new();
    game.play_on(&mut game.start(draws), most, draws, |state, draws| {
        let sign = if draws.below(5) < 2 * rung.saturating_sub(G::TOP) { -1.0 } else { 1.0 };
        let worths = game.worths(state, if rung > G::TOP { G::TOP - 1 } else { rung });
        method::best(worths.into_iter().map(|(mv, worth)| (mv, sign * worth)), draws)
            .inspect(|_| line.push(state.clone()))
    });
    line
}

/// Fits a curve to about `count` trials.
pub fn fit<G: FastGame>(name: &str, game: &G, count: usize) -> Curve {
    let draws = &mut draws();
    let mut lengths = [0; 21].map(|_| last(game, game.start(draws), LOWEST + 1, 1000, draws));
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    let fitting =
        HORIZONS.into_iter().rfind(|&moves| f64::from(moves) <= SHARE_OF_A_GAME * f64::from(median));
    let horizon = fitting.unwrap_or(HORIZONS[0]);

    let mut trials = Vec::new();
    for rung in (0..G::TOP + 3).cycle().take(count / TAKEN) {
        let line = supply(game, rung, LONGEST * horizon, draws);
        for taken in 0..TAKEN {
            // A third come from the end of the game, where the danger is.
            let span = if taken % 3 == 0 { line.len().min(horizon as usize) } else { line.len() };
            let mut state = line[line.len() - 1 - draws.below(span)].clone();
            let (safeties, signs) = game.safeties(&state);
            let (mv, _) = draws.pick(&safeties);
            let (best, own) = best_and_own(&safeties, mv);
            game.play(&mut state, mv, draws);
            let lasted = 1 + last(game, state, rung, horizon - 1, draws) == horizon;
            trials.push(Trial { terms: terms(signs, best, own), lasted });
        }
    }
    // The last fifth are kept back, to check the curve on.
    let (fitted, kept) = trials.split_at(trials.len() * 4 / 5);
    let curve = Curve { horizon, weights: regression::fit(fitted) };
    println!("{name}: median game {median}, horizon {horizon}; {}", regression::check(&curve, kept));
    curve
}
