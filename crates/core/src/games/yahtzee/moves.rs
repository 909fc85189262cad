//! Yahtzee's moves, their text, and the reasons to refuse one.

use std::{fmt, str::FromStr};

use thiserror::Error;

use super::{Category, Hold, Rules};
use crate::Malformed;

/// A move in Yahtzee.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// A turn's first roll: `roll`.
    Roll,
    /// A later roll, keeping some dice: `roll:10100`.
    Reroll(Hold),
    /// Fills a box and ends the turn: `score:chance`.
    Score(Category),
}

impl Move {
    /// How many moves have a number.
    pub(super) const COUNT: u16 = 33 + Category::COUNT as u16;

    pub(super) fn number(self) -> u16 {
        match self {
            Self::Reroll(hold) => hold.bits(),
            Self::Roll => 32,
            Self::Score(category) => 33 + category as u16,
        }
    }

    pub(super) fn numbered(number: u16) -> Option<Self> {
        match number {
            0..32 => Some(Self::Reroll(Hold::from_bits(number))),
            32 => Some(Self::Roll),
            _ => Category::ALL.get(usize::from(number - 33)).copied().map(Self::Score),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Reroll(hold) => write!(f, "roll:{hold}"),
            Self::Score(category) => write!(f, "score:{}", category.name()),
        }
    }
}

impl FromStr for Move {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (mv, expected) = match text.split_once(':') {
            Some(("roll", hold)) => (
                Hold::parse(hold).map(Self::Reroll),
                "five digits after roll:, 1 to keep a die and 0 to roll it",
            ),
            Some(("score", name)) => (
                Category::named(name).map(Self::Score),
                "a box after score: (ones to sixes, threeKind, fourKind, fullHouse, smallStraight, \
                 largeStraight, yahtzee or chance, and in Yatzy onePair or twoPairs)",
            ),
            _ => ((text == "roll").then_some(Self::Roll), "roll, roll:10100 or score:<box>"),
        };
        mv.ok_or_else(|| Malformed::new(text, expected))
    }
}

/// The boxes as errors name them. Programs read these errors, so they stay in English, whatever a page says.
const BOXES_IN_ERRORS: [&str; Category::COUNT] = [
    "Ones",
    "Twos",
    "Threes",
    "Fours",
    "Fives",
    "Sixes",
    "Three of a kind",
    "Four of a kind",
    "Full house",
    "Small straight",
    "Large straight",
    "Yahtzee",
    "Chance",
    "One pair",
    "Two pairs",
];

/// Why a move is not allowed in Yahtzee.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Illegal {
    #[error("roll the dice first")]
    NotRolled,
    #[error("the dice are rolled: say which to keep, as in roll:10100")]
    AlreadyRolled,
    #[error("no roll is left: choose a box")]
    NoRollLeft,
    #[error("all five dice are held, so there is nothing to roll")]
    AllHeld,
    #[error("the {} box is already filled", BOXES_IN_ERRORS[*.0 as usize])]
    Filled(Category, Rules),
    #[error("only Yatzy has a {} box", BOXES_IN_ERRORS[*.0 as usize])]
    OnlyInYatzy(Category),
    #[error("this joker must go in {}, which is still open", BOXES_IN_ERRORS[*.0 as usize])]
    JokerForced(Category),
    #[error("this joker must go in a lower box while one is open")]
    JokerGoesLow,
}
