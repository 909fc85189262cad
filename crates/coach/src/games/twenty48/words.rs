//! The coach's reasons and accounts.

use tinygames_core::{
    Tile, counted,
    twenty48::{Board, Cell, Direction, Event, View},
};

use super::{Twenty48Coach, search::FOUR};
use crate::{Advice, Coach, Scale, review::Totals};

const SCALE: Scale = Twenty48Coach::SCALE;
/// Below this, where the largest tile stands is not worth a word.
const NOTABLE: u64 = 32;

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

/// What a slide does, as the rules play it.
fn effect(board: &Board, direction: Direction) -> String {
    let mut made = Vec::new();
    let mut note = |event| {
        if let Event::Joined { value, .. } = event {
            made.push(value);
        }
    };
    let after = board.slide_telling(direction, &mut note).map_or(*board, |(after, _)| after);
    let joins = match made[..] {
        [] => format!("leaves {}", counted(after.empty_cells().len() as u64, "cell free", "cells free")),
        [tile] => format!("makes {tile}"),
        _ => format!("joins {} pairs", made.len()),
    };
    match after.largest().filter(|&tile| tile.value() >= NOTABLE && cornered(&after, tile)) {
        Some(tile) if made == [tile] => format!("{joins} in the corner"),
        Some(tile) if cornered(board, tile) => format!("{joins} and keeps the {tile} in its corner"),
        Some(tile) => format!("{joins} and puts the {tile} in a corner"),
        None => joins,
    }
}

/// Why the first move is best.
pub fn reason(view: &View, advice: &Advice<Direction>) -> String {
    let Some(best) = advice.moves.first() else { return String::new() };
    let margin = match advice.moves.get(1) {
        None => "nothing else can slide".to_owned(),
        Some(second) => {
            let (loss, end) = (SCALE.loss(best.value, second.value), sudden_end(&view.board, second.mv));
            if end > sudden_end(&view.board, best.mv) {
                format!("{} has a {:.0}% chance of ending the game at once", second.mv, 100.0 * end)
            } else if loss == 0.0 {
                format!("{} is about as good", second.mv)
            } else {
                format!("about {} better than {}", SCALE.amount(loss), second.mv)
            }
        }
    };
    format!("{}: {}; {margin}.", Twenty48Coach::label(view, best.mv), effect(&view.board, best.mv))
}

/// A game's luck and skill.
pub fn account(totals: &Totals) -> String {
    let luck = if totals.luck.round() < 0.0 { "cost" } else { "gave" };
    format!(
        "Safety runs from 100, out of danger, to 0, a lost game. By the coach's estimate, over the whole game \
         the new tiles {luck} you {:.0} and your choices cost {:.0}.",
        totals.luck.abs(),
        totals.mistakes,
    )
}
