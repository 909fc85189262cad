//! The figures that sum up a game, and the statistic that many games make.

/// The figures that sum up one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Summary {
    /// Its share of the game's own statistic.
    pub tally: Tally,
    /// How far it got: moves in 2048, drops in Chute, upper-box points in Yahtzee, codes cracked in Codebreak.
    pub count: u64,
}

/// How the [`Tally`] of many games makes one statistic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FigureKind {
    /// The largest `amount`.
    Largest,
    /// The same, for the value of a tile.
    Tile,
    /// The sum of `amount` over the sum of `out_of`.
    Mean,
    /// As `Mean`, shown as a percentage.
    Rate,
}

/// One game's share of a statistic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    /// What was counted.
    pub amount: u64,
    /// How many things it was counted over.
    pub out_of: u64,
}
