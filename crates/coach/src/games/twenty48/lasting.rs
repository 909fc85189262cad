//! A casual player's chance of lasting, on each size of board.

use tinygames_core::{
    Tile,
    twenty48::{Board, Direction},
};

use super::layout::sudden_end;
use crate::{
    Ranked, Scale,
    games::casual::{Curve, Rated, Ratings, Signs, terms},
};

/// The coach's own values. A review grades by the chances, and so not by these.
pub(super) const SAFETY: Scale =
    Scale { lower_is_better: false, decimals: 2, tie: 1e-5, grades: [0.5, 2.0, 8.0] };

/// A deeper search often reorders slides whose odds of losing differ by less than this factor.
const NOISE: f64 = 1.03;

/// One for each size, from the smallest.
const CURVES: [Curve; 4] = include!("trained/casual.txt");

/// The curve of a size.
pub fn curve(size: u8) -> &'static Curve {
    &CURVES[usize::from(size) - Board::SMALLEST]
}

/// The room on a board, how many kinds of tile it has, and how far its game has come. A rank of 0 is a gap.
pub fn signs(ranks: impl Iterator<Item = u8>) -> Signs {
    let (mut gaps, mut kinds, mut total) = (0, 0_u32, 0.0);
    for rank in ranks {
        gaps += u32::from(rank == 0);
        kinds |= 1 << rank & !1;
        total += f64::from(1_u32 << rank & !1);
    }
    [f64::from(gaps + 1).ln(), kinds.count_ones().into(), total.ln()]
}

/// A casual player's chance after a slide of safety `own`, on a board whose best slide has safety `best`.
pub(super) fn chance(board: &Board, best: f64, own: f64) -> f64 {
    let ranks = board.cells().map(|cell| board.get(cell).map_or(0, Tile::rank));
    curve(board.size()).chance(terms(signs(ranks), best, own))
}

/// Rates a board's slides, which are given best first.
pub(super) fn rate(board: &Board, slides: &[Ranked<Direction>]) -> Ratings<Direction> {
    let rated = slides.iter().map(|&ranked| {
        let sudden_end = sudden_end(board, ranked.mv);
        let chance = chance(board, slides[0].value / 100.0, ranked.value / 100.0);
        Rated { ranked, chance, sudden_end, weight: 1.0 }
    });
    let horizon = curve(board.size()).horizon;
    let best = slides.first().map_or(0.0, |best| best.value / 100.0);
    let alike = best / (best + (1.0 - best) * NOISE);
    let noise = chance(board, best, best) - chance(board, best, alike);
    Ratings { scale: SAFETY, horizon, moves: rated.collect(), choices: slides.len(), noise }
}
