//! The positions of a chapter: its example, and its stages.

use serde::Deserialize;
use tinygames_core::{Game, History, Position, Seed};

use crate::{BadView, goal::Goal};

/// A few moves that show an idea.
#[derive(Debug, Clone, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Example<G: Game> {
    position: G::Position,
    /// Each with what chance then does, if it does anything.
    moves: Vec<(String, Option<G::Chance>)>,
    /// How many of them stand once all have been shown, if the words are not about the end.
    pub rest: Option<usize>,
}

impl<G: Game> Example<G> {
    /// Its game, with every move played.
    pub fn history(&self) -> Result<History<G>, BadView> {
        let mut history =
            History::from_view(&self.position.to_view(), Seed::ZERO).map_err(BadView::because)?;
        for (mv, chance) in &self.moves {
            history
                .play_given(mv.parse().map_err(BadView::because)?, chance.clone())
                .map_err(BadView::because)?;
        }
        Ok(history)
    }
}

/// A position, and a goal to reach from it.
#[derive(Debug, Clone, Deserialize)]
#[serde(bound = "")]
pub struct Stage<G: Game> {
    /// What is asked.
    #[serde(flatten)]
    pub goal: Goal,
    /// Where it starts.
    pub position: G::Position,
    /// The rung of its chapter.
    #[serde(skip)]
    pub rung: usize,
}

impl<G: Game> Stage<G> {
    /// Its game, before any move.
    pub fn history(&self) -> Result<History<G>, BadView> {
        let seed = Seed::new(self.goal.seed.unwrap_or(0)).map_err(BadView::because)?;
        History::from_view(&self.position.to_view(), seed).map_err(BadView::because)
    }
}
