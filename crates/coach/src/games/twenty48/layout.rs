//! What a player can see on a board, found by the rules alone. Reasons and faults are made of these.

use tinygames_core::{
    Tile,
    twenty48::{Board, Cell, Direction, Event, FOUR_ONE_IN},
};

/// Below this, a reason does not mention where the largest tile is.
pub const NOTABLE: u64 = 32;

/// Where a tile stands, the best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Corner,
    Edge,
    Middle,
}

/// The board after a slide, and the tile that each of its joins makes. A refused slide changes nothing.
pub fn slid(board: &Board, direction: Direction) -> (Board, Vec<Tile>) {
    let mut made = Vec::new();
    let mut note = |event| {
        if let Event::Joined { value, .. } = event {
            made.push(value);
        }
    };
    (board.slide_with_events(direction, &mut note).map_or(*board, |(after, _)| after), made)
}

/// The boards that the rules allow one slide on.
pub fn successors(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|direction| Some(board.slide(direction)?.0))
}

/// Each board that a new tile can make of one that has slid, with its chance.
pub fn dealt(board: &Board) -> impl Iterator<Item = (Board, f64)> {
    let (gaps, four) = (board.empty_cells(), 1.0 / FOUR_ONE_IN as f64);
    let share = 1.0 / gaps.len() as f64;
    gaps.into_iter().flat_map(move |gap| {
        [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)].map(|(tile, chance)| {
            let mut dealt = *board;
            dealt.set(gap, Some(tile));
            (dealt, share * chance)
        })
    })
}

/// The chance that the new tile leaves a board of which something is true.
pub fn chance_that(board: &Board, holds: impl Fn(&Board) -> bool) -> f64 {
    dealt(board).filter(|(dealt, _)| holds(dealt)).fold(0.0, |sum, (_, chance)| sum + chance)
}

/// The chance that the tile after a slide ends the game.
pub fn sudden_end(board: &Board, direction: Direction) -> f64 {
    let full = board.slide(direction).filter(|(after, _)| after.empty_cells().len() == 1);
    full.map_or(0.0, |(after, _)| chance_that(&after, |dealt| successors(dealt).next().is_none()))
}

/// The largest tile, if it is large enough to mention.
pub fn notable(board: &Board) -> Option<Tile> {
    board.largest().filter(|tile| tile.value() >= NOTABLE)
}

/// The best place that a tile this large or larger has.
pub fn place(board: &Board, tile: Tile) -> Place {
    let inner = |line: u8| usize::from(line != 0 && line != board.size() - 1);
    let cells = board.cells().filter(|&cell| board.get(cell) >= Some(tile));
    let places =
        cells.map(|cell| [Place::Corner, Place::Edge, Place::Middle][inner(cell.row) + inner(cell.column)]);
    places.min().unwrap_or(Place::Middle)
}

/// Each tile, with what is in the cells beside it.
pub fn neighbourhoods(board: &Board) -> impl Iterator<Item = (Tile, Vec<Option<Tile>>)> {
    board.cells().filter_map(|cell| {
        let beside = |&other: &Cell| are_neighbours(cell, other);
        Some((board.get(cell)?, board.cells().filter(beside).map(|other| board.get(other)).collect()))
    })
}

/// The tiles that some slide would make.
pub fn within_reach(board: &Board) -> Vec<Tile> {
    [Direction::Left, Direction::Up].into_iter().flat_map(|direction| slid(board, direction).1).collect()
}

/// The slides that the rules allow.
pub fn legal(board: &Board) -> impl Iterator<Item = Direction> + Clone {
    Direction::ALL.into_iter().filter(|&direction| board.slide(direction).is_some())
}

/// Whether a slide leaves the largest tile in a corner that it was in.
pub fn keeps_corner(board: &Board, direction: Direction) -> bool {
    let (last, after) = (board.size() - 1, slid(board, direction).0);
    let mut corners =
        [(0, 0), (0, last), (last, 0), (last, last)].into_iter().map(|(row, column)| Cell { row, column });
    corners.any(|cell| board.get(cell) == board.largest() && after.get(cell) >= board.largest())
}

/// The cells whose tiles a slide takes to any of these.
pub fn sources(board: &Board, direction: Direction, ends: &[Cell]) -> Vec<Cell> {
    let mut ways = Vec::new();
    board.slide_with_events(direction, &mut |event| {
        if let Event::Slid { from, to, .. } = event {
            ways.push((from, to));
        }
    });
    let end = |cell: Cell| ways.iter().find(|(from, _)| *from == cell).map_or(cell, |(_, to)| *to);
    board.cells().filter(|&cell| board.get(cell).is_some() && ends.contains(&end(cell))).collect()
}

/// Whether two cells share a side.
pub fn are_neighbours(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}
