//! The dailies: which attempt at each counts, and the one streak that any of them keeps.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Day, Device, Save, device::Key};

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

    /// The attempts at earlier dates that were begun, and that nothing has finished.
    pub fn left_open(&self, today: Day) -> impl Iterator<Item = &'a Save> {
        let days = self
            .attempts
            .range(..today)
            .map(|(&day, _)| day)
            .filter(|&day| self.standing(day) == Standing::UnderWay);
        days.filter_map(|day| self.attempt(day))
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

    /// How many dates are done, on the day or later.
    pub fn finished(&self) -> usize {
        let late = |day: &&Day| !self.is_in_streak(**day) && self.attempts(**day).any(|save| save.over);
        self.streak_days.len() + self.attempts.keys().filter(late).count()
    }
}

/// The dates on which any game's daily was done.
#[derive(Debug, Default)]
pub struct Streak(BTreeSet<Day>);

impl Streak {
    pub(crate) fn of<'a>(games: impl Iterator<Item = Dailies<'a>>) -> Self {
        Self(games.flat_map(|dailies| dailies.streak_days).collect())
    }

    /// Whether a date is one of them.
    pub fn has(&self, day: Day) -> bool {
        self.0.contains(&day)
    }

    /// The streak that ends today, or yesterday while today's is still open.
    pub fn length(&self, today: Day) -> u64 {
        let alive = self.streaks().filter(|(day, _)| *day == today || day.next() == Some(today));
        alive.last().map_or(0, |(_, length)| length)
    }

    /// The longest streak there has been, up to today.
    pub fn longest(&self, today: Day) -> u64 {
        self.streaks().filter(|(day, _)| *day <= today).map(|(_, length)| length).max().unwrap_or(0)
    }

    /// Each date that counts, with the length of the streak that it ends.
    fn streaks(&self) -> impl Iterator<Item = (Day, u64)> {
        self.0.iter().scan((None, 0), |(due, length), &day| {
            *length = if *due == Some(day) { *length + 1 } else { 1 };
            *due = day.next();
            Some((day, *length))
        })
    }
}

/// The par of a date's daily, if it has been noted. Only the latest is kept, since the coach can always work it out again.
pub fn par(device: &dyn Device, slug: &str, day: Day) -> Option<u64> {
    device.get(&Key::Par.of(slug, ""))?.strip_prefix(&format!("{} ", day.number()))?.parse().ok()
}

/// Notes it.
pub fn note_par(device: &dyn Device, slug: &str, day: Day, score: u64) {
    let _ = device.set(&Key::Par.of(slug, ""), &format!("{} {score}", day.number()));
}
