//! Everything that can come of a move, with its odds.

use serde::Serialize;
use thiserror::Error;

use crate::{Chance, Game, ImpossibleView, Position, Refusal, Seed};

/// One thing that can come of a move.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(bound = "")]
pub struct Outcome<G: Game> {
    /// What chance did, if anything random happened.
    pub chance: Option<G::Chance>,
    /// How likely that is, for one who sees only the view.
    pub probability: f64,
    /// What the player then sees.
    pub view: G::View,
}

/// Why a move's outcomes could not be listed.
#[derive(Debug, Clone, PartialEq, Error)]
pub enum OutcomesError<G: Game> {
    /// No game could show the view.
    #[error("{0}")]
    Impossible(ImpossibleView<G::Impossible>),
    /// The move is not allowed in it.
    #[error("{0}")]
    Refused(Refusal<G::Illegal>),
}

/// All that can come of a move. The probabilities sum to 1, and nothing in them depends on a seed.
pub fn outcomes<G: Game>(view: &G::View, mv: G::Move) -> Result<Vec<Outcome<G>>, OutcomesError<G>> {
    let impossible = |fault| OutcomesError::Impossible(ImpossibleView(fault));
    let game = G::from_view(view, Seed::ZERO).map_err(impossible)?;
    let mut played = game.clone();
    played.play_quietly(mv).map_err(OutcomesError::Refused)?;
    let outcome = |chance, probability, after: G| {
        let mut view = after.view();
        G::Position::conceal(&mut view);
        Outcome { chance, probability, view }
    };
    if !G::Chance::follows(&game, mv) {
        return Ok(vec![outcome(None, 1.0, played)]);
    }
    let each = G::Chance::odds(&game, mv).into_iter().map(|(chance, probability)| {
        let mut after = game.clone();
        chance.apply(&mut after, mv).map_err(impossible)?;
        Ok(outcome(Some(chance), probability, after))
    });
    each.collect()
}
