//! The tips that a newcomer to Chute gets in the first few moves.

use tinygames_core::chute::View;
use tinygames_text::{chute as text, rules};

use super::{layout::Layout, state::ChuteScreen};
use crate::{Rect, Tip};

pub(super) fn tip(screen: &ChuteScreen, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
    let layout = Layout::new(stage, view);
    let twin = view.well.iter().position(|stack| stack.last() == Some(&view.hand));
    let (said, about) = match (view.drops, twin) {
        (0, _) => (text::tip_drop(by_touch, view.well.len()), Some(layout.hand(screen.aim))),
        (1..4, Some(column)) => {
            (text::tip_twin(view.hand), Some(layout.cell(column, (view.well[column].len() - 1) as f32)))
        }
        (1..4, None) => (text::tip_join(), None),
        (4, _) => (text::tip_low(), None),
        (5, _) => (rules::tip_coach(by_touch), None),
        _ => return None,
    };
    // The empty top of the well, as wide as the stage allows.
    let (well, highest) = (layout.well(), view.well.iter().map(Vec::len).max()?);
    let free = Rect { h: layout.cell(0, highest as f32).bottom() - well.y, ..well };
    let width = 2.0 * (free.centre().x - stage.x).min(stage.right() - free.centre().x) - 8.0;
    let room = free.centred(width.min(free.w.max(200.0) - 8.0), free.h);
    (highest + 2 <= view.options.rows()).then_some(Tip { said, room: Some(room), about })
}
