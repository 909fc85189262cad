//! Codebreak: optimal on the smaller boards, estimated on the larger. A value is the expected number of guesses
//! for the current code, those made included.

mod board;
mod choice;
mod estimate;
mod fault;
mod method;
mod optimal;
mod reason;
mod run;
mod solvers;
mod terms;

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    ops::Range,
};

use board::Id;
use choice::Choice;
pub use fault::{Cause, Fault, Trial};
pub use optimal::book_line;
pub use reason::{Account, Reason};
use run::{ends_cracked, is_lost, lost_code, tries_left};
use solvers::{Solvers, worth};
use tinygames_core::{
    Codebreak, History, Options,
    codebreak::{Code, View},
};

use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Draws, Grade, Merit, Ranked, Recipe, Scale,
    goal::{Played, Term},
    level::{Loss, Prior, Sample},
    method::Kept,
    review::{EPISODE, Ledger, Step, Totals, episodes, with_required},
};

/// With more codes left than this, no guess is far enough ahead of all others to be the one answer.
const MOST_FOR_ONE_ANSWER: usize = 10;
/// A puzzle leaves no more codes than a person can find and compare.
const MOST_IN_A_PUZZLE: usize = 5;

/// A code's guesses vary by about this share of their mean; and its loss, by about this share of its own.
const SPREAD: f64 = 0.18;
const SPREAD_OF_LOSS: f64 = 0.85;
/// Over this range of loss a code, a player makes less and less of a lucky clue.
const LUCK_FADES: Range<f64> = 1.0..5.0;

/// The coach of Codebreak.
#[derive(Default)]
pub struct CodebreakCoach {
    /// For the board last asked about.
    solvers: Option<Solvers>,
}

/// The choices that have the best chance. A riskier one can have the smaller value, so it has no place in a list
/// that is ordered by value.
fn advice(solvers: &Solvers, view: &View, possible: &[Id], choices: &[Choice]) -> Advice<Code> {
    let ranked = |choice: &Choice| {
        let value = view.guesses.len() as f64 + choice.guesses / possible.len() as f64;
        // An estimate does not know that the tries end.
        Ranked { mv: solvers.board.code(choice.guess), value: value.min(view.options.tries() as f64) }
    };
    let safest = choices.iter().take_while(|choice| choice.lost == choices[0].lost);
    Advice { exact: solvers.is_exact(), moves: safest.map(ranked).collect() }
}

/// How far the first of the best few guesses is ahead of every other guess, where that is known.
fn lead(solvers: &Solvers, view: &View, possible: &[Id], choices: &[Choice]) -> f64 {
    match choices {
        _ if possible.len() == 1 => 1.0,
        // A guess that cannot be the code may stand for others that earn the same clues.
        [best, next, ..]
            if solvers.is_exact()
                && possible.len() <= MOST_FOR_ONE_ANSWER
                && possible.contains(&best.guess) =>
        {
            worth(view, possible, *next) - worth(view, possible, *best)
        }
        _ => 0.0,
    }
}

impl CodebreakCoach {
    /// Checks a view, and gives its board's solvers and the codes still possible.
    fn open(&mut self, view: &View) -> Result<(&mut Solvers, Vec<Id>), BadView> {
        BadView::check::<Codebreak>(view)?;
        let size = (view.options.pegs(), view.options.colours());
        self.solvers.take_if(|solvers| (solvers.board.pegs, solvers.board.colours) != size);
        let solvers = self.solvers.get_or_insert_with(|| Solvers::new(view));
        let mut possible: Vec<Id> = solvers.board.ids().collect();
        view.guesses.iter().for_each(|row| solvers.board.narrow(&mut possible, row));
        Ok((solvers, possible))
    }

    /// As [`CodebreakCoach::open`], for a view in which these guesses must be allowed.
    fn open_for(&mut self, view: &View, guesses: &[Code]) -> Result<(&mut Solvers, Vec<Id>), BadView> {
        let opened = self.open(view)?;
        match guesses.iter().find(|guess| view.over || view.options.check(guess).is_err()) {
            Some(guess) => Err(BadView::Impossible(format!("{guess} is not allowed in it"))),
            None => Ok(opened),
        }
    }
}

impl Coach for CodebreakCoach {
    type Game = Codebreak;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = Scale { lower_is_better: true, decimals: 2, tie: 1e-6, grades: [0.1, 0.3, 0.7] };
    const THEMES: &[&str] = fault::THEMES;
    const PUZZLES: Recipe = Recipe {
        options: &[("codes", "1")],
        themes: &["reading", "ignored-clue", "weak-guess", "test-guess"],
    };
    const COURSE: &str = include_str!("../../../courses/codebreak.json");
    const IDEAS: &[&str] = method::IDEAS;
    const RIVALS: [usize; 2] = [1, 2];
    const LEVEL_UNIT: &str = "guesses";

