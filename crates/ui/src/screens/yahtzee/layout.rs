//! Where the card, the dice and the Roll button stand.

use tinygames_core::yahtzee::{Category, Rules, View};

use crate::Rect;

/// The row of the bonus, in the left half of the card.
const BONUS_ROW: usize = 6;
/// The height that a finger needs.
const TARGET: f32 = 44.0;

pub(super) struct Layout {
    pub card: Rect,
    /// The well that holds the dice and, where the two share a row or a column, the button.
    pub tray: Rect,
    /// The dice's targets, each with room around its die for tags.
    pub dice: [Rect; 5],
    pub roll: Rect,
    /// Room for the turn's number, where the tray is beside the card.
    pub heading: Option<Rect>,
}

impl Layout {
    /// A game that is over needs no button, and gives its room to the card.
    pub fn new(stage: Rect, view: &View) -> Self {
        let gap = (stage.shorter() * 0.026 - 3.0).clamp(4.0, 28.0);
        let room = stage.inset(gap * if stage.shorter() > 360.0 { 1.3 } else { 1.0 });
        if room.w >= 500.0 && room.w > 1.15 * room.h {
            Self::beside(room, gap)
        } else {
            Self::under(room, gap, view)
        }
    }

    /// The tray stands to the right of the card, with the dice set out like the pips of a five.
    fn beside(room: Rect, gap: f32) -> Self {
        let room = room.centred(room.w.min(room.h * 1.7), room.h);
        let (card, rest) = room.split_left(room.w * 0.65);
        let tray = rest.split_left(gap).1;
        let inside = tray.inset(tray.w * 0.05);
        let button = (inside.w * 0.24).max(52.0);
        let (above, roll) = inside.split_top(inside.h - button);
        let (heading, felt) = above.split_top(button * 0.5);
        let side = (felt.w / 2.0).min(felt.h / 3.12);
        let middle = felt.centred(side, side).moved(0.0, -side * 0.05);
        let spread = ((felt.w - side) / 2.0).min(side * 0.56);
        let dice = [(-1.0, -1.0), (1.0, -1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, 1.0)]
            .map(|(across, down)| middle.moved(across * spread, down * side));
        Self { card, tray, dice, roll, heading: Some(heading) }
    }

    /// The tray lies under the card. The button is under the tray, unless that would cramp the boxes.
    fn under(room: Rect, gap: f32, view: &View) -> Self {
        let room = room.centred(room.w.min(room.h * 1.45), room.h.min(room.w * 1.75));
        let button = (room.h * 0.092).clamp(TARGET, 84.0);
        let tall = (room.w * 0.28).min(room.h * 0.165);
        let stacked =
            !view.over && room.h - tall - button - 2.0 * gap >= TARGET * rows(view.options.rules()) as f32;
        let low = (room.h * 0.175).clamp(36.0, room.w.max(200.0) * 0.22);
        let (card, rest) = room.split_top(room.h - gap - if stacked { tall + gap + button } else { low });
        let rest = rest.split_top(gap).1;
        let (tray, roll) = if stacked {
            let (tray, rest) = rest.split_top(tall);
            (tray, rest.split_top(gap).1)
        } else {
            let (tray, rest) = rest.split_left(rest.w * 0.77);
            (tray, rest.split_left(gap).1)
        };
        let row = tray.centred((tray.w * 0.97).min(tray.h * 5.2), tray.h);
        Self { card, tray, dice: std::array::from_fn(|place| row.column(place, 5, 0.0)), roll, heading: None }
    }
}

/// The card's left half (0), or its right half (1), which is wider for its longer names.
pub(super) fn half(card: Rect, column: usize) -> Rect {
    let gap = card.w * 0.018;
    let (upper, rest) = card.split_left((card.w - gap) * if card.w < 460.0 { 0.44 } else { 0.48 });
    if column == 0 { upper } else { rest.split_left(gap).1 }
}

/// The rows in each half, which hold the boxes and the bonus.
pub(super) fn rows(rules: Rules) -> usize {
    rules.boxes().len().div_ceil(2)
}

/// A box's column and row.
pub(super) fn place(rules: Rules, category: Category) -> (usize, usize) {
    let index = rules.boxes().iter().position(|&other| other == category).unwrap_or(0);
    let index = index + usize::from(index >= BONUS_ROW);
    (index / rows(rules), index % rows(rules))
}

/// A box's line on the card.
pub(super) fn line(card: Rect, rules: Rules, category: Category) -> Rect {
    let (column, row) = place(rules, category);
    half(card, column).row(row, rows(rules), 0.0)
}

/// The bonus's line.
pub(super) fn bonus_line(card: Rect, rules: Rules) -> Rect {
    half(card, 0).row(BONUS_ROW, rows(rules), 0.0)
}
