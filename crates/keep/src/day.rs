//! Calendar dates, and the daily game of each.

use tinygames_core::{Game, Options, Seed};

use crate::Setup;

/// A date from 2020 to 2099. It has no time and no zone, so clock changes cannot touch it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The date whose daily game has these options and this seed, if any has.
    pub fn of_game<G: Game>(options: Options<G>, seed: Seed) -> Option<Self> {
        Self::new(seed.get()).filter(|_| options == Options::preset(G::DAILY))
    }

    /// This date's daily game.
    pub fn game<G: Game>(self) -> Setup<G> {
        Setup { options: Options::preset(G::DAILY), seed: Seed::new(self.0).ok() }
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

    /// The date in short, such as `25 Dec`.
    pub fn name(self) -> String {
        let at = 3 * self.month() as usize;
        let month = "JanFebMarAprMayJunJulAugSepOctNovDec".get(at - 3..at).unwrap_or_default();
        format!("{} {month}", self.of_month())
    }
}
