//! What no game of Yahtzee could show.

use thiserror::Error;

use super::{Card, Category, Die, Points, ROLLS, Rules, View, YAHTZEE_BONUS};
use crate::{Impossibility, position::Field};

/// Why a position or a roll could not be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Impossible {
    #[error("the {} box cannot hold {points}", category.name())]
    CannotHold { category: Category, points: Points, rules: Rules },
    #[error("only Yatzy has a {} box", .0.name())]
    OnlyInYatzy(Category),
    #[error("this card cannot have a yahtzeeBonus of {0} under these rules")]
    YahtzeeBonus(u32),
    #[error("upperBonus is {bonus} with {upper} in the upper boxes")]
    UpperBonus { bonus: u32, upper: u32 },
    #[error("there must be five dice or none, not {0}")]
    DiceCount(usize),
    #[error("over is {over}, but the card is {}", if *over { "not full" } else { "full" })]
    Over { over: bool },
    #[error("rollsLeft is {0}, but a turn has {ROLLS} rolls")]
    TooManyRolls(u8),
    #[error("rollsLeft is {left}, but the dice are {}", if *left == ROLLS { "rolled" } else { "not rolled" })]
    RollsLeft { left: u8 },
    /// `place` counts from 0.
    #[error("die {} was kept as a {}, and cannot show {}", place + 1, kept.pips(), given.pips())]
    KeptDieChanged { place: usize, kept: Die, given: Die },
    #[error("skipped is {0}, but only a turn's first roll may skip any, and at most two")]
    Skipped(u8),
}

impl Impossibility for Impossible {
    fn fields(&self) -> Vec<Field> {
        vec![match *self {
            Self::CannotHold { category, .. } | Self::OnlyInYatzy(category) => {
                Field::at("card", &[category as usize])
            }
            Self::YahtzeeBonus(_) => Field::whole("yahtzeeBonus"),
            Self::UpperBonus { .. } => Field::whole("upperBonus"),
            Self::DiceCount(_) => Field::whole("dice"),
            Self::Over { .. } => Field::whole("over"),
            Self::TooManyRolls(_) | Self::RollsLeft { .. } => Field::whole("rollsLeft"),
            Self::KeptDieChanged { place, .. } => Field::at("dice", &[place]),
            Self::Skipped(_) => Field::whole("skipped"),
        }]
    }
}

/// `score` and `previews` are not read: the card and the dice say what they are.
pub(super) fn faults(view: &View) -> Vec<Impossible> {
    let card = view.score_card();
    let mut faults = card_faults(&card);
    if view.upper_bonus != 0 && view.upper_bonus != card.upper_bonus() {
        faults.push(Impossible::UpperBonus { bonus: view.upper_bonus, upper: card.upper() });
    }
    let (dice, left) = (view.dice.len(), view.rolls_left);
    if dice != 0 && dice != 5 {
        faults.push(Impossible::DiceCount(dice));
    }
    if view.over != card.is_full() {
        faults.push(Impossible::Over { over: view.over });
    }
    if left > ROLLS {
        faults.push(Impossible::TooManyRolls(left));
    } else if !card.is_full() && (dice == 0) != (left == ROLLS) {
        faults.push(Impossible::RollsLeft { left });
    }
    faults
}

fn card_faults(card: &Card) -> Vec<Impossible> {
    let rules = card.rules;
    let wrong = |(category, points): (Category, Points)| match rules.has(category) {
        true => (!category.values(rules).contains(&points)).then_some(Impossible::CannotHold {
            category,
            points,
            rules,
        }),
        false => Some(Impossible::OnlyInYatzy(category)),
    };
    let mut faults: Vec<_> = card.boxes.written().filter_map(wrong).collect();
    let earns = card.rules == Rules::Official && card.boxes[Category::Yahtzee] == Some(50);
    let most = if earns { YAHTZEE_BONUS * (card.filled() as u32 - 1) } else { 0 };
    if card.yahtzee_bonus > most || !card.yahtzee_bonus.is_multiple_of(YAHTZEE_BONUS) {
        faults.push(Impossible::YahtzeeBonus(card.yahtzee_bonus));
    }
    faults
}
