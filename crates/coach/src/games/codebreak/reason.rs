//! Why a guess is best, and the account of a run.

use serde::{Deserialize, Serialize};
use tinygames_core::codebreak::Code;

use crate::review::Totals;

/// What the best guess does with the codes still possible.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reason {
    /// The guess.
    pub best: Code,
    /// How many codes fit every clue.
    pub possible: usize,
    /// Whether it is one of them.
    pub fits: bool,
    /// The most that a clue can leave.
    pub most_left: usize,
    /// How many the tries left will not be enough for.
    pub lost: usize,
    /// The mean number of guesses from here, itself included.
    pub to_go: f64,
    /// Whether that mean is exact.
    pub exact: bool,
}

/// Luck and skill over the cracked codes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// The figures, in guesses.
    pub totals: Totals,
    /// Whether they are those of perfect play.
    pub exact: bool,
    /// How many codes they cover.
    pub cracked: u32,
}

/// A poor move, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Code,
    pub best: Code,
}
