//! The tips that a newcomer to 2048 gets in the first few moves.

use tinygames_core::twenty48::{Cell, View};
use tinygames_text::{rules, twenty48 as text};

use super::draw::Layout;
use crate::{Rect, Tip};

/// The height of a bubble with one line.
const BUBBLE: f32 = 34.0;

pub(super) fn tip(view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
    let said = match view.moves {
        0 => text::tip_slide(by_touch),
        1..3 => text::tip_join(),
        3..5 => text::tip_room(),
        5 => rules::tip_coach(by_touch),
        _ => return None,
    };
    let layout = Layout::new(stage, view.board.size());
    let above = Rect { y: stage.y, h: layout.board.y - stage.y - 6.0, ..layout.board };
    let room = if above.h >= BUBBLE { above } else { widest_gap(view, &layout)? };
    Some(Tip { said, room: Some(room), about: None })
}

/// The longest run of two or more empty cells in a row.
fn widest_gap(view: &View, layout: &Layout) -> Option<Rect> {
    let run = |start: Cell| {
        let is_empty = |&column: &u8| view.board.get(Cell { column, ..start }).is_none();
        (start.column..view.board.size()).take_while(is_empty).count() as u8
    };
    let start = view.board.cells().max_by_key(|&cell| run(cell)).filter(|&cell| run(cell) >= 2)?;
    let [first, last] =
        [start, Cell { column: start.column + run(start) - 1, ..start }].map(|cell| layout.cell(cell));
    Some(Rect { w: last.right() - first.x, ..first })
}
