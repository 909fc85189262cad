//! What `advise` returns. These shapes are published, so they are apart from the coach's own types,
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
