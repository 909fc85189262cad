//! Why a slide is best.

use tinygames_core::{
    Tile,
    twenty48::{Board, Cell, Direction, Event, View},
};

use super::{Twenty48Coach, search::FOUR};
use crate::{Advice, Coach, Ranked, Scale};

const SCALE: Scale = Twenty48Coach::SCALE;
/// Below this, where the largest tile stands is not worth a word.
const NOTABLE: u64 = 32;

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
    /// It is worth this much less.
    Ahead(Direction, f64),
}

fn cornered(board: &Board, tile: Tile) -> bool {
    let last = board.size() - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    corners.into_iter().any(|(row, column)| board.get(Cell { row, column }) == Some(tile))
}

/// The chance that the tile after a slide ends the game.
fn sudden_end(board: &Board, direction: Direction) -> f32 {
    let Some((after, _)) = board.slide(direction) else { return 0.0 };
    let [gap] = after.empty_cells()[..] else { return 0.0 };
    let ends = |&(tile, _): &(Tile, f32)| {
        let mut full = after;
        full.set(gap, Some(tile));
        Direction::ALL.iter().all(|&direction| full.slide(direction).is_none())
    };
    [(Tile::TWO, 1.0 - FOUR), (Tile::FOUR, FOUR)].into_iter().filter(ends).map(|(_, chance)| chance).sum()
}

fn margin(board: &Board, best: &Ranked<Direction>, second: &Ranked<Direction>) -> Margin {
    let (loss, end) = (SCALE.loss(best.value, second.value), sudden_end(board, second.mv));
    if end > sudden_end(board, best.mv) {
        Margin::Riskier(second.mv, end.into())
    } else if loss == 0.0 {
        Margin::Level(second.mv)
    } else {
        Margin::Ahead(second.mv, loss)
    }
}

impl Reason {
    pub(super) fn of(view: &View, advice: &Advice<Direction>) -> Option<Self> {
        let (board, best) = (&view.board, advice.moves.first()?);
        let mut made = Vec::new();
        let mut note = |event| {
            if let Event::Joined { value, .. } = event {
                made.push(value);
            }
        };
        let after = board.slide_telling(best.mv, &mut note).map_or(*board, |(after, _)| after);
        let corner = match after.largest().filter(|&tile| tile.value() >= NOTABLE && cornered(&after, tile)) {
            Some(tile) if made == [tile] => Some((Corner::Made, tile)),
            Some(tile) if cornered(board, tile) => Some((Corner::Kept, tile)),
            Some(tile) => Some((Corner::Reached, tile)),
            None => None,
        };
        let margin = advice.moves.get(1).map_or(Margin::OnlyMove, |second| margin(board, best, second));
        Some(Self { best: best.mv, made, free: after.empty_cells().len(), corner, margin })
    }
}

/// A poor move, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Direction,
    pub best: Direction,
}
