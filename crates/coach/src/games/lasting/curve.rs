//! From a safety to a person's chance. `train-methods`, in the `train` crate, finds the weights.

/// The terms of a curve. The last [`GAPS`] say how far a move is behind the best.
pub const TERMS: usize = 8;
/// Their weights are positive, so a curve ranks moves as the coach does.
pub const GAPS: usize = 2;

/// What a game measures of a position, whichever move is made in it.
pub type Signs = [f64; 3];

/// A safety is kept this far from 0 and 1, where its logarithms have no bound.
const EDGE: f64 = 1e-7;

/// No position is shown as certain.
pub(super) const MOST: f64 = 99.0;

/// A logistic curve, for one size of board or one well.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Curve {
    /// The moves to be lasted, the one that is judged included.
    pub horizon: u32,
    /// What each of the [`terms`] adds to the log-odds.
    pub weights: [f32; TERMS],
}

/// What a curve weighs. `best` and `own` are the coach's safeties, from 0 to 1, of its best move and of this one.
pub fn terms([a, b, c]: Signs, best: f64, own: f64) -> [f64; TERMS] {
    let logs = |safety: f64| [safety, 1.0 - safety].map(|share| share.max(EDGE).ln());
    let ([safe, risky], [own_safe, own_risky]) = (logs(best), logs(own));
    [1.0, a, b, c, safe, -risky, own_safe - safe, risky - own_risky]
}

impl Curve {
    /// The chance of lasting, in percent.
    pub fn chance(&self, terms: [f64; TERMS]) -> f64 {
        let odds: f64 = self.weights.iter().zip(terms).map(|(&weight, term)| f64::from(weight) * term).sum();
        MOST / (1.0 + (-odds).exp())
    }
}
