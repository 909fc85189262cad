//! Lets a casual player play on from many positions, and fits a curve to who lasted.

use tinygames_coach::games::casual::{Curve, TERMS};
use tinygames_train::Rng;

use crate::regression::{self, Trial};

/// The horizons to choose from.
const HORIZONS: [u32; 6] = [3, 5, 10, 20, 50, 100];
/// A horizon is at most this share of the casual player's median game, so that a new game looks safe.
const SHARE_OF_A_GAME: f64 = 0.4;
/// A game that supplies positions is cut off after so many horizons.
const LONGEST: u32 = 40;
/// The positions taken from each.
const TAKEN: usize = 30;

/// A game, played fast.
pub trait FastGame {
    /// A position.
    type State: Clone;

    /// A new game.
    fn start(&self, rng: &mut Rng) -> Self::State;

    /// Lists the moves that do not end the game, each with the coach's rating of it at first glance.
    fn glance(&self, state: &Self::State, moves: &mut Vec<(usize, f32)>);

    /// Makes one of those moves, and deals.
    fn play(&self, state: &mut Self::State, mv: usize, rng: &mut Rng);

    /// What a curve weighs of one of those moves.
    fn terms(&self, state: &Self::State, mv: usize) -> [f64; TERMS];
}

/// Of 100 moves, how many a player makes at random, and how many as badly as can be.
#[derive(Clone, Copy)]
struct Player(usize, usize);

/// Those who supply positions. The last two fill even a board that random moves would not.
const SUPPLIERS: [Player; 7] = [
    Player(0, 0),
    Player(10, 0),
    Player(30, 0),
    Player(60, 0),
    Player(100, 0),
    Player(60, 40),
    Player(20, 80),
];

/// Plays at most `most` moves, showing each position that has one, and gives the number made.
fn play_on<P: FastGame>(
    game: &P,
    mut state: P::State,
    Player(random, worst): Player,
    most: u32,
    rng: &mut Rng,
    mut visit: impl FnMut(&P::State),
) -> u32 {
    let mut moves = Vec::new();
    for made in 0..most {
        moves.clear();
        game.glance(&state, &mut moves);
        if moves.is_empty() {
            return made;
        }
        visit(&state);
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let place = match rng.below(100) {
            draw if draw < random => rng.below(moves.len()),
            draw if draw < random + worst => moves.len() - 1,
            _ => 0,
        };
        game.play(&mut state, moves[place].0, rng);
    }
    most
}

/// Fits the curve of a player who makes `slips` moves of 100 at random, to about `count` trials.
pub fn fit<P: FastGame>(name: &str, game: &P, slips: usize, count: usize) -> Curve {
    let (rng, casual) = (&mut Rng::new(1), Player(slips, 0));
    let mut lengths = [0; 21].map(|_| play_on(game, game.start(rng), casual, 1000, rng, |_| ()));
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    let fitting =
        HORIZONS.into_iter().rfind(|&moves| f64::from(moves) <= SHARE_OF_A_GAME * f64::from(median));
    let horizon = fitting.unwrap_or(HORIZONS[0]);

    let mut trials = Vec::new();
    for supplier in SUPPLIERS.into_iter().cycle().take(count / TAKEN) {
        let mut line = Vec::new();
        play_on(game, game.start(rng), supplier, LONGEST * horizon, rng, |state| line.push(state.clone()));
        for taken in 0..TAKEN {
            // A third come from the end of the game, where the danger is.
            let span = if taken % 3 == 0 { line.len().min(horizon as usize) } else { line.len() };
            let back = (rng.below(255) * 255 + rng.below(255)) * span / (255 * 255);
            let (mut state, mut moves) = (line[line.len() - 1 - back].clone(), Vec::new());
            game.glance(&state, &mut moves);
            let (mv, _) = moves[rng.below(moves.len())];
            let terms = game.terms(&state, mv);
            game.play(&mut state, mv, rng);
            let lasted = 1 + play_on(game, state, casual, horizon - 1, rng, |_| ()) == horizon;
            trials.push(Trial { terms, lasted });
        }
    }
    // The last fifth are kept back, to check the curve on.
    let (fitted, kept) = trials.split_at(trials.len() * 4 / 5);
    let curve = Curve { horizon, weights: regression::fit(fitted) };
    println!("{name}: median game {median}, horizon {horizon}; {}", regression::check(&curve, kept));
    curve
}
