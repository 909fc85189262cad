//! One board, with whichever solver suits it.

use tinygames_core::codebreak::{Code, View};

use super::{
    board::{Board, Id},
    choice::Choice,
    estimate::Estimator,
    fault::Trial,
    optimal::Solver,
    run::{lost_code, tries_left},
};
use crate::Budget;

/// The effort of a review on a board that is not solved.
const REVIEW: Budget = Budget::Nodes(20_000_000);

/// A board with its solvers.
pub struct Solvers {
    pub board: Board,
    /// If the board is small enough.
    solver: Option<Box<Solver>>,
    estimator: Estimator,
    /// The position that a review last asked about, with its best guesses. It is asked about several times running.
    reviewed: Option<(View, Vec<Choice>)>,
}

/// What a review takes a choice to be worth: the expected guesses for this code, with a lost one at [`lost_code`].
pub fn worth(view: &View, possible: &[Id], choice: Choice) -> f64 {
    let to_go = (choice.guesses + f64::from(choice.lost)) / possible.len() as f64;
    // An estimate does not know that the tries end.
    (view.guesses.len() as f64 + to_go).min(lost_code(view))
}

impl Solvers {
    pub fn new(view: &View) -> Self {
        let board = Board::new(&view.options);
        Self {
            solver: Solver::new(&board).map(Box::new),
            estimator: Estimator::new(&board),
            board,
            reviewed: None,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.solver.is_some()
    }

    /// The best few guesses, best first. There is at least one. The code must have a try left.
    pub fn rank(&mut self, view: &View, possible: &[Id], budget: Budget) -> Vec<Choice> {
        match &mut self.solver {
            Some(solver) => solver.rank(possible, tries_left(view)),
            None => self.estimator.rank(&self.board, &view.guesses, possible, tries_left(view), budget),
        }
    }

    /// As [`Solvers::rank`], with the effort of a review.
    pub fn review(&mut self, view: &View, possible: &[Id]) -> &[Choice] {
        let known = self.reviewed.take().filter(|(known, _)| known == view);
        let reviewed = known.unwrap_or_else(|| (view.clone(), self.rank(view, possible, REVIEW)));
        &self.reviewed.insert(reviewed).1
    }

    /// Any guess of this board, followed by the best play.
    pub fn judge(&mut self, view: &View, possible: &[Id], guess: Code) -> Choice {
        let guess = self.board.id(guess.pegs().iter().copied());
        match &mut self.solver {
            Some(solver) => solver.judge(&self.board, possible, guess, tries_left(view)),
            None => self.estimator.judge(&self.board, possible, guess, tries_left(view)),
        }
    }

    /// What a guess of this board does.
    pub fn trial(&mut self, view: &View, possible: &[Id], code: Code) -> Trial {
        let choice = self.judge(view, possible, code);
        Trial {
            code,
            fits: possible.contains(&choice.guess),
            most_left: self.board.split(possible, choice.guess).iter().map(Vec::len).max().unwrap_or(0),
            in_time: possible.len() - choice.lost as usize,
            to_go: worth(view, possible, choice) - view.guesses.len() as f64,
        }
    }

    /// What a random guess gives up against the `best`, on average. Solving every guess would take far too long, so
    /// on any board this is an estimate, from a sample.
    pub fn random_loss(&self, view: &View, possible: &[Id], best: Id) -> f64 {
        let (board, left) = (&self.board, tries_left(view));
        let best = worth(view, possible, self.estimator.judge(board, possible, best, left));
        let sample = self.estimator.sample(board, possible, left);
        sample.iter().map(|&choice| (worth(view, possible, choice) - best).max(0.0)).sum::<f64>()
            / sample.len() as f64
    }
}
