//! Where a game went wrong.

use serde::{Deserialize, Serialize};

use crate::{
    Grade,
    review::{Ledger, MOST_LESSONS, episodes, with_required},
};

/// A position with at least this chance is safe.
const SAFE: f64 = 65.0;
/// One with at least this chance was the player's to save, so a blunder there is trouble of its own.
const SAVABLE: f64 = 40.0;
/// A typical player's game lasts about so many horizons.
const TYPICAL: usize = 3;

/// How a game stands, or how it was lost.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// The moves that a chance is of lasting.
    pub horizon: u32,
    /// The chance in the last position, in percent.
    pub end: f64,
    /// See [`turning_point`].
    pub turning_point: Option<usize>,
    /// Whether it was lost sooner than a typical player's game.
    pub is_short: bool,
}

impl Account {
    /// Reads a review.
    pub fn of(ledger: &Ledger, horizon: u32, is_lost: bool) -> Self {
        let end = ledger.steps.last().map_or(ledger.opening, |last| last.outlook);
        let is_short = is_lost && ledger.steps.len() < TYPICAL * horizon as usize;
        Self { horizon, end, turning_point: turning_point(ledger, is_lost), is_short }
    }
}

/// The move that was made in the last safe position. A game that never had one turned at its best position.
pub fn turning_point(ledger: &Ledger, is_lost: bool) -> Option<usize> {
    let chances = &ledger.outlooks()[..ledger.steps.len()];
    let safe = chances.iter().copied().fold(0.0, f64::max).min(SAFE);
    let was_safe = |&place: &usize| {
        chances[place] >= safe
            || chances[place] >= SAVABLE && ledger.steps[place].merit.grade == Grade::Blunder
    };
    (0..chances.len()).rfind(was_safe).filter(|_| is_lost)
}

/// A lost game's lessons have the first mistake within `span` of its turning point, or else the first poor move from
/// there on, and a poor move that ended it. A late blunder can dwarf the mistake that led to it, so the game's first
/// mistake is one too, if there is room.
pub fn lessons(ledger: &Ledger, is_lost: bool, span: usize) -> Vec<usize> {
    let steps = ledger.steps;
    let poor = |from: usize| (from..steps.len()).filter(|&place| steps[place].theme.is_some());
    let is_mistake = |&place: &usize| steps[place].merit.grade >= Grade::Mistake;
    let cause = |point| {
        poor(point).take_while(|&place| place <= point + span).find(is_mistake).or(poor(point).next())
    };
    let required = turning_point(ledger, is_lost)
        .into_iter()
        .flat_map(|point| cause(point).into_iter().chain(poor(steps.len() - 1)));
    let lessons = with_required(steps, required, episodes(steps, span, MOST_LESSONS, |_| true), span);

    with_required(steps, lessons, Vec::from_iter(poor(0).find(is_mistake)), 0)
}
