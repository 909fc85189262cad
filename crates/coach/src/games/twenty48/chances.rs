//! A person's chance of lasting after each slide, and so the hint.

use std::sync::LazyLock;

use tinygames_core::{
    Tile,
    twenty48::{Board, Direction},
};

use super::{
    facing::Facing,
    fast_board,
    judge::{self, Effort},
    layout::{keeps_corner, legal, sudden_end},
    method::{self, IDEAS},
    method_network::{self, MethodNetwork},
    search::Cache,
    sizes::with_size,
};
use crate::games::lasting::{Curve, Forecast, Rated, Ratings, Signs, terms};

/// One for each size, from the smallest.
const CURVES: [Curve; 4] = include!("trained/curves.txt");
/// One for each size that has a [`MethodNetwork`].
const FORECASTS: [Forecast; 2] = include!("trained/forecasts.txt");
/// A hint gives up the corner only if that leaves a person so many times the safety.
const PRICE_OF_THE_CORNER: f64 = 3.0;
/// On a large board, a hint goes by the top rung among the slides whose chance is within this of the best.
const AS_SAFE: f64 = 1.0;
/// How far behind the hint a slide is put that the figures alone would have put first.
const OVERRULED: f64 = 0.01;

/// The curve of a size.
pub fn curve(size: u8) -> &'static Curve {
    &CURVES[usize::from(size) - Board::SMALLEST]
}

/// The forecast of a size, if it has one.
pub fn forecast(size: u8) -> Option<&'static Forecast> {
    FORECASTS.get(usize::from(size) - Board::SMALLEST)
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

/// Each legal slide's safety for a person, from 0 to 1, the safest first. A large board has only the coach's own.
pub(super) fn safeties(board: &Board, cache: &mut Cache) -> Vec<(Direction, f64)> {
    if board.size() > method_network::LARGEST {
        let slides = judge::of(board).rank(board, cache, Effort::Fixed(1)).slides;
        return slides.into_iter().map(|(mv, risk)| (mv, 1.0 - f64::from(risk))).collect();
    }
    let mut slides: Vec<_> = with_size!(board.size(), F => {
        static NETWORK: LazyLock<MethodNetwork<F>> = LazyLock::new(MethodNetwork::trained);
        let fast = fast_board::of::<F>(board);
        let facing = Facing::of(fast);
        legal(board).map(|mv| (mv, NETWORK.safety(facing.slid(fast, mv)))).collect()
    });
    slides.sort_by(|a, b| b.1.total_cmp(&a.1));
    slides
}

/// What a rung makes of each legal slide.
pub(super) fn worths(board: &Board, rung: usize) -> Vec<(Direction, f32)> {
    with_size!(board.size(), F => {
        let fast = fast_board::of::<F>(board);
        let facing = Facing::of(fast);
        legal(board).map(|mv| (mv, method::worth(facing.slid(fast, mv), rung))).collect()
    })
}

/// Rates a board's slides, with the hint first.
pub(super) fn rate(board: &Board, cache: &mut Cache) -> Ratings<Direction> {
    let safeties = safeties(board, cache);
    let signs = signs(board.cells().map(|cell| board.get(cell).map_or(0, Tile::rank)));
    let rated = |&(mv, safety): &(Direction, f64)| Rated {
        mv,
        chance: curve(board.size()).chance(terms(signs, safeties[0].1, safety)),
        sudden_end: sudden_end(board, mv),
    };
    let mut moves = Vec::from_iter(safeties.iter().map(rated));
    if let Some(place) = hint(board, &safeties, &moves) {
        moves[..=place].rotate_right(1);
        let most = (moves[0].chance - OVERRULED).max(0.0);
        moves
            .iter_mut()
            .skip(1)
            .filter(|_| place > 0)
            .for_each(|other| other.chance = other.chance.min(most));
    }
    Ratings { choices: moves.len(), moves }
}

/// The place of the hint among slides that are in order of safety.
fn hint(board: &Board, safeties: &[(Direction, f64)], moves: &[Rated<Direction>]) -> Option<usize> {
    let safest = safeties.first()?.1;
    let stays = |&place: &usize| {
        keeps_corner(board, moves[place].mv) && PRICE_OF_THE_CORNER * safeties[place].1 >= safest
    };
    let staying = Vec::from_iter((0..moves.len()).filter(stays));
    let mut allowed = if staying.is_empty() { Vec::from_iter(0..moves.len()) } else { staying };
    let first = moves[allowed[0]];
    if board.size() > method_network::LARGEST {
        let worths = worths(board, IDEAS.len());
        let worth =
            |place: usize| worths.iter().find(|(mv, _)| *mv == moves[place].mv).map_or(0.0, |found| found.1);
        allowed.retain(|&place| {
            moves[place].chance + AS_SAFE >= first.chance && moves[place].sudden_end <= first.sudden_end
        });
        allowed.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
    }
    Some(allowed[0])
}
