//! A wide family of scripted players of 2048, most of whom build in the top left corner.

use tinygames_coach::{
    Draws,
    games::twenty48::{
        facing::Facing,
        fast_board::{FastBoard, legal_slides},
        method::{self, IDEAS},
    },
    method::{best, weigh},
};
use tinygames_core::twenty48::Direction;

use crate::fast_game::share;

/// The worth of a board on which nothing can slide.
const STUCK: f32 = -1e9;

/// How a player judges a board.
enum Taste {
    /// Each tile's value times its cell's weight, and so much for each gap.
    Path(Vec<f32>, f32),
    /// The ladder's ideas, each with a weight of their own.
    Ideas([f32; 4]),
    /// As this rung does.
    Rung(usize),
    /// Not at all: they have an order of directions.
    Rote,
}

/// How far a player looks.
#[derive(Clone, Copy)]
enum Sight {
    OneSlide,
    /// Two slides, forgetting the tile that comes between.
    TwoSlides,
    /// Two slides, with a few of the places where that tile may come.
    Tiles,
}

/// One scripted player.
pub struct Player {
    taste: Taste,
    sight: Sight,
    /// The share of their moves that are random.
    slips: f32,
    /// Whether they take up whichever corner the large tiles have got to, or hold to their own.
    is_flexible: bool,
    /// Whether they slide away from the home row only when they must.
    guards_the_row: bool,
}

/// Weights that fall along a snake, row by row, by diagonals or between those, more or less steeply.
fn path(size: usize, draws: &mut Draws) -> Taste {
    let (style, ratio) = (draws.below(9), 1.15 + 3.0 * share(draws) * share(draws));
    let weight = |cell: usize| {
        let (row, column) = (cell / size, cell % size);
        let steps = match style {
            0..4 if row % 2 == 1 => row * size + size - 1 - column,
            0..7 => cell,
            7 => 2 * (row + column),
            _ => 3 * row + column,
        };
        ratio.powi(-(steps as i32))
    };
    let gap = draws.pick(&[0.0, 0.0, 0.3, 1.0, 3.0]) * share(draws) / ratio.powi(3);
    Taste::Path((0..size * size).map(weight).collect(), gap)
}

impl Player {
    /// Any member of the family, for a board of this size.
    pub fn any(size: usize, draws: &mut Draws) -> Self {
        use Sight::*;
        let (taste, sight) = match draws.below(25) {
            0 => (Taste::Rote, OneSlide),
            1..4 => (Taste::Rung(draws.below(IDEAS.len())), OneSlide),
            4..9 => (
                Taste::Ideas([10.0, 1.0, 0.05, 0.15].map(|usual| 2.0 * usual * share(draws))),
                draws.pick(&[OneSlide, OneSlide, Tiles]),
            ),
            _ => (
                path(size, draws),
                draws.pick(&[OneSlide, TwoSlides, TwoSlides, TwoSlides, Tiles, Tiles, Tiles]),
            ),
        };
        let slips = draws.pick(&[0.0, 0.0, 0.0, 0.005, 0.02, 0.1]) * share(draws);
        Self { taste, sight, slips, is_flexible: draws.below(5) == 0, guards_the_row: draws.below(4) == 0 }
    }

    /// The board as they think of it.
    pub fn seen<F: FastBoard>(&self, board: F) -> F {
        if self.is_flexible { Facing::of(board).turn(board) } else { board }
    }

    fn at_once<F: FastBoard>(&self, slid: F) -> f32 {
        match &self.taste {
            Taste::Path(weights, gap) => {
                let tiles =
                    weights.iter().zip(slid.ranks()).map(|(weight, rank)| weight * (1 << rank & !1) as f32);
                tiles.sum::<f32>() + gap * slid.gaps().len() as f32
            }
            Taste::Ideas(weights) => weigh(method::merits(slid), *weights, weights.len()),
            Taste::Rung(rung) => method::worth(slid, *rung),
            Taste::Rote => 0.0,
        }
    }

    fn worth<F: FastBoard>(&self, slid: F, draws: &mut Draws) -> f32 {
        let next = |board: F| legal_slides(board).map(|(_, next)| self.at_once(next)).fold(STUCK, f32::max);
        match self.sight {
            Sight::OneSlide => self.at_once(slid),
            Sight::TwoSlides => next(slid).max(self.at_once(slid)) + 0.1 * self.at_once(slid),
            Sight::Tiles => {
                let step = slid.gaps().len().div_ceil(3);
                let cells = Vec::from_iter(slid.gaps().skip(draws.below(step)).step_by(step));
                cells.iter().map(|&cell| next(slid.with(cell, 1))).sum::<f32>() / cells.len() as f32
            }
        }
    }

    /// Their slide, unless there is none.
    pub fn choose<F: FastBoard>(&self, board: F, draws: &mut Draws) -> Option<usize> {
        let (has_slipped, facing) = (share(draws) < self.slips, self.is_flexible.then(|| Facing::of(board)));
        let worth = |(mv, after): (Direction, F)| {
            let worth = match &self.taste {
                _ if has_slipped => 0.0,
                Taste::Rote => [3.0, 0.0, 2.0, 1.0][mv as usize],
                _ if self.guards_the_row && !self.is_flexible && mv == Direction::Down => 2.0 * STUCK,
                _ => self.worth(facing.map_or(after, |facing| facing.turn(after)), draws),
            };
            (mv as usize, worth)
        };
        best(Vec::from_iter(legal_slides(board).map(worth)), draws)
    }
}
