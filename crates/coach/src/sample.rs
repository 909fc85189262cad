//! What each coach supplies for a [level](crate::level): the figures of one game, and what is known beforehand.

use std::ops::{Add, Range};

use serde::{Deserialize, Serialize};

use crate::METHOD;

/// What one move gives up, or the sum of several.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    /// What the move that was made gives up.
    pub own: f64,
    /// What a [forecast](Prior::forecast) sets that against.
    pub stake: f64,
}

impl Add for Loss {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { own: self.own + other.own, stake: self.stake + other.stake }
    }
}

/// What one finished game says of its player, or the sum of several.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// What it came to: see [`Coach::result`](crate::Coach::result).
    pub result: f64,
    /// Over how many rounds.
    pub rounds: u32,
    /// How much of the result was chance, where that is known exactly. Its mean is 0 for every player.
    pub luck: f64,
    /// The sum of each move's [`Coach::loss`](crate::Coach::loss).
    pub loss: Loss,
}

impl Sample {
    /// The sum of some.
    pub fn sum(samples: &[Self]) -> Self {
        samples.iter().fold(Self::default(), |sum, each| Self {
            result: sum.result + each.result,
            rounds: sum.rounds + each.rounds,
            luck: sum.luck + each.luck,
            loss: sum.loss + each.loss,
        })
    }

    /// The plain mean of a round.
    pub fn mean(&self) -> f64 {
        self.result / f64::from(self.rounds)
    }

    /// As it is stored.
    pub fn to_text(&self) -> String {
        format!("{METHOD} {}", serde_json::to_string(self).unwrap_or_default())
    }

    /// Reads that, unless another release's coach wrote it.
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text.strip_prefix(METHOD)?).ok().filter(|sample: &Self| sample.rounds > 0)
    }
}

/// What is known of a kind of player before their results are looked at.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prior {
    /// The standard deviation of a round's result, once its luck is taken out.
    pub spread: f64,
    /// How much of a [`Sample::luck`] to take out, from 0 to 1. A poor player makes less of good luck than the coach would.
    pub luck: f64,
    /// The logarithm of the mean that the decisions alone point to, and its standard error.
    pub forecast: Option<(f64, f64)>,
}

impl Prior {
    /// One that knows only the spread.
    pub fn spread(spread: f64) -> Self {
        Self { spread, luck: 1.0, forecast: None }
    }

    /// The same, with all of the luck taken out at a `loss` below `fading`, and none at one above it.
    pub fn fading(spread: f64, loss: f64, fading: Range<f64>) -> Self {
        Self {
            luck: ((fading.end - loss) / (fading.end - fading.start)).clamp(0.0, 1.0),
            ..Self::spread(spread)
        }
    }
}
