//! The learned evaluation, and the bytes that it ships as.
//!
//! A board's *rating* is the sum of its patterns' weights and its phase's bias: the log-odds that the game
//! goes on. Its *risk* is the chance that it does not, with a loss `n` moves away counted as `FADE^n` of one.

use std::marker::PhantomData;

use super::fast_board::FastBoard;
use crate::weights;

/// How many moves ahead a risk looks, on average.
pub const HORIZON: f32 = 500.0;
/// What is left of a risk one move earlier.
pub const FADE: f32 = 1.0 - 1.0 / HORIZON;

/// Shipped weights are whole numbers of steps, with this many to a unit of rating.
pub const STEPS: f32 = 512.0;
/// A weight is first given to the nearest this many steps.
pub const COARSE: i16 = 16;
/// A rating of more steps than this, either way, is taken as this.
const MOST_STEPS: i32 = 14 * STEPS as i32;

/// The risk at a rating.
pub fn risk_at(rating: f32) -> f32 {
    1.0 / (1.0 + rating.exp())
}

/// The same at so many steps of rating. Platforms round `exp` differently in its last bit, which would break ties
/// between slides differently, so it is worked out with bits to spare.
pub(super) fn tabled_risk(steps: i32) -> f32 {
    (1.0 / (1.0 + (f64::from(steps) / f64::from(STEPS)).exp())) as f32
}

/// The slots whose weights a file holds, in order: one of each pair of twins.
pub fn stored_slots<F: FastBoard>() -> impl Iterator<Item = usize> {
    (0..F::SLOTS).filter(|&slot| slot <= F::twin(slot))
}

/// An evaluation in whole steps of rating.
pub struct Network<F> {
    biases: Vec<i16>,
    weights: Vec<i16>,
    /// See [`FastBoard::amendments`]. Each counts [`COARSE`] steps.
    amendments: Vec<i8>,
    /// The risk at each rating from `-MOST_STEPS` up.
    risks: Vec<f32>,
    board: PhantomData<F>,
}

impl<F: FastBoard> Network<F> {
    /// The network that self-play made for this size.
    pub fn trained() -> Self {
        Self::decode(&weights::read(&format!("2048/{}", F::SIZE)))
    }

    /// Reads a file of four parts: two bytes for each phase's bias, a code for each stored slot, the corrections,
    /// and any amendments. A code is a signed byte. Its upper seven bits count [`COARSE`] steps, and if its lowest
    /// is set the next correction, a signed byte, is added. So only the weights that matter pay for precision.
    pub fn decode(bytes: &[u8]) -> Self {
        let (biases, rest) = bytes.split_at(2 * F::PHASES);
        let (codes, corrections) = rest.split_at(stored_slots::<F>().count());
        let mut corrections = corrections.iter();
        let mut weights = vec![0; F::SLOTS];
        for (slot, &code) in stored_slots::<F>().zip(codes) {
            let correction = if code & 1 == 1 { corrections.next().map_or(0, |&byte| byte as i8) } else { 0 };
            weights[slot] = i16::from(code as i8 >> 1) * COARSE + i16::from(correction);
            weights[F::twin(slot)] = weights[slot];
        }
        Self {
            biases: biases.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect(),
            weights,
            amendments: corrections.map(|&byte| byte as i8).collect(),
            risks: (-MOST_STEPS..=MOST_STEPS).map(tabled_risk).collect(),
            board: PhantomData,
        }
    }

    /// The bias of a game whose tiles add up to `total`.
    pub fn bias(&self, total: u64) -> i32 {
        self.biases[F::phase(total)].into()
    }

    /// The rating of a board that has just slid, without the bias.
    #[inline(always)]
    pub fn rating(&self, board: F) -> i32 {
        // With the length known, no slot needs a bounds check.
        let weights = &self.weights[..F::SLOTS];
        let mut sum = 0;
        board.patterns(|slot| sum += i32::from(weights[slot]));
        let amended = |places: [usize; 3]| places.map(|place| i32::from(self.amendments[place])).iter().sum();
        sum + i32::from(COARSE) * board.amendments().map_or(0, amended)
    }

    /// The risk at a rating.
    pub fn risk(&self, rating: i32) -> f32 {
        self.risks[(rating.clamp(-MOST_STEPS, MOST_STEPS) + MOST_STEPS) as usize]
    }
}
