//! Calendar dates.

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
        let day = Self(number);
        let exists = (2020..=2099).contains(&day.year())
            && (1..=12).contains(&day.month())
            && (1..=day.days_in_month()).contains(&day.of_month());
        exists.then_some(day)
    }

    /// The seed of this date's daily games.
    pub fn seed(self) -> Option<Seed> {
        Seed::new(self.0).ok()
    }

    /// The date as `20261225`, which is also its seed.
    pub fn number(self) -> u32 {
        self.0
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
        match self.month() {
            2 => 28 + u32::from(self.year().is_multiple_of(4)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// The day after.
    pub fn next(self) -> Option<Self> {
        let (next_month, next_year) = (self.0 - self.of_month() + 101, self.year() * 10_000 + 10_101);
        [self.0 + 1, next_month, next_year].into_iter().find_map(Self::new)
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        let end_of_last_month = || self.month_from(-1).map(|first| Self(first.0 + first.days_in_month() - 1));
        Self::new(self.0 - 1).or_else(end_of_last_month)
    }

    /// The first of the month that is `months` after this date's.
    pub fn month_from(self, months: i32) -> Option<Self> {
        let count = (self.year() * 12 + self.month() - 1).checked_add_signed(months)?;
        Self::new(count / 12 * 10_000 + (count % 12 + 1) * 100 + 1)
    }

    /// The place in the week, from Monday as 0.
    pub fn weekday(self) -> u32 {
        // 1 January 2020 was a Wednesday, and until 2100 every fourth year is a leap year.
        let years = self.year() - 2020;
        let months = (1..self.month()).filter_map(|month| Self::new(self.year() * 10_000 + month * 100 + 1));
        (1 + years * 365 + years.div_ceil(4) + months.map(Self::days_in_month).sum::<u32>() + self.of_month())
            % 7
    }
}
