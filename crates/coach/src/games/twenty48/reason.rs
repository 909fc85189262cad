//! Why a slide is best: what it does that another does not.

use tinygames_core::{
    Tile,
    twenty48::{Board, Cell, Direction},
};

use super::{
    Fault, Flaw,
    layout::{are_neighbours, slid, sources},
};
use crate::Advice;

/// The best slide, beside another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// There is no other.
    OnlyMove(Direction),
    /// The other is the best of those that have a flaw to be seen, or else the next best.
    Unlike(Fault),
}

impl Reason {
    pub(super) fn of(board: &Board, advice: &Advice<Direction>) -> Option<Self> {
        let best = advice.moves.first()?.mv;
        let fault = |played| Fault { played, best, flaw: Flaw::of(board, played, best) };
        let faults = advice.moves[1..].iter().map(|other| fault(other.mv));
        Some(faults.min_by_key(|fault| fault.flaw == Flaw::Later).map_or(Self::OnlyMove(best), Self::Unlike))
    }

    /// The cells of the tiles that it speaks of.
    pub(super) fn cells(&self, board: &Board) -> Vec<Cell> {
        let Self::Unlike(Fault { played, best, flaw }) = *self else { return Vec::new() };
        let after = slid(board, best).0;
        let holding = |tile: Tile| after.cells().filter(move |&cell| after.get(cell) == Some(tile));
        let half = |tile: Tile| Tile::from_rank(tile.rank() - 1).unwrap_or(tile);
        let first_two = |one: Tile, other: Tile, are_a_pair: &dyn Fn(Cell, Cell) -> bool| {
            let mut pairs = holding(one).flat_map(|a| holding(other).map(move |b| [a, b]));
            pairs.find(|&[a, b]| a != b && are_a_pair(a, b)).map(Vec::from).unwrap_or_default()
        };
        let are_lined_up = |a: Cell, b: Cell| {
            let is_between = |cell: &Cell| {
                (a.row..=b.row).contains(&cell.row) && (a.column..=b.column).contains(&cell.column)
            };
            (a.row == b.row || a.column == b.column)
                && after.cells().filter(is_between).filter_map(|cell| after.get(cell)).count() == 2
        };
        let is_joined = |&cell: &Cell| sources(board, best, &[cell]).len() > 1;
        let ends = match flaw {
            Flaw::OutOfCorner { tile, .. } | Flaw::OffTheEdge(tile) | Flaw::ForcedOut { tile, .. } => {
                holding(tile).collect()
            }
            Flaw::MissedJoin(tile) => holding(tile).filter(is_joined).take(1).collect(),
            Flaw::Crowded { .. } | Flaw::SuddenEnd { .. } => after.cells().filter(is_joined).collect(),
            Flaw::Disordered => after.largest().into_iter().flat_map(holding).collect(),
            Flaw::ShutIn(tile) => return sources(board, played, &shut_in(&slid(board, played).0, tile)),
            Flaw::MissedPair(tile) => first_two(half(tile), half(tile), &are_lined_up),
            Flaw::Parted(tile) => first_two(tile, half(tile), &are_neighbours),
            Flaw::Later => Vec::new(),
        };
        sources(board, best, &ends)
    }
}

/// The cells in which this tile has only larger ones beside it.
fn shut_in(board: &Board, tile: Tile) -> Vec<Cell> {
    let beside = |cell: Cell| board.cells().filter(move |&other| are_neighbours(cell, other));
    let is_shut = |&cell: &Cell| beside(cell).all(|other| board.get(other) > Some(tile));
    board.cells().filter(|&cell| board.get(cell) == Some(tile)).filter(is_shut).collect()
}
