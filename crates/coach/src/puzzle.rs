//! A game's stock of rated puzzles, and the choice of the next. `make-puzzles` finds them in the methods' games.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinygames_core::{Game, Options, Record, Seed, record};

use crate::{Coach, weights};

/// A player is given puzzles so far under their own rating, where they are expected to solve seven in ten.
const EASIER_BY: u32 = 147;
/// The width of the range of ratings that the next one is drawn from.
const SPREAD: u32 = 200;
/// One middling puzzle in so many is kept back for a date, so that practice never gives a daily one away.
const DAILY_EVERY: usize = 3;
/// A prime above the size of any stock. With it as the step, the dates go through all of theirs before one comes again.
const STEP: usize = 7919;

/// A position with one clearly best answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedPuzzle {
    /// How hard it is.
    pub rating: u32,
    /// The kind of mistake that it invites.
    pub theme: String,
    /// That mistake, as a move.
    pub tempting: String,
    /// As [`Record::position`].
    pub position: String,
}

impl RatedPuzzle {
    /// Its name among a player's attempts, which a new stock leaves as it is.
    pub fn id(&self) -> u32 {
        record::checksum(&self.position)
    }

    /// The record of a game that stands at its position.
    pub fn record<C: Coach>(&self) -> String {
        let seed = Seed::new(self.id() % Seed::MAX).expect("it is below the largest");
        let options = Options::<C::Game>::preset(C::PUZZLES.options);
        Record { options, seed, position: self.position.clone(), steps: Vec::new() }.to_text()
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ').map(str::to_owned);
        let rating = fields.next()?.parse().ok()?;
        Some(Self { rating, theme: fields.next()?, tempting: fields.next()?, position: fields.next()? })
    }
}

/// Its line in a stock's file.
impl fmt::Display for RatedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.rating, self.theme, self.tempting, self.position)
    }
}

/// What a player's next puzzle is chosen by.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    /// Their rating.
    pub rating: u32,
    /// The theme that they are practising, if any.
    pub theme: Option<String>,
    /// The ids of those that they have had, in order of size.
    pub seen: Vec<u32>,
    /// Any random number.
    pub lot: u32,
}

/// All the puzzles of one game, the easiest first.
#[derive(Debug, Clone)]
pub struct Stock(pub Vec<RatedPuzzle>);

impl Stock {
    /// Reads a game's file in `crates/coach/puzzles`.
    pub fn of<G: Game>() -> Self {
        let file = weights::read(&format!("{}/puzzles", G::SLUG));
        Self(String::from_utf8_lossy(&file).lines().filter_map(RatedPuzzle::parse).collect())
    }

    /// Everyone gets a date's puzzle, so it is neither among the easiest fifth nor the hardest two.
    fn part(&self, is_daily: bool) -> impl Iterator<Item = &RatedPuzzle> {
        let is_kept_back =
            |place: usize| (1..3).contains(&(5 * place / self.0.len())) && place.is_multiple_of(DAILY_EVERY);
        self.0
            .iter()
            .enumerate()
            .filter(move |(place, _)| is_kept_back(*place) == is_daily)
            .map(|found| found.1)
    }

    /// The puzzle of the date that has this number, in a count of days.
    pub fn daily(&self, day: u32) -> Option<&RatedPuzzle> {
        let count = self.part(true).count();
        self.part(true).nth((day as usize).checked_rem(count)? * STEP % count)
    }

    /// A puzzle near the player's rating. It is one that they have had only if they have had them all.
    pub fn next(&self, Wish { rating, theme, seen, lot }: &Wish) -> Option<&RatedPuzzle> {
        let themed =
            self.part(false).filter(|puzzle| theme.as_ref().is_none_or(|theme| *theme == puzzle.theme));
        let (had, fresh): (Vec<_>, Vec<_>) =
            themed.partition(|puzzle| seen.binary_search(&puzzle.id()).is_ok());
        if fresh.is_empty() {
            return had.get((*lot as usize).checked_rem(had.len())?).copied();
        }
        let wanted = (rating + lot % SPREAD).saturating_sub(EASIER_BY + SPREAD / 2);
        fresh.into_iter().min_by_key(|puzzle| (puzzle.rating.abs_diff(wanted), puzzle.id() ^ lot))
    }
}
