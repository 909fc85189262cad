//! The tips that a newcomer to Codebreak gets in the first few moves.

use tinygames_core::codebreak::View;
use tinygames_text::{codebreak as text, rules};

use super::{layout::Layout, state::CodebreakScreen};
use crate::{Rect, Tip};

/// The rows that a bubble takes.
const ROWS: usize = 3;

pub(super) fn tip(screen: &CodebreakScreen, view: &View, stage: Rect, by_touch: bool) -> Option<Tip> {
    let (layout, made, tries) =
        (Layout::new(stage, &view.options, true), view.guesses.len(), view.options.tries());
    let (panel, row) = (layout.panel.as_ref()?, |index| layout.row(index, made as f32));
    let (said, about) = match made {
        _ if view.cracked > 0 || screen.is_crossing || made + ROWS >= tries => return None,
        0 if screen.row.filled() < view.options.pegs() => {
            (text::tip_fill(by_touch, view.options.colours()), Some(panel.palette))
        }
        0 => (text::tip_check(by_touch), Some(panel.check)),
        1 => (text::tip_clue(), Some(layout.parts(row(0))[2])),
        2 => (text::tip_which(), None),
        3 => (rules::tip_coach(by_touch), None),
        _ => return None,
    };
    // A folded board's empty rows are at the end of its second column.
    let first = if layout.folded { tries - ROWS } else { made + 1 };
    let room = Rect { h: row(first + ROWS - 1).bottom() - row(first).y, ..row(first) };
    Some(Tip { said, room: Some(room), about })
}
