//! Refuses views that no game of Yahtzee could show.

use tinygames_core::yahtzee::{Card, Category, Points, ROLLS, Rules, View, YAHTZEE_BONUS};

use crate::BadView;

fn can_hold(category: Category, points: Points) -> bool {
    let is_sum = (5..=30).contains(&points);
    match category {
        Category::ThreeKind | Category::FourKind => points == 0 || is_sum,
        Category::FullHouse => matches!(points, 0 | 25),
        Category::SmallStraight => matches!(points, 0 | 30),
        Category::LargeStraight => matches!(points, 0 | 40),
        Category::Yahtzee => matches!(points, 0 | 50),
        Category::Chance => is_sum,
        upper => (0..=5).any(|count| points == count * (upper as u8 + 1)),
    }
}

/// The view's card, if the view is possible. `score` is not read: the card says what it is.
pub fn card(view: &View) -> Result<Card, BadView> {
    let card = view.score_card();
    match card_fault(&card).or_else(|| turn_fault(view, &card)) {
        Some(fault) => Err(BadView(fault)),
        None => Ok(card),
    }
}

fn card_fault(card: &Card) -> Option<String> {
    for category in Category::ALL {
        if let Some(points) = card.boxes[category].filter(|&points| !can_hold(category, points)) {
            return Some(format!("the {} box cannot hold {points}", category.name()));
        }
    }
    let earns = card.rules == Rules::Official && card.boxes[Category::Yahtzee] == Some(50);
    let most = if earns { YAHTZEE_BONUS * (card.filled() as u32 - 1) } else { 0 };
    let bonus = card.yahtzee_bonus;
    (bonus > most || !bonus.is_multiple_of(YAHTZEE_BONUS))
        .then(|| format!("this card cannot have a yahtzeeBonus of {bonus} under these rules"))
}

fn turn_fault(view: &View, card: &Card) -> Option<String> {
    let (dice, left, full) = (view.dice.len(), view.rolls_left, card.filled() == Category::ALL.len());
    Some(if view.upper_bonus != 0 && view.upper_bonus != card.upper_bonus() {
        format!("upperBonus is {} with {} in the upper boxes", view.upper_bonus, card.upper())
    } else if dice != 0 && dice != 5 {
        format!("there must be five dice or none, not {dice}")
    } else if view.over != full {
        format!("over is {}, but the card is {}", view.over, if full { "full" } else { "not full" })
    } else if left > ROLLS {
        format!("rollsLeft is {left}, but a turn has {ROLLS} rolls")
    } else if !full && (dice == 0) != (left == ROLLS) {
        format!("rollsLeft is {left}, but the dice are {}", if dice == 0 { "not rolled" } else { "rolled" })
    } else {
        return None;
    })
}
