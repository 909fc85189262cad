//! The networks, the curves and the forecasts of 2048.

mod family;
mod learner;

use std::io;

use family::Player;
use learner::deal;
use tinygames_coach::{
    Draws,
    games::{
        lasting::{Curve, Forecast, Signs},
        twenty48::{
            big_board::BigBoard,
            board3::Board3,
            board4::Board4,
            chances::signs,
            facing::Facing,
            fast_board::{FastBoard, legal_slides},
            method::{IDEAS, worth},
            method_network::MethodNetwork,
            network::Network,
            search::{Cache, Search},
        },
    },
    level::Loss,
    weights,
};

use crate::{
    curves,
    fast_game::{FastGame, share},
    forecasts,
};

/// Something of each legal slide, from the board after it as its player sees it.
fn turned_slides<F: FastBoard, T>(board: F, figure: impl Fn(F) -> T) -> Vec<(usize, T)> {
    let facing = Facing::of(board);
    legal_slides(board).map(|(mv, after)| (mv as usize, figure(facing.turn(after)))).collect()
}

/// One size of board, with the network that gives its safeties.
enum Boards<F> {
    Small(MethodNetwork<F>),
    Large(Network<F>),
}

impl<F: FastBoard> FastGame for Boards<F> {
    type State = F;

    const TOP: usize = IDEAS.len();
    const LOSS: fn(f64, &[f64]) -> Loss = Forecast::loss;

    fn slips(&self) -> f32 {
        [0.02, 0.01, 0.3, 0.8][F::SIZE - 3]
    }

    fn start(&self, draws: &mut Draws) -> F {
        // The largest board takes very long to fill, so its games begin with some large tiles in a corner.
        let large = if F::SIZE == 6 { draws.below(13) as u8 } else { 0 };
        let board = (0..large).fold(F::default(), |board, cell| board.with(cell.into(), 4 + large - cell));
        deal(deal(board, draws), draws)
    }

    fn worths(&self, &board: &F, rung: usize) -> Vec<(usize, f32)> {
        turned_slides(board, |slid| worth(slid, rung))
    }

    fn safeties(&self, &board: &F) -> (Vec<(usize, f64)>, Signs) {
        let safeties = match self {
            Self::Small(network) => turned_slides(board, |slid| network.safety(slid)),
            Self::Large(network) => turned_slides(board, |slid| {
                1.0 - f64::from(
                    Search::new(network, &mut Cache::default(), board.total(), 1).after_slide(slid),
                )
            }),
        };
        (safeties, signs(board.ranks().into_iter().take(F::SIZE * F::SIZE)))
    }

    fn play(&self, board: &mut F, mv: usize, draws: &mut Draws) {
        *board = deal(board.slides()[mv], draws);
    }

    /// A tile has scored its value at each doubling since it was a 2, but a 4 that was dealt scored nothing.
    fn result(&self, end: &F, moves: u32) -> f64 {
        let built: u64 = end.ranks().into_iter().map(|rank| u64::from(rank.saturating_sub(1)) << rank).sum();
        let fours = end.total() / 2 - u64::from(moves + 2);
        (built - 4 * fours) as f64
    }
}

/// Learns a small board's network from so many games, unless only its curve and its forecast are wanted.
fn small<F: FastBoard>(games: usize, horizon: f32, fit_only: bool) -> io::Result<(Curve, Forecast)> {
    let network = if fit_only {
        MethodNetwork::<F>::trained()
    } else {
        let learnt = learner::learn::<F>(games, horizon);
        tinygames_train::ship(
            &format!("weights/2048/methods-{}.bin", F::SIZE),
            &weights::encode(learnt.iter().copied()),
        )?;
        MethodNetwork::new(learnt)
    };
    let (name, boards) = (format!("size {}", F::SIZE), &Boards::Small(network));
    let anyone = |draws: &mut Draws| {
        let (player, insight) = (Player::any(F::SIZE, draws), 0.7 * share(draws).powi(6));
        move |&board: &F, draws: &mut Draws| match share(draws) < insight {
            true => {
                boards.safeties(&board).0.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
            }
            false => player.choose(board, draws),
        }
    };
    Ok((curves::fit(&name, boards, 60_000), forecasts::fit(&name, boards, anyone)))
}

fn large<F: FastBoard>(trials: usize) -> Curve {
    curves::fit(&format!("size {}", F::SIZE), &Boards::<F>::Large(Network::trained()), trials)
}

/// The curve of each size, and the forecast of each that has a network for people.
pub fn train(fit_only: bool) -> io::Result<(Vec<Curve>, Vec<Forecast>)> {
    std::thread::scope(|scope| {
        let four = scope.spawn(|| small::<Board4>(120_000, 500.0, fit_only));
        let three = small::<Board3>(400_000, 100.0, fit_only)?;
        let [five, six] = [large::<BigBoard<5>>(15_000), large::<BigBoard<6>>(10_000)];
        let four = four.join().expect("learning does not panic")?;
        Ok((vec![three.0, four.0, five, six], vec![three.1, four.1]))
    })
}