    fn prepare(&mut self, view: &View) -> Result<f32, BadView> {
        self.open(view).map(|_| 1.0)
    }

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Code>, BadView> {
        let (solvers, possible) = self.open(view)?;
        let choices = if view.over { Vec::new() } else { solvers.rank(view, &possible, budget) };
        Ok(advice(solvers, view, &possible, &choices))
    }

    fn reason(&mut self, view: &View, advice: &Advice<Code>) -> Option<Reason> {
        let best = advice.moves.first()?;
        let (solvers, possible) = self.open_for(view, &[best.mv]).ok()?;
        let Trial { fits, most_left, in_time, .. } = solvers.trial(view, &possible, best.mv);
        Some(Reason {
            best: best.mv,
            possible: possible.len(),
            fits,
            most_left,
            lost: possible.len() - in_time,
            to_go: best.value - view.guesses.len() as f64,
            exact: advice.exact,
        })
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Code>, BadView> {
        let (solvers, possible) = self.open(view)?;
        let choices = if view.over { Vec::new() } else { solvers.review(view, &possible).to_vec() };
        Ok(advice(solvers, view, &possible, &choices))
    }

    fn appraise(&mut self, view: &View, mv: Code) -> Result<Appraisal<Code>, BadView> {
        let (solvers, possible) = self.open_for(view, &[mv])?;
        let choices = solvers.review(view, &possible).to_vec();
        let best =
            Ranked { mv: solvers.board.code(choices[0].guess), value: worth(view, &possible, choices[0]) };
        // A guess can be quicker than the hint by being riskier. Each code that it risks costs a guess all the same.
        let trial = solvers.trial(view, &possible, mv);
        let risked = (possible.len() - trial.in_time).saturating_sub(choices[0].lost as usize);
        let least = best.value + risked as f64 / possible.len() as f64;
        let chosen = Ranked { mv, value: least.max(view.guesses.len() as f64 + trial.to_go) };

        let (loss, random_loss) = (
            Self::SCALE.loss(best.value, chosen.value),
            solvers.random_loss(view, &possible, choices[0].guess),
        );
        let mut merit = Merit::new(&Self::SCALE, loss, random_loss, lead(solvers, view, &possible, &choices));
        // Little is left to lose in a code that is all but lost, but a try thrown away is still no good move.
        let is_wasted = !trial.fits && (trial.most_left == possible.len() || tries_left(view) == 1);
        if is_wasted && loss > 0.0 {
            merit.grade = merit.grade.max(Grade::Inaccuracy);
        }
        // Even with one code left, the player has to find it.
        Ok(Appraisal { exact: solvers.is_exact(), best, chosen, forced: false, merit })
    }

    fn fault(&mut self, view: &View, played: Code, best: Code) -> Result<Fault, BadView> {
        let (solvers, possible) = self.open_for(view, &[played, best])?;
        let [played, best] = [played, best].map(|guess| solvers.trial(view, &possible, guess));
        let cause = Cause::of(view, possible.len(), &played, &best);
        Ok(Fault { played, best, possible: possible.len(), exact: solvers.is_exact(), cause })
    }

    fn theme(fault: &Fault) -> &'static str {
        fault.cause.theme()
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        let (solvers, possible) = self.open(view)?;
        Ok(if ends_cracked(view) {
            view.guesses.len() as f64
        } else if is_lost(view) {
            lost_code(view)
        } else {
            worth(view, &possible, solvers.review(view, &possible)[0])
        })
    }

    fn outlook(&mut self, view: &View, worth: f64) -> f64 {
        worth.min(view.options.tries() as f64)
    }

    fn graph_range(_: &[f64], end: &View) -> [f64; 2] {
        [1.0, end.options.tries() as f64]
    }

    fn luck(before: &View, appraisal: &Appraisal<Code>, after: &View, worth: f64) -> f64 {
        // After a crack, `worth` is that of the next code.
        let outcome = if after.cracked > before.cracked { (before.guesses.len() + 1) as f64 } else { worth };
        Self::SCALE.gain(appraisal.chosen.value, outcome)
    }

    fn round(view: &View) -> u32 {
        view.cracked
    }

