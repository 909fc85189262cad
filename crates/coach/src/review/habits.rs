//! How often a game kept each idea of its methods.

use super::Step;

/// One idea, in one game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Habit {
    /// One of [`Coach::IDEAS`](crate::Coach::IDEAS).
    pub idea: &'static str,
    /// The decisions that kept it.
    pub kept: usize,
    /// The decisions in which it was at stake.
    pub chances: usize,
    /// What the poor moves that broke it gave up. A move that broke several counts against the first to be learnt.
    pub cost: f64,
}

pub(super) fn of(ideas: &[&'static str], steps: &[Step]) -> Vec<Habit> {
    // A move that the review blames on an idea has broken it.
    let kept = |step: &Step, place: usize| {
        if step.theme == Some(ideas[place]) { Some(false) } else { step.kept.get(place) }
    };
    let first_broken = |step: &Step| (0..ideas.len()).find(|&place| kept(step, place) == Some(false));
    let habit = |(place, &idea)| {
        let chances = steps.iter().filter_map(|step| kept(step, place));
        let costly = steps.iter().filter(|step| step.theme.is_some() && first_broken(step) == Some(place));
        Habit {
            idea,
            kept: chances.clone().filter(|&kept| kept).count(),
            chances: chances.count(),
            cost: costly.map(|step| step.merit.cost).sum(),
        }
    };
    ideas.iter().enumerate().map(habit).collect()
}
