//! What a language does with numbers, lists and dates.

use serde::{Deserialize, Serialize};

/// A number with the decimal places to show.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Decimal {
    /// The number, not yet rounded. As a percentage it runs from 0 to 100.
    pub value: f64,
    /// Exactly this many places are shown.
    pub places: u8,
}

impl Decimal {
    /// `value`, shown to `places` places.
    pub const fn new(value: f64, places: u8) -> Self {
        Self { value, places }
    }
}

/// Unicode's plural categories.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Plural {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Plural {
    /// All six.
    pub const ALL: [Self; 6] = [Self::Zero, Self::One, Self::Two, Self::Few, Self::Many, Self::Other];

    /// Its key in a catalogue, which is also what `Intl.PluralRules` calls it.
    pub fn key(self) -> &'static str {
        ["zero", "one", "two", "few", "many", "other"][self as usize]
    }
}

/// How a list is joined. A message chooses with `LIST($names, style: "or")`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListStyle {
    /// `a, b and c`: `and`, the default.
    And,
    /// `a, b or c`: `or`.
    Or,
    /// `a, b, c`: `commas`.
    Commas,
    /// `a b c`: `spaces`.
    Spaces,
}

impl ListStyle {
    pub(crate) const ALL: [Self; 4] = [Self::And, Self::Or, Self::Commas, Self::Spaces];
}

/// How a date is written. A message chooses with `DATE($day, style: "long")`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DateStyle {
    /// `25 Dec`: `short`, the default.
    Short,
    /// `25 December`: `long`.
    Long,
    /// `25 Dec 2026`: `year`.
    Year,
    /// `December 2026`: `month`.
    Month,
    /// `Fri`: `weekday`.
    Weekday,
}

impl DateStyle {
    pub(crate) const ALL: [Self; 5] = [Self::Short, Self::Long, Self::Year, Self::Month, Self::Weekday];
}

/// The rules of a language that its catalogue does not hold. A page takes them from `Intl`.
pub trait Locale {
    /// The category of a number, as it is shown: in English `1` is [`Plural::One`], and `1.0` is not.
    fn plural(&self, number: Decimal) -> Plural;

    /// A number, with no grouping. One that rounds to nothing has no sign.
    fn decimal(&self, number: Decimal) -> String;

    /// A percentage with its sign. A value of 50 is `50%`.
    fn percent(&self, number: Decimal) -> String;

    /// The items, joined.
    fn list(&self, items: &[String], style: ListStyle) -> String;

    /// A calendar date, given as `20261225`.
    fn date(&self, date: u32, style: DateStyle) -> String;

    /// The date and time of an instant, given in milliseconds since 1970.
    fn time(&self, time: u64) -> String;
}
