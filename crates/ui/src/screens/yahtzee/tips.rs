//! The tips that a newcomer to Yahtzee gets in the first few moves.

use tinygames_core::yahtzee::{ROLLS, View};
use tinygames_text::{rules, yahtzee as text};

use super::{layout::Layout, state::YahtzeeScreen, words::turn};
use crate::{Rect, Tip};

pub(super) fn tip(screen: &YahtzeeScreen, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
    let layout = Layout::new(stage, view);
    let (said, about) = match (turn(view), view.rolls_left) {
        _ if screen.selected().is_some() => return None,
        (1, ROLLS) => (text::tip_roll(by_touch), Some(layout.roll)),
        (1, 0) => (text::tip_score(by_touch), None),
        (1, _) => (text::tip_hold(by_touch), Some(layout.tray)),
        (2, ROLLS) => (text::tip_boxes(view.options.rules().boxes().len()), None),
        (2, 2) => (rules::tip_coach(by_touch), None),
        _ => return None,
    };
    // Once the dice are on the table, all of the board is needed.
    Some(Tip { said, room: view.dice.is_empty().then(|| layout.tray.inset_xy(2.0, 0.0)), about })
}
