//! Codebreak: optimal on the smaller boards, estimated on the larger. A value is the expected number of guesses
//! for the current code, those made included.

mod board;
mod check;
mod choice;
mod estimate;
mod optimal;
mod reason;

use board::{Board, Id};
use choice::Choice;
use estimate::Estimator;
use optimal::Solver;
pub use reason::{Account, Fault, Reason};
use tinygames_core::{
    Codebreak,
    codebreak::{Code, View},
};

use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Coached, Merit, Ranked, Scale,
    puzzle::Recipe,
    review::{Ledger, Step, Totals},
};

/// Tries left that never run out. A review counts with these, so that its account is in guesses alone.
const UNLIMITED: usize = usize::MAX;
/// The effort of a review on a board that is not solved.
const REVIEW: Budget = Budget::Nodes(20_000_000);

enum Method {
    Solved(Box<Solver>),
    Estimated(Estimator),
}

/// A board with its solver.
struct Desk {
    board: Board,
    method: Method,
    /// The position that a review last asked about, with its best guess. It is asked about twice running.
    reviewed: Option<(Vec<Code>, Vec<Id>, Choice)>,
}

impl Desk {
    fn new(view: &View) -> Self {
        let board = Board::new(&view.options);
        let method = match Solver::new(&board) {
            Some(solver) => Method::Solved(Box::new(solver)),
            None => Method::Estimated(Estimator::new(&board)),
        };
        Self { board, method, reviewed: None }
    }

    fn is_exact(&self) -> bool {
        matches!(self.method, Method::Solved(_))
    }

    /// The best few guesses, best first. There is at least one.
    fn rank(&mut self, view: &View, possible: &[Id], left: usize, budget: Budget) -> Vec<Choice> {
        match &mut self.method {
            Method::Solved(solver) => solver.rank(possible, left),
            Method::Estimated(estimator) => {
                estimator.rank(&self.board, &view.guesses, possible, left, budget)
            }
        }
    }

    fn judge(&mut self, possible: &[Id], guess: Id, left: usize) -> Choice {
        match &mut self.method {
            Method::Solved(solver) => solver.judge(&self.board, possible, guess, left),
            Method::Estimated(estimator) => estimator.judge(&self.board, possible, guess, left),
        }
    }

    /// The guess that a review measures others against.
    fn standard(&mut self, view: &View, possible: &[Id]) -> Choice {
        let made: Vec<Code> = view.guesses.iter().map(|row| row.code).collect();
        match &self.reviewed {
            Some((guesses, codes, best)) if *guesses == made && codes == possible => *best,
            _ => {
                let best = self.rank(view, possible, UNLIMITED, REVIEW)[0];
                self.reviewed = Some((made, possible.to_vec(), best));
                best
            }
        }
    }

    fn ranked(&self, view: &View, possible: &[Id], choice: Choice) -> Ranked<Code> {
        let value = view.guesses.len() as f64 + choice.guesses / possible.len() as f64;
        Ranked { mv: self.board.code(choice.guess), value }
    }
}

/// The coach of Codebreak.
#[derive(Default)]
pub struct CodebreakCoach {
    /// For the board last asked about.
    desk: Option<Desk>,
}

impl Coached for Codebreak {
    type Coach = CodebreakCoach;
}

fn tries_left(view: &View) -> usize {
    view.options.tries() - view.guesses.len()
}

fn ends_cracked(view: &View) -> bool {
    view.guesses.last().is_some_and(|row| row.cracks())
}

impl CodebreakCoach {
    /// Checks a view, and gives its board's desk and the codes still possible.
    fn open(&mut self, view: &View) -> Result<(&mut Desk, Vec<Id>), BadView> {
        let size = (view.options.pegs(), view.options.colours());
        self.desk.take_if(|desk| (desk.board.pegs, desk.board.colours) != size);
        let desk = self.desk.get_or_insert_with(|| Desk::new(view));
        let possible = check::possible(&desk.board, view)?;
        Ok((desk, possible))
    }
}

impl Coach for CodebreakCoach {
    type Game = Codebreak;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = Scale { lower_is_better: true, decimals: 2, tie: 1e-6, grades: [0.1, 0.3, 0.7] };
    const THEMES: &[&str] = &["weak-guess"];
    const PUZZLES: Recipe = Recipe { options: &[], after: 2..4 };

