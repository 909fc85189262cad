//! What each game provides in order to be coached and reviewed.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use tinygames_core::Game;

use crate::{
    Advice, Appraisal, BadView, Budget, Scale,
    review::{Step, Totals},
};

/// The view of a coach's game.
pub type View<C> = <<C as Coach>::Game as Game>::View;
/// The move of a coach's game.
pub type Move<C> = <<C as Coach>::Game as Game>::Move;

/// Ties a game to its coach, so that code run over every game can find it.
pub trait Coached: Game {
    /// The game's coach.
    type Coach: Coach<Game = Self>;
}

/// A game's solver. A value holds its tables and caches, so make one and keep it. Making one is cheap, and
/// what it has been asked before never changes an answer, except under a budget in time.
///
/// Every method that takes a view checks it, and none panics on one that is impossible.
pub trait Coach: Default + Send + 'static {
    /// The game coached.
    type Game: Game;
    /// Why a move is best, in figures.
    type Reason: Clone + Debug + PartialEq;
    /// A game's luck and skill, in the figures that its reader is given.
    type Account: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    /// What the values mean.
    const SCALE: Scale;

    /// Does one short slice of the work that this view needs first, and gives the share of it that is done.
    ///
    /// Calling it until it gives 1 lets a caller show progress and cancel. That is optional, because the
    /// other methods finish what is left.
    fn prepare(&mut self, _view: &View<Self>) -> Result<f32, BadView> {
        Ok(1.0)
    }

    /// Ranks the moves.
    fn advise(&mut self, view: &View<Self>, budget: Budget) -> Result<Advice<Move<Self>>, BadView>;

    /// Why the first move is best, from real figures. `advice` is this view's. `None` if it has no move.
    fn reason(&mut self, view: &View<Self>, advice: &Advice<Move<Self>>) -> Option<Self::Reason>;

    /// Values a legal move beside the best one, with the fixed effort that a review uses.
    fn appraise(&mut self, view: &View<Self>, mv: Move<Self>) -> Result<Appraisal<Move<Self>>, BadView>;

    /// The prospects in a position, with the effort that a review uses. The game may be over.
    fn worth(&mut self, view: &View<Self>) -> Result<f64, BadView>;

    /// How much better than expected the appraised move turned out. `worth` is that of `after`.
    fn luck(_before: &View<Self>, appraisal: &Appraisal<Move<Self>>, _after: &View<Self>, worth: f64) -> f64 {
        Self::SCALE.gain(appraisal.chosen.value, worth)
    }

    /// Adds up a review. `start` is the worth of the opening position, and `end` the view after the steps.
    fn totals(start: f64, steps: &[Step], _end: &View<Self>) -> Totals {
        Totals::of(start, steps)
    }

    /// Luck and skill, to be told to the player.
    fn account(totals: &Totals, exact: bool, end: &View<Self>) -> Self::Account;
}
