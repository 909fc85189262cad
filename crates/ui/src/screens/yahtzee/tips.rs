//! The tips that a newcomer to Yahtzee gets in the first few moves.

use tinygames_core::yahtzee::{ROLLS, View};
use tinygames_text::{rules, yahtzee as text};

use super::{
    layout::{Layout, ROWS, half},
    state::YahtzeeScreen,
    words::turn,
};
use crate::{Rect, Tip};

pub(super) fn tip(screen: &YahtzeeScreen, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
    let layout = Layout::new(stage, view.over);
    let (said, about) = match (turn(view), view.rolls_left) {
        _ if screen.selected().is_some() => return None,
        (1, ROLLS) => (text::tip_roll(by_touch), Some(layout.roll)),
        (1, 0) => (text::tip_score(by_touch), None),
        (1, _) => (text::tip_hold(by_touch), Some(layout.tray)),
        (2, ROLLS) => (text::tip_boxes(), None),
        (2, 2) => (rules::tip_coach(by_touch), None),
        _ => return None,
    };
    // Before a roll the tray is empty. After it, only the bonus's line is not needed.
    let room = if view.dice.is_empty() { layout.tray } else { half(layout.card, 0).row(ROWS - 1, ROWS, 0.0) };
    Some(Tip { said, room: room.inset_xy(2.0, 0.0), about })
}
