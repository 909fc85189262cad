//! The ladder of Chute.

use super::grid::{Grid, height, rank_at};
use crate::method;

/// The ideas, in the order that they are learnt.
pub const IDEAS: &[&str] = &["chains", "buried", "height", "order", "next-block"];
/// How much each of the first four counts. The last is to judge the well once the next block has landed too.
const WEIGHTS: [f32; 4] = [1.0, 1.0, 2.0, 0.2];
/// The worth of a well that has no room for the next block.
const FULL: f32 = -1000.0;

/// How well a well keeps each of the first four ideas.
pub fn merits(grid: &Grid) -> [f32; 4] {
    let (mut blocks, mut crowding, mut buried, mut disorder) = (0, 0.0, 0, 0);
    for column in 0..grid.columns() {
        let word = grid.word(column);
        blocks += height(word);
        crowding += 1.0 / (grid.rows() + 1 - height(word)) as f32;
        for row in 1..height(word) {
            let (below, rank) = (rank_at(word, row - 1), rank_at(word, row));
            buried += u32::from(rank > below);
            disorder += u32::from(rank.abs_diff(below) - 1);
        }
    }
    [-(blocks as f32), -(buried as f32), -crowding, -(disorder as f32)]
}

/// The well after a block of this rank is dropped in each open column.
pub fn drops(grid: &Grid, rank: u8) -> impl Iterator<Item = (usize, Grid)> + Clone {
    (0..grid.columns())
        .filter(|&column| grid.is_open(column))
        .map(move |column| (column, grid.dropped(column, rank)))
}

/// What a rung makes of the well after a drop, when a block of the rank `next` is to follow.
pub fn worth(grid: &Grid, next: u8, rung: usize) -> f32 {
    let at_once = |grid: &Grid| method::weigh(merits(grid), WEIGHTS, rung);
    if rung < IDEAS.len() {
        at_once(grid)
    } else {
        drops(grid, next).map(|(_, later)| at_once(&later)).fold(FULL, f32::max)
    }
}