    fn prepare(&mut self, view: &View) -> Result<f32, BadView> {
        self.open(view).map(|_| 1.0)
    }

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Code>, BadView> {
        let (desk, possible) = self.open(view)?;
        let choices =
            if view.over { Vec::new() } else { desk.rank(view, &possible, tries_left(view), budget) };
        // A riskier guess can have the smaller value, so it has no place in a list ordered by value.
        let safest = choices.iter().take_while(|choice| choice.lost == choices[0].lost);
        let mut moves: Vec<_> = safest.map(|&choice| desk.ranked(view, &possible, choice)).collect();
        // An estimate does not know that the tries end.
        moves.iter_mut().for_each(|ranked| ranked.value = ranked.value.min(view.options.tries() as f64));
        Ok(Advice { exact: desk.is_exact(), moves })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Code>) -> Option<Reason> {
        let (best, (desk, possible)) = advice.moves.first().zip(self.open(view).ok())?;
        let guess = desk.board.id(best.mv.pegs().iter().copied());
        Some(Reason {
            best: best.mv,
            possible: possible.len(),
            fits: possible.contains(&guess),
            most_left: desk.board.split(&possible, guess).iter().map(Vec::len).max().unwrap_or(0),
            lost: desk.judge(&possible, guess, tries_left(view)).lost as usize,
            to_go: best.value - view.guesses.len() as f64,
            exact: advice.exact,
        })
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Code>, BadView> {
        self.advise(view, REVIEW)
    }

    fn appraise(&mut self, view: &View, mv: Code) -> Result<Appraisal<Code>, BadView> {
        let (desk, possible) = self.open(view)?;
        if view.over || view.options.check(&mv).is_err() {
            return Err(BadView(format!("{mv} is not allowed in it")));
        }
        let best = desk.standard(view, &possible);
        let chosen = desk.judge(&possible, desk.board.id(mv.pegs().iter().copied()), UNLIMITED);
        let best = if chosen.guesses < best.guesses { chosen } else { best };
        let sample = || desk.board.ids().step_by((desk.board.codes.len() / 100) | 1);
        let estimator = Estimator::new(&desk.board);
        let estimate =
            |guess| estimator.judge(&desk.board, &possible, guess, UNLIMITED).guesses / possible.len() as f64;
        let random_loss =
            (sample().map(estimate).sum::<f64>() / sample().count() as f64 - estimate(best.guess)).max(0.0);
        let [best, chosen] = [best, chosen].map(|choice| desk.ranked(view, &possible, choice));
        let lead = if possible.len() == 1 { 1.0 } else { 0.0 };
        let merit = Merit::new(&Self::SCALE, Self::SCALE.loss(best.value, chosen.value), random_loss, lead);
        // Even with one code left, the player has to find it.
        Ok(Appraisal { exact: desk.is_exact(), best, chosen, forced: false, merit })
    }

    fn fault(&mut self, view: &View, played: Code, best: Code) -> Result<Fault, BadView> {
        self.open(view).map(|_| Fault { played, best })
    }

    fn theme(_: &Fault) -> &'static str {
        Self::THEMES[0]
    }

    fn outlook(&mut self, view: &View, worth: f64) -> f64 {
        worth.min(view.options.tries() as f64)
    }

    fn graph_range(_: &[f64], end: &View) -> [f64; 2] {
        [1.0, end.options.tries() as f64]
    }

    fn round(view: &View) -> u32 {
        view.cracked
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        let (desk, possible) = self.open(view)?;
        if ends_cracked(view) {
            return Ok(view.guesses.len() as f64);
        }
        let best = desk.standard(view, &possible);
        Ok(desk.ranked(view, &possible, best).value)
    }

    fn luck(before: &View, appraisal: &Appraisal<Code>, after: &View, worth: f64) -> f64 {
        // After a crack, `worth` is that of the next code.
        let outcome = if after.cracked > before.cracked { (before.guesses.len() + 1) as f64 } else { worth };
        Self::SCALE.gain(appraisal.chosen.value, outcome)
    }

    fn totals(start: f64, steps: &[Step], end: &View) -> Totals {
        let unfinished = if ends_cracked(end) { 0 } else { end.guesses.len() };
        Totals::of(start * f64::from(end.cracked), &steps[..steps.len().saturating_sub(unfinished)])
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        Account { totals: ledger.totals, exact: ledger.exact, cracked: end.cracked }
    }
}
