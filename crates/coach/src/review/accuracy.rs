//! One scale for every game: the share of the way from a random choice to the best.

use super::Step;

/// A decision counts for at most so many of the game's others, however much more was at stake in it.
const MOST_WEIGHT: f64 = 10.0;

/// What one kind of mistake cost in a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ThemeTally {
    /// One of [`Coach::THEMES`](crate::Coach::THEMES).
    pub theme: &'static str,
    /// The poor moves of that kind.
    pub count: u32,
    /// The points of accuracy that they lost. With the accuracy, a game's shares come to 100 at most.
    pub share: f64,
}

/// The accuracy from 0 to 100 if there was a decision, and the themes that lowered it, the costliest first.
pub(super) fn of(steps: &[Step]) -> (Option<f64>, Vec<ThemeTally>) {
    let decisions = || steps.iter().filter(|step| !step.forced);
    let (count, at_stake) = (decisions().count(), decisions().map(|step| step.merit.stake).sum::<f64>());
    let weight = |step: &Step| {
        let most = MOST_WEIGHT * (at_stake - step.merit.stake) / (count - 1).max(1) as f64;
        if most > 0.0 { (most / step.merit.stake).min(1.0) } else { 1.0 }
    };
    let missed: f64 = decisions().map(|step| weight(step) * step.merit.missed).sum();
    let whole: f64 = decisions().map(|step| weight(step) * step.merit.stake).sum();
    // Play that is worse than random has lost all that there is to lose.
    let whole = whole.max(missed).max(f64::MIN_POSITIVE);
    let mut themes: Vec<ThemeTally> = Vec::new();
    for (theme, step) in decisions().filter_map(|step| Some((step.theme?, step))) {
        let share = 100.0 * weight(step) * step.merit.missed / whole;
        match themes.iter_mut().find(|tally| tally.theme == theme) {
            Some(tally) => *tally = ThemeTally { theme, count: tally.count + 1, share: tally.share + share },
            None => themes.push(ThemeTally { theme, count: 1, share }),
        }
    }
    themes.sort_by(|a, b| b.share.total_cmp(&a.share));
    ((count > 0).then(|| 100.0 * (1.0 - missed / whole)), themes)
}
