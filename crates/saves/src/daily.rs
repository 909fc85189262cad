//! One game's dailies: which attempt counts, and what a streak is.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Day, Save};

/// Of the attempts at one seed, the one to show: the result that counts, or else the attempt that can still become
/// it, or else the latest practice.
pub(crate) fn attempt_to_open<'a>(attempts: impl Iterator<Item = &'a Save>) -> Option<&'a Save> {
    attempts.max_by_key(|save| {
        let (counts, order) = (!save.details.practice, save.details.order);
        (counts, counts && save.over, if counts && save.over { u64::MAX - order } else { order })
    })
}

/// Whether an attempt puts its day in a streak. A friend's link can bring a daily before its date.
pub(crate) fn makes_streak(save: &Save) -> bool {
    save.over && (save.details.on_day || Some(save.details.day) < save.daily)
}

/// How far the player has got with a date's daily.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// No attempt has a move.
    Unplayed,
    /// No attempt is finished.
    UnderWay,
    /// It is done, with no score: only practice is finished, or the game is no longer here.
    Done,
    /// The first finished attempt that was not practice made this score.
    Scored(u64),
}

/// Every attempt at one game's dailies.
#[derive(Debug)]
pub struct Dailies<'a> {
    attempts: BTreeMap<Day, Vec<&'a Save>>,
    streak_days: BTreeSet<Day>,
}

impl<'a> Dailies<'a> {
    /// Finds them among the games of one kind. `carried` are days that count though their games may be gone.
    pub(crate) fn of(saves: &[&'a Save], carried: &[Day]) -> Self {
        let mut dailies = Self { attempts: BTreeMap::new(), streak_days: carried.iter().copied().collect() };
        for &save in saves {
            let Some(day) = save.daily else { continue };
            dailies.attempts.entry(day).or_default().push(save);
            dailies.streak_days.extend(makes_streak(save).then_some(day));
        }
        dailies
    }

    fn attempts(&self, day: Day) -> impl Iterator<Item = &'a Save> {
        self.attempts.get(&day).into_iter().flatten().copied()
    }

    /// The attempt that a date's daily opens on.
    pub fn attempt(&self, day: Day) -> Option<&'a Save> {
        attempt_to_open(self.attempts(day))
    }

    /// How far the player has got with a date's daily.
    pub fn standing(&self, day: Day) -> Standing {
        match self.attempt(day) {
            Some(save) if save.over && !save.details.practice => Standing::Scored(save.score),
            _ if self.is_in_streak(day) || self.attempts(day).any(|save| save.over) => Standing::Done,
            Some(_) => Standing::UnderWay,
            None => Standing::Unplayed,
        }
    }

    /// Whether a date counts toward a streak.
    pub fn is_in_streak(&self, day: Day) -> bool {
        self.streak_days.contains(&day)
    }

    /// The date that would leave the streaks if this game were deleted.
    pub fn day_resting_on(&self, save: &Save) -> Option<Day> {
        let day = save.daily.filter(|_| makes_streak(save))?;
        self.attempts(day).all(|other| other.id == save.id || !makes_streak(other)).then_some(day)
    }

    /// How many dates are done, on the day or later.
    pub fn finished(&self) -> usize {
        let late = |day: &&Day| !self.is_in_streak(**day) && self.attempts(**day).any(|save| save.over);
        self.streak_days.len() + self.attempts.keys().filter(late).count()
    }

    /// The streak that ends today, or yesterday while today's is still open.
    pub fn streak(&self, today: Day) -> u64 {
        let alive = self.streaks().filter(|(day, _)| *day == today || day.next() == Some(today));
        alive.last().map_or(0, |(_, length)| length)
    }

    /// The longest streak there has been, up to today.
    pub fn longest_streak(&self, today: Day) -> u64 {
        self.streaks().filter(|(day, _)| *day <= today).map(|(_, length)| length).max().unwrap_or(0)
    }

    /// Each date that counts, with the length of the streak that it ends.
    fn streaks(&self) -> impl Iterator<Item = (Day, u64)> {
        self.streak_days.iter().scan((None, 0), |(due, length), &day| {
            *length = if *due == Some(day) { *length + 1 } else { 1 };
            *due = day.next();
            Some((day, *length))
        })
    }
}
