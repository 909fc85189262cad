//! From what a player's moves give up to how far they get. `train-methods`, in the `train` crate, finds the weights.

use crate::level::{Loss, Prior, Sample};

/// Where nothing has been fitted, a result's standard deviation is taken for this share of its mean.
const USUAL_SPREAD: f64 = 0.5;

/// A parabola in logarithms, for one size of board or one well.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Forecast {
    /// What each of the [`Forecast::terms`] adds to the logarithm of the mean result.
    pub weights: [f32; 3],
    /// The least and the most loss that it holds for.
    pub range: [f32; 2],
    /// Its standard error, for a player of whom it has seen many games.
    pub error: f32,
    /// What a single game's moves add to that.
    pub noise: f32,
    /// A result's standard deviation, as a share of its player's mean.
    pub spread: f32,
}

impl Forecast {
    /// What a move that is worth `own` loses, among moves that are worth `all`: the share of the best one's worth that it gives up.
    /// The stake is a random move's loss.
    pub fn loss(own: f64, all: &[f64]) -> Loss {
        let best = all.iter().copied().fold(0.0, f64::max);
        let lost = |worth: f64| if worth < best { 1.0 - worth / best } else { 0.0 };
        Loss { own: lost(own), stake: all.iter().copied().map(lost).sum::<f64>() / all.len().max(1) as f64 }
    }

    /// What it weighs of a player's loss. That is given as a share of the stakes.
    pub fn terms(loss: f64) -> [f64; 3] {
        [1.0, loss.ln(), loss.ln().powi(2)]
    }

    /// The logarithm of the mean result of a player who has this loss.
    pub fn at(&self, loss: f64) -> f64 {
        self.weights.iter().zip(Self::terms(loss)).map(|(&weight, term)| f64::from(weight) * term).sum()
    }

    /// What a forecast, or the lack of one, says of players whose games add up to this.
    pub fn prior(fitted: Option<&Self>, all: &Sample) -> Prior {
        let loss = all.loss.own / all.loss.stake;
        let holds = fitted.filter(|fitted| (fitted.range[0]..=fitted.range[1]).contains(&(loss as f32)));
        let doubt = |fitted: &Self| f64::from(fitted.error.hypot(fitted.noise / (all.rounds as f32).sqrt()));
        Prior {
            forecast: holds.map(|fitted| (fitted.at(loss), doubt(fitted))),
            ..Prior::spread(all.mean() * fitted.map_or(USUAL_SPREAD, |fitted| fitted.spread.into()))
        }
    }
}
