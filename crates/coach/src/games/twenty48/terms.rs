//! What the goals of the course can ask of a slide.

use tinygames_core::{
    Tile, Twenty48,
    twenty48::{Board, Cell, Event},
};

use crate::goal::{Played, Term};

/// Each side of a board, read from each of its ends.
fn sides(board: &Board) -> impl Iterator<Item = impl Iterator<Item = u64>> {
    let last = board.size() - 1;
    (0..8).map(move |way| {
        (0..=last).map(move |step| {
            let (line, place) =
                (if way & 1 == 0 { 0 } else { last }, if way & 2 == 0 { step } else { last - step });
            let (row, column) = if way & 4 == 0 { (line, place) } else { (place, line) };
            board.get(Cell { row, column }).map_or(0, Tile::value)
        })
    })
}

fn corners(board: &Board) -> impl Iterator<Item = u64> {
    sides(board).filter_map(|mut side| side.next())
}

pub fn holds(term: &Term, Played { start, before, events, after, .. }: &Played<Twenty48>) -> bool {
    let number = term.number;
    // A goal speaks of "your 64" only where that is the largest tile.
    let is_largest = || start.board.largest().is_some_and(|tile| tile.value() == number);
    match term.name.as_str() {
        "tile" => {
            events.iter().any(|event| matches!(event, Event::Joined { value, .. } if value.value() == number))
        }
        "free" => after.board.empty_cells().len() as u64 >= number,
        "still" => {
            is_largest()
                && corners(&before.board)
                    .zip(corners(&after.board))
                    .any(|(was, is)| was == number && is >= was)
        }
        "side" => sides(&after.board).any(|side| side.zip(0..).all(|(tile, step)| tile == number >> step)),
        _ => false,
    }
}
