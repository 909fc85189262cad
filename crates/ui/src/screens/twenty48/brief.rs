//! 2048 in brief.

use tinygames_core::{
    Tile,
    twenty48::{Cell, Direction, View},
};

use super::TILES;
use crate::{
    brief::{Sketch, cell, heat_of},
    widgets::tile,
};

pub(super) fn sketch(view: &View) -> Sketch<Direction> {
    let mut sketch = Sketch::default();
    for at in view.board.cells() {
        let rect = cell([at.column, at.row].map(usize::from), [view.board.size().into(); 2]);
        match view.board.get(at) {
            Some(value) => TILES.draw(&mut sketch.pieces, rect, value),
            None => sketch.holes.push((rect, tile::radius(rect))),
        }
    }
    sketch
}

pub(super) fn emoji(view: &View) -> Vec<String> {
    let (size, largest) = (view.board.size(), view.board.largest().map_or(0, Tile::rank));
    let square = |row, column| heat_of(view.board.get(Cell { row, column }).map(Tile::rank), largest);
    (0..size).map(|row| (0..size).map(|column| square(row, column)).collect()).collect()
}
