//! A coach's unit of value, and the grades that go with it.

use serde::{Deserialize, Serialize};

/// What a coach's values mean.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scale {
    /// Whether less is better, as with guesses.
    pub lower_is_better: bool,
    /// The decimals worth showing.
    pub decimals: u8,
    /// A loss of at most this is rounding, and the move is as good as the best.
    pub tie: f64,
    /// The least loss that is an inaccuracy, a mistake and a blunder.
    pub grades: [f64; 3],
}

/// How good a decision was, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// All five, best first.
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Its name for programs, as in JSON and style sheets.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_poor(self) -> bool {
        self > Self::Good
    }
}

impl Scale {
    /// How much better `to` is than `from`. Negative if it is worse.
    pub fn gain(&self, from: f64, to: f64) -> f64 {
        if self.lower_is_better { from - to } else { to - from }
    }

    /// What a move worth `chosen` gives up against one worth `best`: zero for a tie, and never less.
    pub fn loss(&self, best: f64, chosen: f64) -> f64 {
        Some(self.gain(chosen, best)).filter(|&loss| loss > self.tie).unwrap_or(0.0)
    }

    /// The grade of a [`Scale::loss`].
    pub fn grade(&self, loss: f64) -> Grade {
        let passed = self.grades.iter().filter(|&&least| loss >= least).count();
        if loss > 0.0 { Grade::ALL[1 + passed] } else { Grade::Best }
    }

    /// The least value that [`Scale::decimals`] can show.
    pub fn least_shown(&self) -> f64 {
        0.1_f64.powi(self.decimals.into())
    }

    /// A value as it is shown. Sums and differences of these agree with what a reader works out.
    pub fn rounded(&self, value: f64) -> f64 {
        (value / self.least_shown()).round() * self.least_shown()
    }
}
