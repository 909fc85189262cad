//! What a review finds.

use super::{EPISODE, Ledger, Step, ThemeTally, accuracy, episodes};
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
        let outlooks: Vec<_> =
            std::iter::once(opening).chain(steps.iter().map(|step| step.outlook)).collect();
        let exact = !steps.is_empty() && steps.iter().all(|step| step.exact);
        let totals = C::totals(start, steps, end);
        Self {
            exact,
            baseline: totals.baseline,
            luck: totals.luck,
            mistakes: totals.mistakes,
            accuracy,
            account: C::account(&Ledger { totals, exact, opening, steps }, end),
            prospects: std::iter::once(start).chain(steps.iter().map(|step| step.worth)).collect(),
            decisions,
            graph_range: C::graph_range(&outlooks, end),
            outlooks,
            lessons: C::lessons(steps),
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

    /// How many decisions got this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.decisions.iter().filter(|decision| decision.grade == grade).count()
    }
}
