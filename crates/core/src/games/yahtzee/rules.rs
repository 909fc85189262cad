//! Which rules a game is played under.

use super::Category::{self, *};

/// The rule sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Five alike is a full house. No joker, and no bonus for further Yahtzees.
    House,
    /// The forced joker, and the bonus for further Yahtzees.
    Official,
    /// The Scandinavian game: two more boxes, for pairs, and most patterns pay their pips.
    Yatzy,
}

impl Rules {
    /// All of them, in the order of the option's values.
    pub const ALL: [Self; 3] = [Self::House, Self::Official, Self::Yatzy];
    /// Their names for programs.
    pub const NAMES: [&str; 3] = ["house", "official", "yatzy"];

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Its boxes, from the top of the card. A game has a turn for each.
    pub fn boxes(self) -> &'static [Category] {
        match self {
            Self::House | Self::Official => &Category::ALL[..OnePair as usize],
            Self::Yatzy => &[
                Ones,
                Twos,
                Threes,
                Fours,
                Fives,
                Sixes,
                OnePair,
                TwoPairs,
                ThreeKind,
                FourKind,
                SmallStraight,
                LargeStraight,
                FullHouse,
                Chance,
                Yahtzee,
            ],
        }
    }

    /// Whether its card has this box.
    pub fn has(self, category: Category) -> bool {
        (category as usize) < self.boxes().len()
    }

    /// What reaching [`UPPER_TARGET`](super::UPPER_TARGET) pays.
    pub fn upper_bonus(self) -> u32 {
        if self == Self::Yatzy { 50 } else { 35 }
    }
}
