//! The trials of 2048.

use tinygames_coach::games::{
    casual::{Curve, TERMS, terms},
    twenty48::{
        big_board::BigBoard,
        board3::Board3,
        board4::Board4,
        fast_board::FastBoard,
        lasting::signs,
        network::Network,
        search::{Cache, Search},
    },
};
use tinygames_core::twenty48::FOUR_ONE_IN;
use tinygames_train::Rng;

use crate::trials::{FastGame, fit};

struct Boards<F>(Network<F>);

fn deal<F: FastBoard>(board: F, rng: &mut Rng) -> F {
    let cell = board.gaps().nth(rng.below(board.gaps().len())).expect("a slide leaves a gap");
    board.with(cell, 1 + u8::from(rng.one_in(FOUR_ONE_IN)))
}

fn slides<F: FastBoard>(board: F) -> impl Iterator<Item = (usize, F)> {
    board.slides().into_iter().enumerate().filter(move |&(_, after)| after != board)
}

impl<F: FastBoard> FastGame for Boards<F> {
    type State = F;

    fn start(&self, rng: &mut Rng) -> F {
        // The largest board takes very long to fill, so its games begin with some large tiles in a corner.
        let large = if F::SIZE == 6 { rng.below(13) as u8 } else { 0 };
        let board = (0..large).fold(F::default(), |board, cell| board.with(cell.into(), 4 + large - cell));
        deal(deal(board, rng), rng)
    }

    fn glance(&self, &board: &F, moves: &mut Vec<(usize, f32)>) {
        moves.extend(slides(board).map(|(mv, after)| (mv, self.0.rating(after) as f32)));
    }

    fn play(&self, board: &mut F, mv: usize, rng: &mut Rng) {
        *board = deal(board.slides()[mv], rng);
    }

    fn terms(&self, &board: &F, mv: usize) -> [f64; TERMS] {
        let mut cache = Cache::default();
        let mut search = Search::new(&self.0, &mut cache, board.total(), if F::SIZE > 4 { 1 } else { 3 });
        let mut safeties = [0.0; 4];
        slides(board).for_each(|(mv, after)| safeties[mv] = 1.0 - f64::from(search.after_slide(after)));
        let ranks = (0..F::SIZE * F::SIZE).map(|cell| board.rank(cell as u32));
        terms(signs(ranks), safeties.into_iter().fold(0.0, f64::max), safeties[mv])
    }
}

fn curve<F: FastBoard>(slips: usize, trials: usize) -> Curve {
    fit(&format!("size {}", F::SIZE), &Boards::<F>(Network::trained()), slips, trials)
}

/// The curve of each size. A roomy board forgives so much that its casual player is more careless.
pub fn curves() -> Vec<Curve> {
    vec![
        curve::<Board3>(25, 40_000),
        curve::<Board4>(70, 40_000),
        curve::<BigBoard<5>>(85, 15_000),
        curve::<BigBoard<6>>(100, 10_000),
    ]
}
