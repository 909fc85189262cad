//! Chance as a step of its own: what may follow a move, and how a player says which did.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use thiserror::Error;

use crate::{Game, ImpossibleView, Position, Refusal, Seed};

/// What chance decides in one move. Each method is given a move that the rules allow.
pub trait Chance<G: Game>: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync {
    /// How many numbers [`Chance::pack`] uses, at least 1. It sets the width of a step in records.
    const COUNT: u16;

    /// Whether chance has any say in this move.
    fn follows(game: &G, mv: G::Move) -> bool;

    /// All that chance can do in a move that it [follows](Chance::follows), each with its probability as
    /// the player knows it. Of those that play alike, one may stand for all.
    fn odds(game: &G, mv: G::Move) -> Vec<(Self, f64)>;

    /// Makes such a move with this chance. On an error nothing has changed. Call [`Game::play_given`].
    ///
    /// Given what the seed would have picked, it must leave the game just as [`Game::apply`] does.
    fn apply(&self, game: &mut G, mv: G::Move) -> Result<Vec<G::Event>, G::Impossible>;

    /// A possible chance's number in records, below [`Chance::COUNT`]. It never changes.
    fn pack(&self) -> u16;

    /// The chance with this number, if there is one.
    fn unpack(number: u16) -> Option<Self>;
}

/// Why a move was not made with the chance that was given.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum ChanceError<Illegal, Impossible> {
    /// The move is not allowed, whatever the chance.
    #[error("{0}")]
    Refused(Refusal<Illegal>),
    /// Chance has no say in the move.
    #[error("this move meets no chance, so none can be given")]
    NotMet,
    /// Chance could not have done that.
    #[error("the chance is impossible: {0}")]
    Impossible(Impossible),
}

/// The [`ChanceError`] of one game.
pub type GivenError<G> = ChanceError<<G as Game>::Illegal, <G as Game>::Impossible>;

/// One thing that can come of a move.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(bound = "")]
pub struct Outcome<G: Game> {
    /// What chance did, if it had a say.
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
