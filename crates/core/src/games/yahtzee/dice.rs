//! Dice, and which of them a player keeps.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A die's face, from 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "YahtzeeDie"))]
#[serde(into = "u8", try_from = "u8")]
pub struct Die(u8);

impl Die {
    /// The six faces, lowest first. Each is equally likely.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The number shown.
    pub fn pips(self) -> u8 {
        self.0
    }

    /// Its place in [`Die::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl From<Die> for u8 {
    fn from(die: Die) -> u8 {
        die.0
    }
}

impl TryFrom<u8> for Die {
    type Error = String;

    fn try_from(pips: u8) -> Result<Self, String> {
        if (1..=6).contains(&pips) { Ok(Self(pips)) } else { Err(format!("a die shows 1 to 6, not {pips}")) }
    }
}

/// The five dice, each in its place.
pub type Dice = [Die; 5];

/// The face of five dice that are all alike.
pub fn five_alike(dice: &Dice) -> Option<Die> {
    dice.iter().all(|&die| die == dice[0]).then_some(dice[0])
}

/// Which dice stay as they are, by place. Its text has a 1 for each kept die, such as `10100`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "YahtzeeHold"))]
pub struct Hold(pub [bool; 5]);

impl Hold {
    /// Keeps every die, which leaves nothing to roll.
    pub const ALL: Self = Self([true; 5]);

    /// The hold whose text is this number in binary. Higher bits are ignored.
    pub fn from_bits(bits: u16) -> Self {
        Self([16, 8, 4, 2, 1].map(|bit| bits & bit != 0))
    }

    /// The text, read as a binary number.
    pub fn bits(self) -> u16 {
        self.0.iter().fold(0, |bits, &kept| bits * 2 + u16::from(kept))
    }

    /// Reads the text.
    pub fn parse(text: &str) -> Option<Self> {
        let digits: [u8; 5] = text.as_bytes().try_into().ok()?;
        digits
            .iter()
            .all(|digit| matches!(digit, b'0' | b'1'))
            .then(|| Self(digits.map(|digit| digit == b'1')))
    }
}

impl fmt::Display for Hold {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&kept| f.write_str(if kept { "1" } else { "0" }))
    }
}

/// The ways in which five dice can fall.
pub(super) const THROWS: u16 = 6u16.pow(5);

/// The dice whose indexes are this number's digits in base 6, the first die highest.
pub(super) fn throw(number: u16) -> Dice {
    [4, 3, 2, 1, 0].map(|power| Die::ALL[usize::from(number / 6u16.pow(power) % 6)])
}

/// Every one of those ways.
pub(super) fn throws() -> impl Iterator<Item = Dice> {
    (0..THROWS).map(throw)
}
