//! How the current code stands.

use tinygames_core::codebreak::View;

pub fn tries_left(view: &View) -> usize {
    view.options.tries() - view.guesses.len()
}

pub fn ends_cracked(view: &View) -> bool {
    view.guesses.last().is_some_and(|row| row.cracks())
}

pub fn is_lost(view: &View) -> bool {
    tries_left(view) == 0 && !ends_cracked(view)
}

/// The guesses made at a code that is neither cracked nor lost.
pub fn unfinished(view: &View) -> usize {
    if ends_cracked(view) || is_lost(view) { 0 } else { view.guesses.len() }
}

/// The guesses that a review counts for a lost code: one more than the tries. A code scores 1 and the tries left,
/// so with that a guess is always worth a point.
pub fn lost_code(view: &View) -> f64 {
    (view.options.tries() + 1) as f64
}
