//! The boxes. `Box` is taken in Rust, so the type is `Category`.

use serde::{Serialize, Serializer};

use super::Die;

/// What a box holds.
pub type Points = u8;

/// A box on the card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "YahtzeeBox", rename_all = "camelCase"))]
#[allow(missing_docs)]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    ThreeKind,
    FourKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Yahtzee,
    Chance,
    OnePair,
    TwoPairs,
}

/// Each box's public name.
const NAMES: [&str; Category::COUNT] = [
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "threeKind",
    "fourKind",
    "fullHouse",
    "smallStraight",
    "largeStraight",
    "yahtzee",
    "chance",
    "onePair",
    "twoPairs",
];

impl Category {
    /// How many boxes the rule sets have between them.
    pub const COUNT: usize = 15;
    /// Every one, in the order of their numbers in a record. [`Rules::boxes`](super::Rules::boxes) has those of a card.
    pub const ALL: [Self; Self::COUNT] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::ThreeKind,
        Self::FourKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Yahtzee,
        Self::Chance,
        Self::OnePair,
        Self::TwoPairs,
    ];

    /// The name in moves and views.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The box with this public name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|category| category.name() == name)
    }

    /// The upper box that counts this face.
    pub fn upper(face: Die) -> Self {
        Self::ALL[face.index()]
    }

    /// The face that an upper box counts. A lower box has none.
    pub fn face(self) -> Option<Die> {
        Die::ALL.get(self as usize).copied()
    }
}

impl Serialize for Category {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
