//! What a review finds.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::{Coach, Grade, View};

/// A move at which the player had a choice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// Its place among all the game's moves, from 0.
    pub index: usize,
    /// The move made.
    pub played: String,
    /// The best move. It is the one made, if that was as good as any.
    pub best: String,
    /// What the choice gave up.
    pub loss: f64,
    /// The grade of that loss.
    pub grade: Grade,
}

/// A game, reviewed. `A` is its coach's [`Coach::Account`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Review<A> {
    /// Whether every figure is that of perfect play, not an estimate.
    pub exact: bool,
    /// See [`Totals::baseline`].
    pub baseline: f64,
    /// See [`Totals::luck`].
    pub luck: f64,
    /// See [`Totals::mistakes`].
    pub mistakes: f64,
    /// The mean of the decisions' [`Scale::accuracy`](crate::Scale::accuracy), if there are any.
    pub accuracy: Option<f64>,
    /// Luck and skill, as the player is told them.
    pub account: A,
    /// The prospects at the start and after each move.
    pub prospects: Vec<f64>,
    /// Every move that was not forced.
    pub decisions: Vec<Decision>,
}

impl<A> Review<A> {
    pub(super) fn new<C: Coach<Account = A>>(start: f64, steps: &[Step], end: &View<C>) -> Self {
        let chosen = steps.iter().enumerate().filter(|(_, step)| !step.forced);
        let decisions: Vec<_> = chosen
            .map(|(index, step)| Decision {
                index,
                played: step.played.clone(),
                best: step.best.clone(),
                loss: step.loss,
                grade: C::SCALE.grade(step.loss),
            })
            .collect();
        let accuracy: f64 = decisions.iter().map(|decision| C::SCALE.accuracy(decision.loss)).sum();
        let exact = !steps.is_empty() && steps.iter().all(|step| step.exact);
        let totals = C::totals(start, steps, end);
        Self {
            exact,
            baseline: totals.baseline,
            luck: totals.luck,
            mistakes: totals.mistakes,
            accuracy: (!decisions.is_empty()).then(|| accuracy / decisions.len() as f64),
            account: C::account(&totals, exact, end),
            prospects: std::iter::once(start).chain(steps.iter().map(|step| step.worth)).collect(),
            decisions,
        }
    }

    /// The three decisions that cost most, the worst first. Fewer, if fewer cost anything.
    pub fn costliest(&self) -> Vec<&Decision> {
        self.worst(3)
    }

    /// As [`Review::costliest`], for any number of decisions. Of two that cost the same, the earlier is first.
    pub fn worst(&self, count: usize) -> Vec<&Decision> {
        let mut worst: Vec<_> = self.decisions.iter().filter(|decision| decision.loss > 0.0).collect();
        worst.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        worst.truncate(count);
        worst
    }

    /// How many decisions got this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.decisions.iter().filter(|decision| decision.grade == grade).count()
    }
}
