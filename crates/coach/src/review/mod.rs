//! Goes through a game move by move, and tells luck from skill.

mod accuracy;
mod cache;
mod findings;
mod habits;
mod lessons;
mod totals;

pub use accuracy::ThemeTally;
pub use findings::{Decision, Review};
pub use habits::Habit;
pub use lessons::{EPISODE, MOST_LESSONS, episodes, with_required};
use tinygames_core::History;
pub use totals::{Ledger, Step, Totals};

use crate::{BadView, Coach, Grade, Merit, View, method::Kept, winning};

/// A review under way. The coach is shown each view in turn, and never the seed.
pub struct Reviewer<C: Coach> {
    history: History<C::Game>,
    view: View<C>,
    /// The worth and the outlook of the opening position, once they are known.
    start: Option<(f64, f64)>,
    steps: Vec<Step>,
}

impl<C: Coach> Reviewer<C> {
    /// Readies a review of every move in the history's line.
    pub fn new(mut history: History<C::Game>) -> Self {
        history.seek(0);
        Self { view: history.view(), history, start: None, steps: Vec::new() }
    }

    /// The position that the review has reached.
    pub fn view(&self) -> &View<C> {
        &self.view
    }

    /// The share of the moves that are judged.
    pub fn progress(&self) -> f32 {
        self.steps.len() as f32 / self.history.line().len().max(1) as f32
    }

    /// Whether every move is judged.
    pub fn is_done(&self) -> bool {
        self.start.is_some() && self.steps.len() == self.history.line().len()
    }

    /// Judges one more move. False once there is none.
    pub fn advance(&mut self, coach: &mut C) -> Result<bool, BadView> {
        if self.start.is_none() {
            let worth = coach.worth(&self.view)?;
            self.start = Some((worth, coach.outlook(&self.view, worth)));
        }
        let Some(&mv) = self.history.line().get(self.steps.len()) else { return Ok(false) };
        let appraisal = coach.appraise(&self.view, mv)?;
        let best = appraisal.best_move();
        let is_poor = !appraisal.forced && appraisal.merit.grade.is_poor();
        let fault = is_poor.then(|| coach.fault(&self.view, mv, best)).transpose()?;
        self.history.redo();
        let before = std::mem::replace(&mut self.view, self.history.view());
        let worth = coach.worth(&self.view)?;
        let outlook = coach.outlook(&self.view, worth);
        let luck = C::luck(&before, &appraisal, &self.view, worth);
        self.steps.push(Step {
            played: mv.to_string(),
            best: best.to_string(),
            loss: C::SCALE.loss(appraisal.best.value, appraisal.chosen.value),
            luck,
            worth,
            forced: appraisal.forced,
            exact: appraisal.exact,
            merit: appraisal.merit,
            kept: if appraisal.forced { Kept::default() } else { coach.kept(&before, &appraisal) },
            landmark: C::landmark(&self.view),
            outlook,
            round: C::round(&before),
            theme: fault.as_ref().map(C::theme),
        });
        Ok(true)
    }

    /// Grades as best each move that gave up points for the best chance of beating the rivals of its round. What it
    /// gave up stays in the account.
    pub fn credit_gambles<'a>(
        &mut self,
        coach: &mut C,
        rivals: impl Fn(u32) -> &'a [View<C>],
    ) -> Result<(), BadView> {
        let mut history = self.history.clone();
        for (index, step) in self.steps.iter_mut().enumerate() {
            if step.merit.grade == Grade::Best || rivals(step.round).is_empty() {
                continue;
            }
            history.seek(index);
            if winning::is_gamble(coach, &history.view(), rivals(step.round), history.line()[index])? {
                step.merit = Merit { grade: Grade::Best, cost: 0.0, missed: 0.0, ..step.merit };
                (step.best, step.theme, step.kept) = (step.played.clone(), None, Kept::default());
            }
        }
        Ok(())
    }

    /// The review of the moves judged so far.
    pub fn review(&self) -> Review<C::Account> {
        Review::new::<C>(self.start.unwrap_or_default(), &self.steps, &self.view)
    }
}

/// Reviews a whole game.
pub fn review<C: Coach>(coach: &mut C, history: History<C::Game>) -> Result<Review<C::Account>, BadView> {
    let mut reviewer = Reviewer::<C>::new(history);
    while reviewer.advance(coach)? {}
    Ok(reviewer.review())
}
