//! The thirteen boxes, and what each pays. `Box` is taken in Rust, so the type is `Category`.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Dice, Die, Rules, five_alike};
use crate::Excerpt;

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
}

/// Each box's public name.
const NAMES: [&str; 13] = [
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
];

impl Category {
    /// Every box, from the top of the card.
    pub const ALL: [Self; 13] = [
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

    /// What the dice pay here. As a `joker` they count as a full house and as both straights.
    pub fn pays(self, dice: &Dice, rules: Rules, joker: bool) -> Points {
        let counts = Die::ALL.map(|face| dice.iter().filter(|&&die| die == face).count() as u8);
        let sum = dice.iter().map(|die| die.pips()).sum();
        let alike = |least| counts.iter().any(|&count| count >= least);
        let run = |length| counts.windows(length).any(|faces| !faces.contains(&0));
        let all_alike = five_alike(dice).is_some();
        let full_house = counts.contains(&3) && counts.contains(&2) || all_alike && rules == Rules::House;
        let (met, points) = match self {
            Self::ThreeKind => (alike(3), sum),
            Self::FourKind => (alike(4), sum),
            Self::FullHouse => (full_house || joker, 25),
            Self::SmallStraight => (run(4) || joker, 30),
            Self::LargeStraight => (run(5) || joker, 40),
            Self::Yahtzee => (all_alike, 50),
            Self::Chance => (true, sum),
            upper => (true, counts[upper as usize] * (upper as u8 + 1)),
        };
        if met { points } else { 0 }
    }

    /// Whether some dice pay this here.
    pub fn can_hold(self, points: Points) -> bool {
        let is_sum = (5..=30).contains(&points);
        match self {
            Self::ThreeKind | Self::FourKind => points == 0 || is_sum,
            Self::FullHouse => matches!(points, 0 | 25),
            Self::SmallStraight => matches!(points, 0 | 30),
            Self::LargeStraight => matches!(points, 0 | 40),
            Self::Yahtzee => matches!(points, 0 | 50),
            Self::Chance => is_sum,
            upper => (0..=5).any(|count| points == count * (upper as u8 + 1)),
        }
    }
}

impl Serialize for Category {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Points, or none, for each box. As data it maps every box's name to a number or null.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "YahtzeeBoxes", type = "Record<YahtzeeBox, number | null>")
)]
pub struct Boxes(pub [Option<Points>; 13]);

impl Index<Category> for Boxes {
    type Output = Option<Points>;

    fn index(&self, category: Category) -> &Option<Points> {
        &self.0[category as usize]
    }
}

impl IndexMut<Category> for Boxes {
    fn index_mut(&mut self, category: Category) -> &mut Option<Points> {
        &mut self.0[category as usize]
    }
}

impl Serialize for Boxes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Category::ALL.iter().zip(self.0))
    }
}

impl<'de> Deserialize<'de> for Boxes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut given = BTreeMap::<String, Option<Points>>::deserialize(deserializer)?;
        let mut boxes = Self::default();
        for category in Category::ALL {
            boxes[category] = given.remove(category.name()).flatten();
        }
        match given.keys().next() {
            Some(name) => Err(de::Error::custom(format!("{} is not a box", Excerpt::of(name)))),
            None => Ok(boxes),
        }
    }
}
