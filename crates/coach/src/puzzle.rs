//! Makes puzzles: positions with one clearly best move, found in the games of a method.

use tinygames_core::{Game, History, Options, Seed};

use crate::{BadView, Coach, Draws, Recipe, View};

/// The search for one seed's puzzle. It counts no time, so a seed gives the same puzzle on every device.
pub struct PuzzleMaker<C: Coach> {
    draws: Draws,
    history: History<C::Game>,
    /// The moves to play in this game before looking.
    after: usize,
}

impl<C: Coach> PuzzleMaker<C> {
    /// Readies the search.
    pub fn new(seed: Seed) -> Self {
        Self::dealt(Draws::new(seed))
    }

    /// The game has a seed of its own, so that a day's puzzle gives away nothing of that day's game.
    fn dealt(mut draws: Draws) -> Self {
        let Recipe { options, after, .. } = C::PUZZLES;
        let seed = Seed::new(draws.below(Seed::MAX as usize) as u32).expect("it is below the largest");
        let after = after.start + draws.below(after.len());
        Self { draws, history: History::new(Options::preset(options), seed), after }
    }

    /// The position that the search has reached.
    pub fn view(&self) -> View<C> {
        self.history.view()
    }

    /// Tries one position. Gives the game played up to it, if it is the puzzle.
    pub fn advance(&mut self, coach: &mut C) -> Result<Option<&History<C::Game>>, BadView> {
        if self.history.game().is_over() {
            *self = Self::dealt(self.draws.clone());
        }
        let view = self.view();
        if self.history.moves().len() >= self.after {
            let best = coach.consider(&view)?.moves[0].mv;
            let appraisal = coach.appraise(&view, best)?;
            if !appraisal.forced && appraisal.merit.clear && coach.is_puzzle(&view, best)? {
                return Ok(Some(&self.history));
            }
        }
        let mv = coach.method(&view, C::PUZZLES.rung, &mut self.draws)?.ok_or(BadView::Over)?;
        self.history.play(mv).map_err(|refusal| BadView::Impossible(refusal.to_string()))?;
        Ok(None)
    }
}

/// A seed's puzzle, as the game played up to it.
pub fn make<C: Coach>(coach: &mut C, seed: Seed) -> Result<History<C::Game>, BadView> {
    let mut maker = PuzzleMaker::<C>::new(seed);
    while maker.advance(coach)?.is_none() {}
    Ok(maker.history)
}
