//! What each game provides in order to be coached and reviewed.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use tinygames_core::{Game, History, Options};

use crate::{
    Advice, Appraisal, BadView, Budget, Draws, Scale,
    goal::{Played, Term},
    method::Kept,
    review::{self, Ledger, Step, Totals},
    sample::{Loss, Prior, Sample},
};

/// The view of a coach's game.
pub type View<C> = <<C as Coach>::Game as Game>::View;
/// The move of a coach's game.
pub type Move<C> = <<C as Coach>::Game as Game>::Move;

/// Ties a game to its coach, so that code run over every game can find it. Each game in
/// [`coached_game_list!`](crate::coached_game_list) has it.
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
    /// Why a move is poor, in figures.
    type Fault: Clone + Debug + PartialEq;
    /// A game's luck and skill, in the figures that its reader is given.
    type Account: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    /// What the values mean. Programs are given these.
    const SCALE: Scale;
    /// What the figures on a screen mean: costs, the graph and a hint's values. Their unit is one that a player has.
    const SHOWN: Scale = Self::SCALE;
    /// The kinds of mistake. Each is stored, and is an anchor in the game's guide, so it never changes.
    const THEMES: &[&str];
    /// What its puzzles are like.
    const PUZZLES: Recipe = Recipe { options: &[], themes: Self::THEMES };
    /// The text of its [course](crate::course). By default it has no chapters.
    const COURSE: &str = "[]";
    /// The ideas of its [methods](crate::method), in the order of the ladder. Each is an anchor in the game's guide too.
    const IDEAS: &[&str] = Self::THEMES;
    /// The rungs that the computer plays as Easy and as Medium.
    const RIVALS: [usize; 2] = [0, Self::IDEAS.len()];
    /// What a [level](crate::level) is counted in.
    const LEVEL_UNIT: &str = "points";

    /// Does one short slice of the work that this view needs first, and gives the share of it that is done.
    ///
    /// Calling it until it gives 1 lets a caller show progress and cancel. That is optional, because the
    /// other methods finish what is left.
    fn prepare(&mut self, _view: &View<Self>) -> Result<f32, BadView> {
        Ok(1.0)
    }

    /// Ranks the moves as strongly as it can, for one who will go on to play as well as it does.
    fn advise(&mut self, view: &View<Self>, budget: Budget) -> Result<Advice<Move<Self>>, BadView>;

    /// Each seat's chance of winning from the start of its next turn, if all play their best. A coach may give none.
    fn chances_of_winning(&mut self, _seats: &[View<Self>]) -> Result<Vec<f64>, BadView> {
        Ok(Vec::new())
    }

    /// Ranks the moves by their chance, from 0 to 1, of beating all these rivals. `None` where that is not known.
    fn advise_to_win(
        &mut self,
        _view: &View<Self>,
        _rivals: &[View<Self>],
    ) -> Result<Option<Advice<Move<Self>>>, BadView> {
        Ok(None)
    }

    /// Why the first move is best, from real figures. `advice` is what [`Coach::consider`] gave. `None` if it has no move.
    fn reason(&mut self, view: &View<Self>, advice: &Advice<Move<Self>>) -> Option<Self::Reason>;

    /// The places on the board that a reason speaks of, each as its screen numbers them.
    fn spots(_view: &View<Self>, _reason: &Self::Reason) -> Vec<[u8; 2]> {
        Vec::new()
    }

    /// Ranks the moves for a person, on [`Coach::SHOWN`], with a fixed effort. Hints and grades both go by this.
    fn consider(&mut self, view: &View<Self>) -> Result<Advice<Move<Self>>, BadView>;

    /// Values a legal move beside the first that [`Coach::consider`] gives.
    fn appraise(&mut self, view: &View<Self>, mv: Move<Self>) -> Result<Appraisal<Move<Self>>, BadView>;

    /// What `played` gives up and `best` does, from real figures. Both are legal.
    fn fault(
        &mut self,
        view: &View<Self>,
        played: Move<Self>,
        best: Move<Self>,
    ) -> Result<Self::Fault, BadView>;

    /// Which of [`Coach::THEMES`] a fault is of.
    fn theme(fault: &Self::Fault) -> &'static str;

    /// The prospects in a position, with the effort that a review uses. The game may be over.
    fn worth(&mut self, view: &View<Self>) -> Result<f64, BadView>;

    /// A position's point on the graph, on [`Coach::SHOWN`].
    fn outlook(&mut self, _view: &View<Self>, worth: f64) -> f64 {
        worth
    }

    /// The least and the most of the graph's axis. It holds every outlook, and is not so narrow that trifles loom.
    fn graph_range(outlooks: &[f64], end: &View<Self>) -> [f64; 2];

    /// How much better than expected the appraised move turned out. `worth` is that of `after`.
    fn luck(_before: &View<Self>, appraisal: &Appraisal<Move<Self>>, _after: &View<Self>, worth: f64) -> f64 {
        Self::SCALE.gain(appraisal.chosen.value, worth)
    }

    /// A number that the game's account wants to know of each position.
    fn landmark(_view: &View<Self>) -> u32 {
        0
    }

    /// Which turn or deal a position is in, in a game that has them. An episode never spans two.
    fn round(_view: &View<Self>) -> u32 {
        0
    }

    /// In a game that was lost, the place of the move with which the trouble began.
    fn turning_point(_ledger: &Ledger, _end: &View<Self>) -> Option<usize> {
        None
    }

    /// The places of up to three poor moves that are most worth learning from, in the order of play.
    fn lessons(ledger: &Ledger, _end: &View<Self>) -> Vec<usize> {
        review::episodes(ledger.steps, review::EPISODE, review::MOST_LESSONS, |_| true)
    }

    /// Adds up a review. `start` is the worth of the opening position, and `end` the view after the steps.
    fn totals(start: f64, steps: &[Step], _end: &View<Self>) -> Totals {
        Totals::of(start, steps)
    }

    /// The figures for the review's summary of luck and skill.
    fn account(ledger: &Ledger, end: &View<Self>) -> Self::Account;

    /// The move of the method at this rung, unless the game is over. By default rung 0 moves at random, and the others take the hint.
    fn method(
        &mut self,
        view: &View<Self>,
        rung: usize,
        draws: &mut Draws,
    ) -> Result<Option<Move<Self>>, BadView> {
        let moves = self.consider(view)?.moves;
        let place = if rung == 0 { draws.below(moves.len().max(1)) } else { 0 };
        Ok(moves.get(place).map(|ranked| ranked.mv))
    }

    /// Which ideas a decision kept. By default all are at stake, and a move that is not poor keeps them.
    fn kept(&mut self, _view: &View<Self>, appraisal: &Appraisal<Move<Self>>) -> Kept {
        Kept::of(Self::IDEAS.iter().map(|_| Some(!appraisal.merit.grade.is_poor())))
    }

    /// What a finished game came to in [`Coach::LEVEL_UNIT`], and over how many rounds. A level is the mean of a round.
    fn result(history: &History<Self::Game>) -> (f64, u32) {
        (history.game().score() as f64, 1)
    }

    /// The mean of perfect play in a round that opens so, where that is known exactly.
    fn par(&mut self, opening: &View<Self>) -> Result<Option<f64>, BadView> {
        self.worth(opening).map(Some)
    }

    /// What a legal move gives up, as a level counts it. Where there is a [par](Coach::par), it is in that unit.
    fn loss(&mut self, view: &View<Self>, mv: Move<Self>) -> Result<Loss, BadView> {
        let Appraisal { best, chosen, .. } = self.appraise(view, mv)?;
        Ok(Loss { own: Self::SCALE.loss(best.value, chosen.value), stake: 0.0 })
    }

    /// What is known beforehand of players whose games add up to this.
    fn prior(_options: Options<Self::Game>, all: &Sample) -> Prior {
        Prior::spread(all.mean() / 4.0)
    }

    /// Whether the `best` move is the only one that is not poor, in a position that has others.
    fn is_clear(&mut self, view: &View<Self>, best: Move<Self>) -> Result<bool, BadView> {
        self.appraise(view, best).map(|appraisal| !appraisal.forced && appraisal.merit.clear)
    }

    /// Whether a position has one clearly best answer, and is worth setting as a puzzle.
    fn is_puzzle(&mut self, view: &View<Self>, best: Move<Self>) -> Result<bool, BadView> {
        self.is_clear(view, best)
    }

    /// Whether a term of a stage's goal is true of a move. One that it does not know is not.
    fn holds(_term: &Term, _played: &Played<Self::Game>) -> bool {
        false
    }

    /// Whether so many moves that `keep` one term are sure to `reach` another, or with none can all be made. A game
    /// with too many moves for the [referee](crate::course::Referee) to try them all answers this itself.
    fn is_sure(
        &mut self,
        _view: &View<Self>,
        _reach: Option<&Term>,
        _keep: Option<&Term>,
        _moves: usize,
    ) -> Option<bool> {
        None
    }
}

/// What a game's puzzles are like.
#[derive(Debug, Clone)]
pub struct Recipe {
    /// How their options differ from the defaults.
    pub options: &'static [(&'static str, &'static str)],
    /// Their themes, from among [`Coach::THEMES`] and [`Coach::IDEAS`].
    pub themes: &'static [&'static str],
}
