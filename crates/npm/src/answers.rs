//! What `advise` and `review` return. These shapes are published, so they are apart from the coach's own types,
//! which may change. `build.rs` declares them to TypeScript, with these comments.

use serde::Serialize;
use ts_rs::TS;

/// The moves of a position, ranked.
#[derive(Serialize, TS)]
pub struct Advice {
    /// Whether the values are those of perfect play, not estimates.
    pub exact: bool,
    /// Best first. Empty once the game is over.
    pub moves: Vec<RankedMove>,
}

/// A move, and what it is worth.
#[derive(Serialize, TS)]
pub struct RankedMove {
    /// As `play` takes it.
    pub r#move: String,
    /// On the scale of the game's coach.
    pub value: f64,
}

/// How good a decision was.
#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A move at which the player had a choice.
#[derive(Serialize, TS)]
pub struct Decision {
    /// Its place among all the game's moves, from 0.
    pub index: usize,
    /// The move made.
    pub played: String,
    /// The best move. It is the one made, if that was as good as any.
    pub best: String,
    /// What the choice gave up.
    pub loss: f64,
    /// The grade of that loss.
    pub grade: Grade,
}

/// A game, reviewed.
#[derive(Serialize, TS)]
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
    /// 0 to 100, or null if there was no decision.
    pub accuracy: Option<f64>,
    /// Luck and skill in words.
    pub summary: String,
    /// The prospects at the start and after each move.
    pub prospects: Vec<f64>,
    /// Every move that was not forced.
    pub decisions: Vec<Decision>,
}
