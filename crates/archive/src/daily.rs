//! One game's dailies: which attempt counts, and streaks.

use std::collections::BTreeMap;

use tinygames_keep::{Day, notes};

use crate::Entry;

/// The first attempt at each date's daily.
#[derive(Debug)]
pub struct Dailies<'a>(BTreeMap<Day, &'a Entry>);

/// Whether an attempt was begun on the day whose daily it is. Only those make a streak.
pub fn is_on_time(entry: &Entry) -> bool {
    entry.kept.day == entry.facts.seed
}

impl<'a> Dailies<'a> {
    /// Finds them among the games of one kind.
    pub fn of(entries: &[&'a Entry]) -> Self {
        let mut firsts = BTreeMap::<Day, &Entry>::new();
        for &entry in entries {
            let Some(day) = entry.daily() else { continue };
            let first = firsts.entry(day).or_insert(entry);
            if (entry.kept.started, &entry.kept.id) < (first.kept.started, &first.kept.id) {
                *first = entry;
            }
        }
        Self(firsts)
    }

    /// The attempt that counts for a date.
    pub fn attempt(&self, day: Day) -> Option<&'a Entry> {
        self.0.get(&day).copied()
    }

    /// How many have been finished, on time or later.
    pub fn finished(&self) -> usize {
        self.0.values().filter(|entry| entry.facts.over).count()
    }

    /// The streak that ends today, or yesterday while today's is still open.
    pub fn streak(&self, today: Day) -> u64 {
        let alive = self.streaks().filter(|(day, _)| *day == today || day.next() == Some(today));
        alive.last().map_or(0, |(_, length)| length)
    }

    /// The longest streak there has been.
    pub fn longest_streak(&self) -> u64 {
        self.streaks().map(|(_, length)| length).max().unwrap_or(0)
    }

    /// What the note for the hub should say.
    pub fn note(&self, today: Day) -> Option<notes::Daily> {
        let (&day, entry) = self.0.range(..=today).rfind(|(_, entry)| is_on_time(entry))?;
        let before =
            self.streaks().find(|(last, _)| last.next() == Some(day)).map_or(0, |(_, length)| length);
        let (over, score) = (entry.facts.over, entry.facts.score);
        Some(notes::Daily { day, over, score, before, id: entry.kept.id.clone() })
    }

    /// Each date that counts, with the length of the streak that it ends.
    fn streaks(&self) -> impl Iterator<Item = (Day, u64)> {
        let counted = self.0.iter().filter(|(_, entry)| entry.facts.over && is_on_time(entry));
        counted.scan((None, 0), |(due, length), (&day, _)| {
            *length = if *due == Some(day) { *length + 1 } else { 1 };
            *due = day.next();
            Some((day, *length))
        })
    }
}

/// A date's place in the week, from Monday as 0.
pub fn weekday(day: Day) -> u32 {
    // 1 January 2020 was a Wednesday, and until 2100 every fourth year is a leap year.
    let years = day.year() - 2020;
    let months = (1..day.month()).filter_map(|month| Day::new(day.year() * 10_000 + month * 100 + 1));
    (1 + years * 365 + years.div_ceil(4) + months.map(Day::days_in_month).sum::<u32>() + day.of_month()) % 7
}

/// The first of the month that is `months` after a date's, if dailies reach there.
pub fn month_from(day: Day, months: i32) -> Option<Day> {
    let count = (day.year() * 12 + day.month() - 1).checked_add_signed(months)?;
    Day::new(count / 12 * 10_000 + (count % 12 + 1) * 100 + 1)
}
