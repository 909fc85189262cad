//! Calendar dates.

use jiff::{Span, civil::Date};
use serde::{Deserialize, Serialize};
use tinygames_core::Seed;

/// A date from 2020 to 2099. It has no time and no zone, so clock changes cannot touch it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(u32);

/// A reading of the player's clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970.
    pub time: u64,
    /// The local date.
    pub day: Day,
}

impl Day {
    /// The first date with a daily game.
    pub const FIRST: Self = Self(20_200_101);

    /// The date written as `20261225`, if there is one.
    pub fn new(number: u32) -> Option<Self> {
        Self(number).date().and_then(Self::of)
    }

    fn of(date: Date) -> Option<Self> {
        let year = (2020..=2099).contains(&date.year()).then_some(date.year() as u32)?;
        Some(Self(year * 10_000 + date.month() as u32 * 100 + date.day() as u32))
    }

    /// `None` only for a number from a file, which the import then refuses.
    fn date(self) -> Option<Date> {
        Date::new(self.year().try_into().ok()?, self.month() as i8, self.of_month() as i8).ok()
    }

    /// The seed of this date's daily games.
    pub fn seed(self) -> Option<Seed> {
        Seed::new(self.0).ok()
    }

    /// The date as `20261225`, which is also its seed.
    pub fn number(self) -> u32 {
        self.0
    }

    /// A number that each day raises by 1, but for a jump after a short month.
    pub fn count(self) -> u32 {
        (self.year() * 12 + self.month()) * 31 + self.of_month()
    }

    /// The year.
    pub fn year(self) -> u32 {
        self.0 / 10_000
    }

    /// The month, from 1.
    pub fn month(self) -> u32 {
        self.0 / 100 % 100
    }

    /// The day of the month, from 1.
    pub fn of_month(self) -> u32 {
        self.0 % 100
    }

    /// The length of this date's month.
    pub fn days_in_month(self) -> u32 {
        self.date().map_or(0, |date| date.days_in_month() as u32)
    }

    /// The day after.
    pub fn next(self) -> Option<Self> {
        Self::of(self.date()?.tomorrow().ok()?)
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        Self::of(self.date()?.yesterday().ok()?)
    }

    /// The first of the month that is `months` after this date's.
    pub fn month_from(self, months: i32) -> Option<Self> {
        Self::of(self.date()?.first_of_month().checked_add(Span::new().try_months(months).ok()?).ok()?)
    }

    /// The place in the week, from Monday as 0.
    pub fn weekday(self) -> u32 {
        self.date().map_or(0, |date| date.weekday().to_monday_zero_offset() as u32)
    }
}
