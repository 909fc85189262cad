//! Something that a player of a game would be proud to have done.

use crate::Summary;

/// One milestone of a game.
#[derive(Debug)]
pub struct Milestone<G> {
    /// Its kind, as the game's messages know it: `tile`, `chain`.
    pub kind: &'static str,
    /// How much of that it takes.
    pub number: u64,
    /// What it is told from.
    pub test: Test<G>,
}

/// What a milestone is told from. Once it holds in a game, it goes on holding.
#[derive(Debug)]
pub enum Test<G> {
    /// The score is at least its number.
    Score,
    /// The [amount](crate::Tally::amount) of the summary is.
    Amount,
    /// The summary's count is.
    Count,
    /// This holds of the game and its number. A stored game has to be played through for that.
    Game(fn(&G, u64) -> bool),
}

impl<G> Milestone<G> {
    /// For a list of them.
    pub const fn new(kind: &'static str, number: u64, test: Test<G>) -> Self {
        Self { kind, number, test }
    }

    /// False if a game with these figures has not.
    pub fn may_be_reached(&self, score: u64, summary: Summary) -> bool {
        match self.test {
            Test::Score => score >= self.number,
            Test::Amount => summary.tally.amount >= self.number,
            Test::Count => summary.count >= self.number,
            Test::Game(_) => true,
        }
    }
}
