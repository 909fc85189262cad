//! What the Yahtzee screen says: rules, prompts, announcements, and the card for a screen reader.

use tinygames_core::{
    counted,
    yahtzee::{Category, Die, Event, Hold, View, five_alike},
};

use super::YahtzeeScreen;
use crate::scene::Table;

pub(super) const RULES: &[&str] = &[
    "Each turn, roll five dice up to three times, holding any you like between rolls. Then fill one open box, even if it pays 0. The game ends when all 13 are full.",
    "Ones to Sixes pay the sum of that face. Reach 63 in them, which is three of each, for a bonus of 35.",
    "Three of a kind, Four of a kind and Chance pay the sum of all five dice. A full house (three and two) pays 25, a run of four 30, a run of five 40, and five alike, a Yahtzee, 50.",
    "House rules: five alike is also a full house.",
    "Official rules: once the Yahtzee box is filled, five alike is a joker, and earns 100 more if that box holds 50. It must go in its own upper box if that is open, else in any lower box at full value, else as a 0 above.",
];

pub(super) fn points(points: u32) -> String {
    counted(points.into(), "point", "points")
}

pub(super) fn rolls_left(view: &View) -> String {
    counted(view.rolls_left.into(), "roll left", "rolls left")
}

pub(super) fn turn(view: &View) -> String {
    format!("Turn {} of 13", view.score_card().filled() + 1)
}

/// What a box holds, or what the dice would write there.
pub(super) fn contents(category: Category, view: &View) -> String {
    match (view.card[category], view.previews[category]) {
        (Some(written), _) => format!("filled with {}", points(written.into())),
        (_, Some(offered)) => format!("open, pays {}", points(offered.into())),
        _ => "open".to_owned(),
    }
}

/// Where a joker has to go, if the dice are one.
fn joker(view: &View) -> Option<String> {
    let (dice, card) = (view.rolled()?, view.score_card());
    let own = Category::upper(dice[0]);
    card.is_joker(&dice).then(|| {
        if card.is_open(own) {
            format!("A further Yahtzee is a joker: it must go in {} while that is open.", own.label())
        } else if view.card.0[6..].contains(&None) {
            format!("A joker! {} is filled, so pick any lower box, at full value.", own.label())
        } else {
            "A joker, but the lower boxes are full: it must go in an upper box, for 0.".to_owned()
        }
    })
}

pub(super) fn prompt(screen: &YahtzeeScreen, view: &View) -> String {
    if let Some(category) = screen.selected() {
        let how = if screen.tapped { "Tap again" } else { "Press Enter" };
        return format!("{how} to score {} in {}.", view.previews[category].unwrap_or(0), category.label());
    }
    if let Some(joker) = joker(view) {
        return joker;
    }
    let yahtzee = view.rolled().is_some_and(|dice| five_alike(&dice).is_some());
    let first_turn = view.score_card().filled() == 0;
    match view.rolls_left {
        _ if view.over => "The card is full.",
        3 if first_turn => "Press Roll or Space to throw the dice.",
        3 => return turn(view) + ". Roll the dice.",
        _ if yahtzee && view.card[Category::Yahtzee].is_none() => "Five alike! The Yahtzee box pays 50.",
        0 => "No roll left. Pick a box to score.",
        _ if screen.held == Hold::ALL => "All five are held. Pick a box, or release a die.",
        _ if first_turn => "Tap dice (or press 1 to 5) to hold them and roll again, or pick a box.",
        _ => "Hold dice and roll again, or pick a box.",
    }
    .to_owned()
}

/// One sentence on a move, and another if it made a joker.
pub(super) fn announcement(events: &[Event], after: &View) -> String {
    let mut said = String::new();
    for event in events {
        said += &match *event {
            Event::Rolled { dice, .. } => {
                dice.iter().fold("Rolled".to_owned(), |list, die| format!("{list} {},", die.pips()))
                    + " with "
                    + &rolls_left(after)
            }
            Event::Scored { category, points } => format!("Scored {points} in {}", category.label()),
            Event::UpperBonus { points } | Event::YahtzeeBonus { points } => {
                format!(" and a bonus of {points}")
            }
            Event::Over { .. } => continue,
        };
    }
    if after.dice.is_empty() && !after.over {
        said += &format!(", total {}", after.score);
    }
    said.push('.');
    match joker(after) {
        Some(joker) => said + " " + &joker,
        None => said,
    }
}

pub(super) fn face(die: Option<&Die>) -> String {
    die.map_or("not rolled".to_owned(), |die| format!("showing {}", die.pips()))
}

pub(super) fn table(held: Hold, view: &View) -> Table {
    let mut rows = Vec::new();
    let mut row = |name: &str, value: String| rows.push(vec![name.to_owned(), value]);
    if !view.over {
        for place in 0..5 {
            let state = if held.0[place] { ", held" } else { "" };
            row(&format!("Die {}", place + 1), face(view.dice.get(place)) + state);
        }
        row(&turn(view), rolls_left(view));
    }
    for category in Category::ALL {
        row(category.label(), contents(category, view));
        if category == Category::Sixes {
            row(
                "Upper bonus",
                format!("{}, with {} of 63", points(view.upper_bonus), view.score_card().upper()),
            );
        }
    }
    if view.yahtzee_bonus > 0 {
        row("Yahtzee bonus", points(view.yahtzee_bonus));
    }
    row("Total", points(view.score));
    let headings = vec!["Item".to_owned(), "Value".to_owned()];
    Table { caption: "Dice and score card".to_owned(), headings, rows }
}
