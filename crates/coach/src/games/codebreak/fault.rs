//! Why a guess is poor.

use tinygames_core::codebreak::{Code, View};

/// The kinds of mistake.
pub const THEMES: &[&str] =
    &["opening", "ignored-clue", "nothing-new", "weak-guess", "test-guess", "last-tries"];

/// What a guess does with the codes still possible.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trial {
    /// The guess.
    pub code: Code,
    /// Whether it is one of them.
    pub fits: bool,
    /// The most that its clue can leave.
    pub most_left: usize,
    /// How many of them the tries will be enough for, with the best play after it.
    pub in_time: usize,
    /// The mean number of guesses from here, itself included.
    pub to_go: f64,
}

/// A poor guess, beside the best.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Trial,
    pub best: Trial,
    /// How many codes fit every clue.
    pub possible: usize,
    /// Whether [`Trial::to_go`] is exact.
    pub exact: bool,
    pub cause: Cause,
}

/// What is most plainly wrong with a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It is the first, and tells little.
    Opening,
    /// It cannot be the code, and the best guess can.
    IgnoredClue {
        /// The first row that rules it out, from 0.
        row: usize,
    },
    /// Every code would give it the same clue.
    NothingNew,
    /// It cracks fewer of the codes in time.
    LastTries,
    /// It can be the code, but a guess that cannot tells more.
    NoTest,
    /// It tells less than the best guess.
    Weak,
}

impl Cause {
    pub(super) fn of(view: &View, possible: usize, played: &Trial, best: &Trial) -> Self {
        let ruled_out = view.guesses.iter().position(|row| !row.allows(&played.code)).filter(|_| best.fits);
        match ruled_out {
            _ if view.guesses.is_empty() => Self::Opening,
            _ if played.most_left == possible && possible > 1 => Self::NothingNew,
            Some(row) => Self::IgnoredClue { row },
            None if played.in_time < best.in_time => Self::LastTries,
            None if played.fits && !best.fits => Self::NoTest,
            None => Self::Weak,
        }
    }

    pub(super) fn theme(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::IgnoredClue { .. } => "ignored-clue",
            Self::NothingNew => "nothing-new",
            Self::LastTries => "last-tries",
            Self::NoTest => "test-guess",
            Self::Weak => "weak-guess",
        }
    }
}
