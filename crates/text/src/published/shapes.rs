//! What the npm package's `review`, `hint` and `level` give, and the terminal's JSON. The fields and their order are released, so
//! these are apart from the coach's own types, which may change.
//!
//! The package's build includes this file, to declare them to TypeScript with these comments.

use serde::{Deserialize, Serialize};

/// How good a decision was.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A move at which the player had a choice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Decision {
    /// Its place among all the game's moves, from 0.
    pub index: usize,
    /// The move made.
    pub played: String,
    /// The best move. It is the one made, if that was as good as any.
    pub best: String,
    /// What the choice gave up.
    pub loss: f64,
    /// How good it was.
    pub grade: Grade,
    /// For an inaccuracy or worse, what the move gave up and what the best one does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(target_family = "wasm"), ts(optional))]
    pub why: Option<String>,
    /// For the same, the kind of mistake: an anchor in the game's guide, such as "upper-bonus".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(target_family = "wasm"), ts(optional))]
    pub theme: Option<String>,
}

/// A game, reviewed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Review {
    /// Whether every figure is that of perfect play, not an estimate.
    pub exact: bool,
    /// The unit of the figures, such as "points".
    pub unit: String,
    /// What the coach expects from the opening position.
    pub baseline: f64,
    /// What chance gave. Positive is good.
    pub luck: f64,
    /// What the choices cost.
    pub mistakes: f64,
    /// From 0 for random choices to 100 for the best, or null if there was no decision.
    pub accuracy: Option<f64>,
    /// What to work on, and luck and skill, in words.
    pub summary: String,
    /// The prospects at the start and after each move.
    pub prospects: Vec<f64>,
    /// Every move that was not forced.
    pub decisions: Vec<Decision>,
    /// The `index` of up to three decisions most worth learning from.
    pub lessons: Vec<usize>,
    /// In a lost game of 2048 or Chute, the `index` of the move at which the trouble that ended it began. Otherwise null.
    #[serde(rename = "turningPoint")]
    pub turning_point: Option<usize>,
    /// One for each idea of the game's methods, in the order that they are learnt.
    pub habits: Vec<Habit>,
}

/// How often a game kept one idea.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Habit {
    /// The idea: an anchor in the game's guide, such as "corner".
    pub habit: String,
    /// The decisions that kept it.
    pub kept: usize,
    /// The decisions that could have, and could also have broken it.
    pub chances: usize,
}

/// The move for a person to make.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Hint {
    /// As `play` takes it.
    pub r#move: String,
    /// Its reason, in a sentence.
    pub why: String,
}

/// The mean result to expect of a player.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Level {
    /// "points", "drops", or "guesses" a code.
    pub unit: String,
    /// The best estimate.
    pub value: f64,
    /// From here to `high` holds the true mean nine times in ten.
    pub low: f64,
    /// See `low`.
    pub high: f64,
    /// How many games it is from.
    pub games: usize,
}
