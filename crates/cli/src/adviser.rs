//! What the play loops ask of a coach. They also serve games that have none.

use anyhow::{Result, bail};
use tinygames_coach::{Advice, Budget};
use tinygames_core::{
    Game, History,
    table::{Level, Table},
};
use tinygames_text::PublishedHint;

/// Long enough for a strong answer, and short enough to feel immediate.
pub const ADVICE_MS: f64 = 100.0;

const NO_COACH: &str = "This game has no coach.";

/// A game's coach, with its words for the terminal. The defaults are the answers of a game that has none.
pub trait Adviser<G: Game> {
    /// The moves, ranked.
    fn advice(&mut self, _view: &G::View, _budget: Budget) -> Result<Advice<G::Move>> {
        bail!("{} has no coach", G::TITLE)
    }

    /// The hint, for a program.
    fn published_hint(&mut self, _view: &G::View) -> Result<PublishedHint> {
        bail!("{} has no coach", G::TITLE)
    }

    /// The reason for the best move, and a list of the best few.
    fn hint(&mut self, _view: &G::View) -> Result<String> {
        Ok(NO_COACH.to_owned())
    }

    /// A review for people: the verdict, the account, the grades, the graph, and the lessons with their boards.
    fn review(&mut self, _history: &History<G>) -> Result<String> {
        Ok(NO_COACH.to_owned())
    }

    /// Each seat's verdict and luck.
    fn review_table(&mut self, _table: &Table<G>) -> Result<String> {
        Ok(NO_COACH.to_owned())
    }

    /// The next move of the computer whose turn it is, with its name.
    fn computer_move(&mut self, _table: &Table<G>, _level: Level) -> Result<(G::Move, String)> {
        bail!("the computer cannot play {}, which has no coach", G::TITLE)
    }
}

/// The adviser of a game that has no coach.
pub struct NoCoach;

impl<G: Game> Adviser<G> for NoCoach {}
