//! What the Yahtzee screen says: prompts, announcements, and the card for a screen reader.

use tinygames_core::yahtzee::{Category, Event, Hold, Rules, View, five_alike};
use tinygames_text::{Message, rules, wording, yahtzee as text};

use super::state::YahtzeeScreen;
use crate::scene::AccessibleBoard;

/// The name of a box.
pub(super) fn name(view: &View, category: Category) -> Message {
    wording::yahtzee::category(view.options.rules(), category)
}

/// The number of the turn, from 1.
pub(super) fn turn(view: &View) -> usize {
    view.score_card().filled() + 1
}

/// The face of the die in a place, or 0 before the roll.
pub(super) fn face(view: &View, place: usize) -> u8 {
    view.dice.get(place).map_or(0, |die| die.pips())
}

/// A box's state, with the points that it holds or that the dice would write there.
pub(super) fn contents(category: Category, view: &View) -> (&'static str, Message) {
    match (view.card[category], view.previews[category]) {
        (Some(written), _) => ("filled", rules::points(written)),
        (_, Some(offered)) => ("offered", rules::points(offered)),
        _ => ("open", Message::default()),
    }
}

/// Where a joker has to go, if the dice are one.
fn joker(view: &View) -> Option<Message> {
    let (dice, card) = (view.rolled()?, view.score_card());
    let own = Category::upper(dice[0]);
    card.is_joker(&dice).then(|| {
        if card.is_open(own) {
            text::prompt_joker_upper(name(view, own))
        } else if card.is_open_below() {
            text::prompt_joker_lower(name(view, own))
        } else {
            text::prompt_joker_zero()
        }
    })
}

pub(super) fn prompt(screen: &YahtzeeScreen, view: &View) -> Message {
    if let Some(category) = screen.selected() {
        return text::prompt_confirm(
            screen.tapped,
            view.previews[category].unwrap_or(0),
            name(view, category),
        );
    }
    if let Some(joker) = joker(view) {
        return joker;
    }
    let yahtzee = view.rolled().is_some_and(|dice| five_alike(&dice).is_some());
    let first_turn = turn(view) == 1;
    match view.rolls_left {
        _ if view.over => text::prompt_over(),
        3 if first_turn => text::prompt_start(),
        3 => text::prompt_turn(turn(view), view.options.rules().boxes().len()),
        _ if yahtzee && view.card[Category::Yahtzee].is_none() => {
            text::prompt_five_alike(name(view, Category::Yahtzee))
        }
        0 => text::prompt_no_roll(),
        _ if screen.held == Hold::ALL => text::prompt_all_held(),
        _ if first_turn => text::prompt_first_hold(),
        _ => text::prompt_hold(),
    }
}

/// The points of each bonus that a move earned.
pub(super) fn bonuses(events: &[Event]) -> Vec<u32> {
    let points = |event: &Event| match *event {
        Event::UpperBonus { points } | Event::YahtzeeBonus { points } => Some(points),
        _ => None,
    };
    events.iter().filter_map(points).collect()
}

/// One sentence on a move, and another if it made a joker.
pub(super) fn announcement(events: &[Event], after: &View) -> Message {
    let said = match events.first() {
        Some(&Event::Scored { category, points }) => {
            let bonuses = bonuses(events);
            let bonus = |place| bonuses.get(place).copied().unwrap_or(0);
            text::scored(
                points,
                name(after, category),
                bonuses.len(),
                bonus(0),
                bonus(1),
                after.over,
                after.score,
            )
        }
        _ => {
            text::rolled(after.dice.iter().map(|die| Message::number(die.pips())).collect(), after.rolls_left)
        }
    };
    said.then(joker(after).unwrap_or_default())
}

pub(super) fn score_sheet(view: &View) -> Vec<(Message, Option<u32>)> {
    let mut rows: Vec<_> = view
        .options
        .rules()
        .boxes()
        .iter()
        .map(|&category| (name(view, category), view.card[category].map(u32::from)))
        .collect();
    let is_settled = view.upper_bonus > 0 || view.score_card().upper_within_reach() == 0;
    rows.insert(6, (text::upper_bonus(), is_settled.then_some(view.upper_bonus)));
    if view.options.rules() == Rules::Official {
        rows.push((text::yahtzee_bonus(), Some(view.yahtzee_bonus).filter(|&bonus| bonus > 0)));
    }
    rows.push((text::total(), Some(view.score)));
    rows
}

pub(super) fn accessible_board(held: Hold, view: &View) -> AccessibleBoard {
    let mut rows = Vec::new();
    let mut row = |name, value| rows.push(vec![name, value]);
    if !view.over {
        for place in 0..5 {
            row(text::die_heading(place + 1), text::die_state(face(view, place), held.0[place]));
        }
        row(text::turn(turn(view), view.options.rules().boxes().len()), text::rolls_left(view.rolls_left));
    }
    for &category in view.options.rules().boxes() {
        let (state, points) = contents(category, view);
        row(name(view, category), text::box_state(state, points));
        if category == Category::Sixes {
            row(
                text::upper_bonus(),
                text::upper_bonus_state(rules::points(view.upper_bonus), view.score_card().upper()),
            );
        }
    }
    if view.yahtzee_bonus > 0 {
        row(text::yahtzee_bonus(), rules::points(view.yahtzee_bonus));
    }
    row(text::total(), rules::points(view.score));
    AccessibleBoard {
        caption: text::caption(),
        headings: vec![text::item_heading(), text::value_heading()],
        rows,
    }
}
