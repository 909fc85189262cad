//! What each game provides in order to be coached and reviewed.

use std::{fmt::Debug, ops::Range};

use serde::{Serialize, de::DeserializeOwned};
use tinygames_core::{Game, table::Level};

use crate::{
    Advice, Appraisal, BadView, Budget, Draws, Grade, Scale,
    review::{self, Ledger, Step, Totals},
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
    /// Where puzzles are looked for.
    const PUZZLES: Recipe;
    /// How the computer errs as a rival, at each [`Level`].
    const HABITS: [Habit; 3] =
        [Habit { slips: 60, among: 2 }, Habit { slips: 30, among: 1 }, Habit::FLAWLESS];

    /// Does one short slice of the work that this view needs first, and gives the share of it that is done.
    ///
    /// Calling it until it gives 1 lets a caller show progress and cancel. That is optional, because the
    /// other methods finish what is left.
    fn prepare(&mut self, _view: &View<Self>) -> Result<f32, BadView> {
        Ok(1.0)
    }

    /// Ranks the moves.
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

    /// Why the first move is best, from real figures. `advice` is this view's. `None` if it has no move.
    fn reason(&mut self, view: &View<Self>, advice: &Advice<Move<Self>>) -> Option<Self::Reason>;

    /// The figures that a hint shows for this view's advice, on [`Coach::SHOWN`].
    fn shown(&mut self, _view: &View<Self>, advice: &Advice<Move<Self>>) -> Vec<f64> {
        advice.values()
    }

    /// Ranks the moves with the fixed effort that a review uses.
    fn consider(&mut self, view: &View<Self>) -> Result<Advice<Move<Self>>, BadView>;

    /// The best move by a search of about so many positions that is independent of a review, for checking puzzles
    /// against. A coach whose hints are made to agree with its review needs its own. The game is not over.
    fn second_opinion(&mut self, view: &View<Self>, nodes: u64) -> Result<Move<Self>, BadView> {
        Ok(self.advise(view, Budget::Nodes(nodes))?.moves[0].mv)
    }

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

    /// A move's `luck`, on [`Coach::SHOWN`].
    fn fortune(
        &mut self,
        _before: &View<Self>,
        _appraisal: &Appraisal<Move<Self>>,
        _after: &View<Self>,
        luck: f64,
    ) -> f64 {
        luck
    }

    /// Which turn or deal a position is in, in a game that has them. An episode never spans two.
    fn round(_view: &View<Self>) -> u32 {
        0
    }

    /// The places of up to three poor moves that are most worth learning from, in the order of play.
    fn lessons(steps: &[Step]) -> Vec<usize> {
        review::episodes(steps, review::EPISODE, review::MOST_LESSONS, |_| true)
    }

    /// Adds up a review. `start` is the worth of the opening position, and `end` the view after the steps.
    fn totals(start: f64, steps: &[Step], _end: &View<Self>) -> Totals {
        Totals::of(start, steps)
    }

    /// The figures for the review's summary of luck and skill.
    fn account(ledger: &Ledger, end: &View<Self>) -> Self::Account;

    /// A move by the fair but fallible player whose games are searched for puzzles. The game is not over.
    fn casual_move(
        &mut self,
        view: &View<Self>,
        legal: &[Move<Self>],
        draws: &mut Draws,
    ) -> Result<Move<Self>, BadView> {
        Ok(if draws.below(5) == 0 {
            draws.pick(legal)
        } else {
            self.advise(view, Budget::Nodes(1))?.moves[0].mv
        })
    }

    /// The computer's move as a rival, in a game that is not over.
    fn opponent_move(
        &mut self,
        view: &View<Self>,
        level: Level,
        draws: &mut Draws,
    ) -> Result<Move<Self>, BadView> {
        Self::HABITS[level as usize].choose(self, view, draws)
    }

    /// Whether a position whose `best` move is [clear](crate::Merit::clear) is worth setting as a fresh puzzle. The
    /// answer must be the same on every platform.
    fn is_puzzle(&mut self, _view: &View<Self>, _best: Move<Self>) -> Result<bool, BadView> {
        Ok(true)
    }
}

/// Where a game's puzzles are looked for.
#[derive(Debug, Clone)]
pub struct Recipe {
    /// How their options differ from the defaults.
    pub options: &'static [(&'static str, &'static str)],
    /// How many moves are played before the first position is tried. Each game draws one of these.
    pub after: Range<usize>,
}

/// How the computer errs as a rival, at one level.
#[derive(Debug, Clone, Copy)]
pub struct Habit {
    /// In how many decisions of 100 it passes over the best move, if another will do.
    pub slips: usize,
    /// How many of the next best moves it then chooses from. It takes none that is a blunder.
    pub among: usize,
}

impl Habit {
    /// The habit of a level that always takes the best move.
    pub const FLAWLESS: Self = Self { slips: 0, among: 0 };

    /// A move in a game that is not over.
    pub fn choose<C: Coach>(
        self,
        coach: &mut C,
        view: &View<C>,
        draws: &mut Draws,
    ) -> Result<Move<C>, BadView> {
        let ranked = coach.advise(view, Budget::Nodes(1))?.moves;
        let (best, others) = ranked.split_first().ok_or_else(|| BadView("the game is over".to_owned()))?;
        let count = if draws.below(100) < self.slips { self.among } else { 0 };
        let mut tempting: Vec<_> = others.iter().take(count).map(|ranked| ranked.mv).collect();
        while !tempting.is_empty() {
            let mv = tempting.swap_remove(draws.below(tempting.len()));
            if coach.appraise(view, mv)?.merit.grade < Grade::Blunder {
                return Ok(mv);
            }
        }
        Ok(best.mv)
    }
}
