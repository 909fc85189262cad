//! Why a slide is best.

use tinygames_core::{
    Tile,
    twenty48::{Board, Direction},
};

use super::layout::{Place, notable, place, slid};
use crate::games::casual::{Chances, Ratings};

/// What the best slide does, as the rules play it, and how it compares with the next best.
#[derive(Debug, Clone, PartialEq)]
pub struct Reason {
    /// The slide.
    pub best: Direction,
    /// The tile that each of its joins makes.
    pub made: Vec<Tile>,
    /// The cells that it leaves empty.
    pub free: usize,
    /// The largest tile, if it is notable and ends in a corner.
    pub corner: Option<(Corner, Tile)>,
    /// The comparison.
    pub margin: Margin,
}

/// How the largest tile comes to be in a corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Corner {
    /// The slide's only join makes it there.
    Made,
    /// It was in one already.
    Kept,
    /// The slide takes it there.
    Reached,
}

/// The next best slide, beside the best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Margin {
    /// There is none.
    OnlyMove,
    /// It has this chance, from 0 to 1, of ending the game at once, which is more than the best has.
    Riskier(Direction, f64),
    /// It is as good.
    Level(Direction),
    /// It has a lower chance of lasting.
    Ahead(Direction, Chances),
}

impl Reason {
    pub(super) fn of(board: &Board, ratings: &Ratings<Direction>) -> Option<Self> {
        let best = ratings.moves.first()?;
        let (after, made) = slid(board, best.ranked.mv);
        let corner = match notable(&after).filter(|&tile| place(&after, tile) == Place::Corner) {
            Some(tile) if made == [tile] => Some((Corner::Made, tile)),
            Some(tile) if place(board, tile) == Place::Corner => Some((Corner::Kept, tile)),
            Some(tile) => Some((Corner::Reached, tile)),
            None => None,
        };
        let margin = ratings.moves.get(1).map_or(Margin::OnlyMove, |second| {
            let (other, chances) = (second.ranked.mv, ratings.compare(best, second));
            if second.sudden_end > best.sudden_end {
                Margin::Riskier(other, second.sudden_end)
            } else if chances.best <= chances.other {
                Margin::Level(other)
            } else {
                Margin::Ahead(other, chances)
            }
        });
        Some(Self { best: best.ranked.mv, made, free: after.empty_cells().len(), corner, margin })
    }
}
