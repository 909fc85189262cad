//! Has many players play a few games each, and fits how far they get to what their moves give up.

use tinygames_coach::{Draws, games::lasting::Forecast, level::Loss};

use crate::{
    fast_game::{FastGame, best_and_own, draws},
    regression::solve,
};

const PLAYERS: usize = 200;
const GAMES: usize = 12;
/// People are less alike than the players here, so the error that is measured is widened by this much.
const CAUTION: f64 = 1.3;

/// One game: its result, its loss, and the stakes.
type Played = [f64; 3];

fn mean(figures: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = figures.len() as f64;
    figures.sum::<f64>() / count
}

/// A player's mean result, and their loss as a share of the stakes.
fn summary(games: &[Played]) -> (f64, f64) {
    let [result, loss, stake] = [0, 1, 2].map(|part| mean(games.iter().map(|game| game[part])));
    (result, loss / stake)
}

/// Fits the forecast to players whom `anyone` makes. Each chooses a move in a position.
pub fn fit<G: FastGame, P: Fn(&G::State, &mut Draws) -> Option<usize>>(
    name: &str,
    game: &G,
    anyone: impl Fn(&mut Draws) -> P,
) -> Forecast {
    let draws = &mut draws();
    let play = |player: &P, draws: &mut Draws| {
        let (mut state, mut lost) = (game.start(draws), Loss::default());
        let moves = game.play_on(&mut state, u32::MAX, draws, |state, draws| {
            let mv = player(state, draws)?;
            let safeties = game.safeties(state).0;
            lost = lost
                + G::LOSS(best_and_own(&safeties, mv).1, &Vec::from_iter(safeties.iter().map(|each| each.1)));
            Some(mv)
        });
        [game.result(&state, moves), lost.own, lost.stake]
    };
    let players = Vec::from_iter((0..PLAYERS).map(|_| {
        let player = anyone(draws);
        [(); GAMES].map(|()| play(&player, draws))
    }));

    let summaries = Vec::from_iter(players.iter().map(|games| summary(games)));
    let mut rows = [[0.0; 4]; 3];
    for &(result, loss) in &summaries {
        let [a, b, c] = Forecast::terms(loss);
        for (row, term) in rows.iter_mut().zip([a, b, c]) {
            row.iter_mut().zip([a, b, c, result.ln()]).for_each(|(sum, other)| *sum += term * other);
        }
    }
    let losses = summaries.iter().map(|summary| summary.1 as f32);
    let range = [losses.clone().fold(f32::MAX, f32::min), 1.2 * losses.fold(0.0, f32::max)];
    let fitted = Forecast {
        weights: solve(rows).map(|weight| weight as f32),
        range,
        error: 0.0,
        noise: 0.0,
        spread: 0.0,
    };
    let within_players = |off: &dyn Fn(&Played, (f64, f64)) -> f64| {
        let squares =
            |games: &[Played; GAMES]| mean(games.iter().map(|game| off(game, summary(games)).powi(2)));
        (mean(players.iter().map(squares)) * GAMES as f64 / (GAMES - 1) as f64).sqrt() as f32
    };
    let forecast = Forecast {
        error: (CAUTION
            * mean(summaries.iter().map(|&(result, loss)| (fitted.at(loss) - result.ln()).powi(2))).sqrt())
            as f32,
        noise: within_players(&|game, (_, loss)| fitted.at(game[1] / game[2]) - fitted.at(loss)),
        spread: within_players(&|game, (result, _)| game[0] / result - 1.0),
        ..fitted
    };
    println!("{name}: {forecast:.3?}");
    forecast
}
