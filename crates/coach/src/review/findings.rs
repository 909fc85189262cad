//! What a review finds.

use super::{EPISODE, Habit, Ledger, Step, ThemeTally, accuracy, episodes, habits};
use crate::{Coach, Grade, View};

/// The most mistakes of one game that are kept as puzzles.
const MOST_PUZZLES: usize = 5;

/// A move at which the player had a choice.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    /// Its place among all the game's moves, from 0.
    pub index: usize,
    /// The move made.
    pub played: String,
    /// The best move. It is the one made, if that was as good as any.
    pub best: String,
    /// What the choice gave up.
    pub loss: f64,
    /// How good it was.
    pub grade: Grade,
    /// What it gave up, in the unit that is shown.
    pub cost: f64,
    /// The kind of mistake, if it was an inaccuracy or worse.
    pub theme: Option<&'static str>,
}

/// A game, reviewed. `A` is its coach's [`Coach::Account`].
#[derive(Debug, Clone, PartialEq)]
pub struct Review<A> {
    /// Whether every figure is that of perfect play, not an estimate.
    pub exact: bool,
    /// See [`Totals::baseline`].
    pub baseline: f64,
    /// See [`Totals::luck`].
    pub luck: f64,
    /// See [`Totals::mistakes`].
    pub mistakes: f64,
    /// From 0 for random choices to 100 for the best, if there was any decision.
    pub accuracy: Option<f64>,
    /// Luck and skill, as the player is told them.
    pub account: A,
    /// The prospects at the start and after each move.
    pub prospects: Vec<f64>,
    /// Every move that was not forced.
    pub decisions: Vec<Decision>,
    /// The graph: the prospects in the unit that is shown.
    pub outlooks: Vec<f64>,
    /// The least and the most of the graph's axis.
    pub graph_range: [f64; 2],
    /// The [`Decision::index`] of each lesson, in the order of play.
    pub lessons: Vec<usize>,
    /// The same for the mistakes that make puzzles, since they have one clearly best answer.
    pub puzzles: Vec<usize>,
    /// The kinds of mistake that were made, the costliest first.
    pub themes: Vec<ThemeTally>,
    /// The sum of the decisions' [stakes](crate::Merit::stake). A grave one counts nearly 1.
    pub at_stake: f64,
    /// See [`Coach::turning_point`].
    pub turning_point: Option<usize>,
    /// One for each of [`Coach::IDEAS`].
    pub habits: Vec<Habit>,
}

impl<A> Review<A> {
    pub(super) fn new<C: Coach<Account = A>>(
        (start, opening): (f64, f64),
        steps: &[Step],
        end: &View<C>,
    ) -> Self {
        let chosen = steps.iter().enumerate().filter(|(_, step)| !step.forced);
        let decisions: Vec<_> = chosen
            .map(|(index, step)| Decision {
                index,
                played: step.played.clone(),
                best: step.best.clone(),
                loss: step.loss,
                grade: step.merit.grade,
                cost: step.merit.cost,
                theme: step.theme,
            })
            .collect();
        let (accuracy, themes) = accuracy::of(steps);
        let exact = !steps.is_empty() && steps.iter().all(|step| step.exact);
        let totals = C::totals(start, steps, end);
        let ledger = Ledger { totals, exact, opening, steps };
        let outlooks = ledger.outlooks();
        Self {
            exact,
            baseline: totals.baseline,
            luck: totals.luck,
            mistakes: totals.mistakes,
            accuracy,
            account: C::account(&ledger, end),
            prospects: std::iter::once(start).chain(steps.iter().map(|step| step.worth)).collect(),
            decisions,
            graph_range: C::graph_range(&outlooks, end),
            outlooks,
            lessons: C::lessons(&ledger, end),
            at_stake: steps.iter().filter(|step| !step.forced).map(|step| step.merit.stake).sum(),
            turning_point: C::turning_point(&ledger, end),
            habits: habits::of(C::IDEAS, steps),
            puzzles: episodes(steps, EPISODE, MOST_PUZZLES, |step| step.merit.clear),
            themes,
        }
    }

    /// The decision made after so many moves, unless that move was forced.
    pub fn decision(&self, index: usize) -> Option<&Decision> {
        let place = self.decisions.binary_search_by_key(&index, |decision| decision.index).ok()?;
        Some(&self.decisions[place])
    }

    /// The three decisions that cost most, the worst first. Fewer, if fewer cost anything.
    pub fn costliest(&self) -> Vec<&Decision> {
        self.worst(3)
    }

    /// As [`Review::costliest`], for any number of decisions. Of two that cost the same, the earlier is first.
    pub fn worst(&self, count: usize) -> Vec<&Decision> {
        let mut worst: Vec<_> = self.decisions.iter().filter(|decision| decision.cost > 0.0).collect();
        worst.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        worst.truncate(count);
        worst
    }

    /// The idea to work on next: the one whose breaking cost most, if any cost anything.
    pub fn weakest_habit(&self) -> Option<&'static str> {
        let broken = self.habits.iter().rev().filter(|habit| habit.cost > 0.0);
        broken.max_by(|a, b| a.cost.total_cmp(&b.cost)).map(|habit| habit.idea)
    }

    /// The lesson that tells most of the game: the first from its turning point on, or else the costliest.
    pub fn key_decision(&self) -> Option<&Decision> {
        let lessons = || self.lessons.iter().filter_map(|&index| self.decision(index));
        let from = |point| lessons().find(|made| made.index >= point);
        self.turning_point.and_then(from).or(lessons().rev().max_by(|a, b| a.cost.total_cmp(&b.cost)))
    }

    /// The mean weight of its grades: 1 for an inaccuracy, 3 for a mistake and 8 for a blunder.
    pub fn errors(&self) -> f64 {
        let weights =
            self.decisions.iter().map(|decision| [0.0, 0.0, 1.0, 3.0, 8.0][decision.grade as usize]);
        weights.sum::<f64>() / self.decisions.len().max(1) as f64
    }

    /// How many decisions got this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.decisions.iter().filter(|decision| decision.grade == grade).count()
    }
}