    fn totals(start: f64, steps: &[Step], end: &View) -> Totals {
        // Only the first code can begin with rows on its board, so each later one has a baseline of its own.
        let steps = reason::settled(steps, end);
        let later = steps.windows(2).filter(|pair| pair[0].round != pair[1].round).map(|pair| pair[0].worth);
        Totals::of(if steps.is_empty() { 0.0 } else { start + later.sum::<f64>() }, steps)
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        Account::of(ledger, end)
    }

    /// A guess that is made again at another code is one lesson, and a lost code has its costliest guess among them.
    fn lessons(ledger: &Ledger, end: &View) -> Vec<usize> {
        let steps = ledger.steps;
        let mut seen = HashSet::new();
        let mut others = episodes(steps, EPISODE, usize::MAX, |_| true);
        others.retain(|&place| seen.insert((&steps[place].played, steps[place].theme)));
        let lost = (steps.len().saturating_sub(end.guesses.len())..steps.len())
            .filter(|&place| is_lost(end) && steps[place].theme.is_some());
        let worst = lost.rev().max_by(|&a, &b| steps[a].merit.cost.total_cmp(&steps[b].merit.cost));
        others.retain(|&place| worst.is_none_or(|worst| steps[worst].played != steps[place].played));
        with_required(steps, worst, others, EPISODE)
    }

    fn method(&mut self, view: &View, rung: usize, draws: &mut Draws) -> Result<Option<Code>, BadView> {
        let (Solvers { board, .. }, possible) = self.open(view)?;
        Ok(method::choose(board, view, &possible, rung, draws)
            .filter(|_| !view.over)
            .map(|guess| board.code(guess)))
    }

    fn kept(&mut self, view: &View, appraisal: &Appraisal<Code>) -> Kept {
        self.open(view)
            .map(|(_, possible)| method::ideas_kept(view, possible.len(), appraisal))
            .unwrap_or_default()
    }

    /// A lost code counts as one guess more than the tries.
    fn result(history: &History<Codebreak>) -> (f64, u32) {
        let end = history.view();
        let lost = u32::from(is_lost(&end));
        ((history.moves().len() - run::unfinished(&end)) as f64 + f64::from(lost), end.cracked + lost)
    }

    fn par(&mut self, opening: &View) -> Result<Option<f64>, BadView> {
        self.open(opening)?.0.is_exact().then(|| self.worth(opening)).transpose()
    }

    /// An estimate is not weighed, since its own error would pass for skill.
    fn loss(&mut self, view: &View, mv: Code) -> Result<Loss, BadView> {
        let (solvers, possible) = self.open_for(view, &[mv])?;
        if !solvers.is_exact() {
            return Ok(Loss::default());
        }
        let best = solvers.review(view, &possible)[0];
        let own = worth(view, &possible, solvers.judge(view, &possible, mv)) - worth(view, &possible, best);
        Ok(Loss { own, stake: 0.0 })
    }

    fn prior(_: Options<Codebreak>, all: &Sample) -> Prior {
        let rounds = f64::from(all.rounds);
        let loss = all.loss.own.max(0.0) / rounds;
        // A few codes may show no loss by chance, so half a guess more is assumed.
        let spread = if all.luck == 0.0 {
            SPREAD * all.mean()
        } else {
            SPREAD_OF_LOSS * (loss + 0.5 / rounds).min(LUCK_FADES.end)
        };
        Prior::fading(spread, loss, LUCK_FADES)
    }

    /// Guesses that part the codes in just the same way are one answer.
    fn is_puzzle(&mut self, view: &View, best: Code) -> Result<bool, BadView> {
        let (Solvers { board, .. }, possible) = self.open(view)?;
        if possible.len() > MOST_IN_A_PUZZLE {
            return Ok(false);
        }
        let parts = |guess: Id| BTreeSet::from_iter(board.split(&possible, guess));
        let mut others = BTreeMap::from_iter(board.ids().map(|guess| (parts(guess), board.code(guess))));
        others.remove(&parts(board.id(best.pegs().iter().copied())));
        others.into_values().try_fold(true, |is_alone, other| {
            Ok(is_alone && self.appraise(view, other)?.merit.grade.is_poor())
        })
    }

    fn is_sure(
        &mut self,
        view: &View,
        reach: Option<&Term>,
        keep: Option<&Term>,
        moves: usize,
    ) -> Option<bool> {
        let (Solvers { board, .. }, possible) = self.open(view).ok()?;
        Some(
            reach.is_none_or(|reach| {
                terms::is_sure(board, &possible, reach, keep, moves.min(tries_left(view)))
            }),
        )
    }

    fn holds(term: &Term, played: &Played<Codebreak>) -> bool {
        terms::holds(term, played)
    }
}
