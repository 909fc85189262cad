//! What both solvers answer with.

use super::board::Id;

/// The most guesses that advice lists.
pub const LISTED: usize = 5;

/// A guess, and what follows it over all the codes still possible. Fewer lost is better, then fewer guesses.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choice {
    pub guess: Id,
    /// The codes that outlast the tries.
    pub lost: u32,
    /// The guesses from here on, summed over the codes. A lost code uses all the tries left.
    pub guesses: f64,
}
