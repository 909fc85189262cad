//! 2048 away from its board: the hub's picture and a shared result.

use tinygames_core::{
    Tile,
    twenty48::{Cell, Direction, View},
};

use super::state::TILES;
use crate::{
    thumbnail::{Thumbnail, cell, heat_of},
    widgets::tile,
};

pub(super) fn thumbnail(view: &View) -> Thumbnail<Direction> {
    let mut thumbnail = Thumbnail::default();
    for at in view.board.cells() {
        let rect = cell([at.column, at.row].map(usize::from), [view.board.size().into(); 2]);
        match view.board.get(at) {
            Some(value) => TILES.draw(&mut thumbnail.pieces, rect, value),
            None => thumbnail.holes.push((rect, tile::radius(rect))),
        }
    }
    thumbnail
}

pub(super) fn emoji(view: &View) -> Vec<String> {
    let (size, largest) = (view.board.size(), view.board.largest().map_or(0, Tile::rank));
    let square = |row, column| heat_of(view.board.get(Cell { row, column }).map(Tile::rank), largest);
    (0..size).map(|row| (0..size).map(|column| square(row, column)).collect()).collect()
}
