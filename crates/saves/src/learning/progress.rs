//! Stars, a puzzle rating and each theme's record, as they follow from a game's entries.

use std::collections::{BTreeMap, BTreeSet};

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::entry::{Attempt, Entry};

/// A newcomer is given puzzles from the first step of the ladder, and soon leaves them if they are too easy.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 250.0, volatility: 0.06 };
/// How far a puzzle's rating is trusted.
const PUZZLE_DEVIATION: f64 = 80.0;
/// A rating with a larger deviation than this is still a guess.
const SETTLED: f64 = 110.0;
/// A theme's record is that of so many of its latest puzzles.
const LATEST: usize = 20;
/// With fewer than this, a theme is not called the weakest.
const ENOUGH: usize = 3;

/// A player's puzzle rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rating {
    /// On the scale of the puzzles' own.
    pub value: u32,
    /// Whether enough puzzles stand behind it.
    pub is_settled: bool,
}

/// How the latest puzzles of one theme have gone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct ThemeRecord {
    pub solved: usize,
    pub tried: usize,
}

/// How far a player has got with one game.
#[derive(Debug, Clone)]
pub struct Progress {
    /// The most that each stage has earned, by chapter and place.
    stars: BTreeMap<(String, usize), u8>,
    /// The first at each puzzle, oldest first.
    attempts: Vec<Attempt>,
    seen: BTreeSet<u32>,
    rating: Glicko2Rating,
}

impl Default for Progress {
    fn default() -> Self {
        Self { stars: BTreeMap::new(), attempts: Vec::new(), seen: BTreeSet::new(), rating: NEWCOMER }
    }
}

impl Progress {
    /// The same entries give the same progress, in whatever order and however often they come.
    pub fn of(entries: impl IntoIterator<Item = Entry>) -> Self {
        let (mut progress, mut attempts) = (Self::default(), BTreeSet::new());
        for entry in entries {
            match entry {
                Entry::Puzzle(attempt) => drop(attempts.insert(attempt)),
                stage => progress.add(stage),
            }
        }
        attempts.into_iter().for_each(|attempt| progress.add(Entry::Puzzle(attempt)));
        progress
    }

    /// Takes in a new entry. A second attempt at a puzzle changes nothing.
    pub fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Stage(chapter, place, stars) => {
                let most = self.stars.entry((chapter, place)).or_default();
                *most = stars.max(*most);
            }
            Entry::Puzzle(attempt) if self.seen.insert(attempt.puzzle) => {
                let puzzle =
                    Glicko2Rating { rating: attempt.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
                let outcome = if attempt.is_solved { Outcomes::WIN } else { Outcomes::LOSS };
                self.rating = glicko2(&self.rating, &puzzle, &outcome, &Glicko2Config::new()).0;
                self.attempts.push(attempt);
            }
            Entry::Puzzle(_) => {}
        }
    }

    /// The time for a new attempt. It is after the last, even if the clock has gone back.
    pub fn next_time(&self, now: u64) -> u64 {
        self.attempts.last().map_or(now, |last| now.max(last.time.saturating_add(1)))
    }

    /// The stars of each of a chapter's so many stages. One that is not solved has none.
    pub fn stars(&self, chapter: &str, stages: usize) -> Vec<u8> {
        (0..stages).map(|place| self.stars.get(&(chapter.to_owned(), place)).copied().unwrap_or(0)).collect()
    }

    /// The ids of the puzzles that have been tried.
    pub fn seen(&self) -> &BTreeSet<u32> {
        &self.seen
    }

    /// The puzzle rating.
    pub fn rating(&self) -> Rating {
        Rating { value: self.rating.rating.round() as u32, is_settled: self.rating.deviation <= SETTLED }
    }

    /// How a theme is going.
    pub fn theme(&self, theme: &str) -> ThemeRecord {
        let latest = self.attempts.iter().rev().filter(|attempt| attempt.theme == theme).take(LATEST);
        ThemeRecord {
            solved: latest.clone().filter(|attempt| attempt.is_solved).count(),
            tried: latest.count(),
        }
    }

    /// The one of these themes with the smallest share solved, among those with a few tries and a miss.
    pub fn weakest<'a>(&self, themes: &[&'a str]) -> Option<&'a str> {
        let records = themes.iter().map(|&theme| (theme, self.theme(theme)));
        let missed = records.filter(|(_, record)| record.tried >= ENOUGH && record.solved < record.tried);
        missed.min_by_key(|(_, record)| 1000 * record.solved / record.tried).map(|found| found.0)
    }
}
