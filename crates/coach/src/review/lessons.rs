//! Picks the mistakes that are most worth learning from.

use super::Step;

/// The most lessons that a review has.
pub const MOST_LESSONS: usize = 3;
/// Poor moves within this many moves of a worse one are taken for the same trouble.
pub const EPISODE: usize = 20;

/// The places of up to `most` poor moves that are `wanted`, each from an episode of its own, in the order of play.
///
/// An episode is the costliest move that is in none yet, with those of its round within `span` moves. The trouble
/// began at the first of them that cost at least half as much, and that one stands for the episode.
pub fn episodes(steps: &[Step], span: usize, most: usize, wanted: impl Fn(&Step) -> bool) -> Vec<usize> {
    let mut poor: Vec<_> =
        steps.iter().enumerate().filter(|(_, step)| step.theme.is_some() && wanted(step)).collect();
    let mut picked = Vec::new();
    while picked.len() < most {
        let costliest = poor.iter().rev().max_by(|(_, a), (_, b)| a.merit.cost.total_cmp(&b.merit.cost));
        let Some(&(centre, worst)) = costliest else { break };
        let is_near = |place: usize, step: &Step, other: usize| {
            step.round == worst.round && place.abs_diff(other) <= span
        };
        let began = poor.iter().find(|&&(place, step)| {
            is_near(place, step, centre) && step.merit.cost >= worst.merit.cost / 2.0
        });
        let began = began.map_or(centre, |&(place, _)| place);
        poor.retain(|&(place, step)| !is_near(place, step, centre) && !is_near(place, step, began));
        picked.push(began);
    }
    picked.sort_unstable();
    picked
}

/// The lessons that are `required`, and as many of the `others` as there is room for, the costliest first. One that is
/// within `span` moves of a required one in its round is the same trouble.
pub fn with_required(
    steps: &[Step],
    required: impl IntoIterator<Item = usize>,
    mut others: Vec<usize>,
    span: usize,
) -> Vec<usize> {
    let mut lessons = Vec::from_iter(required);
    lessons.sort_unstable();
    lessons.dedup();
    let is_apart = |a: usize, b: usize| a.abs_diff(b) > span || steps[a].round != steps[b].round;
    others.retain(|&other| lessons.iter().all(|&lesson| is_apart(lesson, other)));
    others.sort_by(|&a, &b| steps[b].merit.cost.total_cmp(&steps[a].merit.cost));
    lessons.extend(others);
    lessons.truncate(MOST_LESSONS);
    lessons.sort_unstable();
    lessons
}
