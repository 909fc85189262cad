//! Chute away from its board: the hub's picture, a shared result and the list of moves.

use tinygames_core::chute::{Event, View};
use tinygames_text::{Message, chute as text};

use super::{fall::TILES, state::Action};
use crate::{
    thumbnail::{Thumbnail, cell, heat_of},
    widgets::tile,
};

/// The rows that hold a block, with one more if there is room.
fn rows_in_use(view: &View) -> usize {
    (view.well.iter().map(Vec::len).max().unwrap_or(0) + 1).min(view.options.rows())
}

pub(super) fn thumbnail(view: &View) -> Thumbnail<Action> {
    let (mut thumbnail, columns) = (Thumbnail::default(), view.well.len());
    let rows = rows_in_use(view).max(columns).min(view.options.rows());
    for (column, stack) in view.well.iter().enumerate() {
        for row in 0..rows {
            let rect = cell([column, rows - 1 - row], [columns, rows]);
            match stack.get(row) {
                Some(&block) => TILES.draw(&mut thumbnail.pieces, rect, block),
                None => thumbnail.holes.push((rect, tile::radius(rect))),
            }
        }
    }
    thumbnail
}

pub(super) fn emoji(view: &View) -> Vec<String> {
    let largest = view.well.iter().flatten().max().map_or(0, |block| block.rank());
    let line = |row: usize| {
        view.well.iter().map(|stack| heat_of(stack.get(row).map(|block| block.rank()), largest)).collect()
    };
    (0..rows_in_use(view)).rev().map(line).collect()
}

pub(super) fn logged(events: &[Event]) -> Message {
    let joins = events.iter().filter(|event| matches!(event, Event::Joined { .. })).count();
    match events.first() {
        Some(&Event::Landed { at, value }) => text::logged(value, at.column + 1, joins),
        _ => text::verdict(),
    }
}
