//! Yahtzee away from its board: the hub's picture, a shared result and the list of moves.

use tinygames_core::yahtzee::{Category, Event, Rules, View};
use tinygames_text::{Message, wording::yahtzee::category, yahtzee as text};

use super::{die, state::Action};
use crate::thumbnail::{SQUARE, Thumbnail, cell};

/// The dice, set out like a five's pips, over a dot for each box.
pub(super) fn thumbnail(view: &View) -> Thumbnail<Action> {
    let mut thumbnail = Thumbnail::default();
    for (place, (across, down)) in
        [(0.0, 0.3), (1.0, 0.3), (2.0, 0.3), (0.5, 1.3), (1.5, 1.3)].into_iter().enumerate()
    {
        let step = SQUARE.w / 3.0;
        let rect = cell([0, 0], [3, 3]).moved(across * step, down * step).inset(4.0);
        match view.dice.get(place) {
            Some(&face) => die::draw(&mut thumbnail.pieces, rect, face, None),
            None => thumbnail.holes.push((rect, die::radius(rect))),
        }
    }
    let boxes = view.options.rules().boxes().len();
    for place in 0..boxes {
        let dot = cell([place, boxes - 2], [boxes; 2]).inset(2.0);
        if place < view.score_card().filled() {
            thumbnail.dots.push(dot)
        } else {
            thumbnail.holes.push((dot, dot.w / 2.0))
        }
    }
    thumbnail
}

/// A line for each half of the card. An upper box is green if it kept pace with the bonus.
pub(super) fn emoji(view: &View) -> Vec<String> {
    let square = |category: &Category| match (view.card[*category], category.face()) {
        (None, _) => '⬜',
        (Some(0), _) => '⬛',
        (Some(points), Some(face)) if points < 3 * face.pips() => '🟨',
        (Some(_), _) if *category == Category::Yahtzee => '🎲',
        (Some(_), _) => '🟩',
    };
    let (upper, lower) = view.options.rules().boxes().split_at(6);
    let bonus = (view.upper_bonus > 0).then_some('⭐');
    vec![upper.iter().map(square).chain(bonus).collect(), lower.iter().map(square).collect()]
}

pub(super) fn logged(rules: Rules, events: &[Event]) -> Message {
    match events.first() {
        Some(Event::Rolled { dice, .. }) => {
            text::logged_roll(dice.iter().map(|die| Message::number(die.pips())).collect())
        }
        Some(&Event::Scored { category: filled, .. }) => category(rules, filled),
        _ => Message::default(),
    }
}
