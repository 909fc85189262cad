//! Rounds a network to a file of a given entropy, spending the bits where they matter.
//!
//! Rounding every weight alike plays far worse: slides often differ by a hundredth of a unit of rating. So each
//! weight takes the code that makes `importance * error^2 + price * bits` least. A code's bits follow from how
//! often it was taken in the round before, and the price is steered until the file fits.

use tinygames_coach::games::twenty48::{
    fast_board::FastBoard,
    network::{COARSE, STEPS, stored_slots},
};

use crate::learner::Model;

/// Gzip makes a new table of codes about this often.
const BLOCK: usize = 32_768;
const ROUNDS: i32 = 40;
/// How many coarse values on either side of the nearest one are tried.
const REACH: i16 = 6;

/// The bits that each byte takes.
struct Costs([f32; 256]);

impl Costs {
    /// Round numbers start out cheap, so that weights of little importance gather on a few of them.
    fn first() -> Self {
        Self(std::array::from_fn(|byte| 8.0 - (byte as u8).trailing_zeros().min(4) as f32))
    }

    fn of(bytes: &[u8]) -> Self {
        let mut counts = [0.1; 256];
        bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1.0);
        let all: f32 = counts.iter().sum();
        Self(counts.map(|count| (all / count).log2()))
    }

    fn bits(&self, byte: i16) -> f32 {
        self.0[usize::from(byte as u8)]
    }

    fn bytes(&self, bytes: &[u8]) -> f32 {
        bytes.iter().map(|&byte| self.bits(byte.into())).sum::<f32>() / 8.0
    }

    /// The coarse value whose plain code is cheapest.
    fn commonest(&self) -> i16 {
        (-64..64).min_by(|a, b| self.bits(2 * a).total_cmp(&self.bits(2 * b))).unwrap_or_default()
    }
}

/// The code and the correction, if any, for a weight in steps whose squared error costs `care` bits.
fn round(steps: f32, care: f32, codes: &Costs, commonest: i16, corrections: &Costs) -> (i16, Option<i16>) {
    let nearest = ((steps / f32::from(COARSE)).round() as i16).clamp(REACH - 64, 63 - REACH);
    let plain = (nearest - REACH..=nearest + REACH).chain([commonest]).map(|coarse| (2 * coarse, None));
    let corrected = (-COARSE / 2..=COARSE / 2).map(|correction| (2 * nearest + 1, Some(correction)));
    let priced = plain.chain(corrected).map(|(code, correction)| {
        let error = steps - f32::from((code >> 1) * COARSE + correction.unwrap_or(0));
        let bits = codes.bits(code) + correction.map_or(0.0, |correction| corrections.bits(correction));
        (care * error * error + bits, (code, correction))
    });
    priced.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are candidates").1
}

/// The file that the coach reads.
pub fn pack<F: FastBoard>(model: &Model, importance: &[f32], bytes: f32) -> Vec<u8> {
    let slots: Vec<_> = stored_slots::<F>().collect();
    let mut code_costs: Vec<_> = slots.chunks(BLOCK).map(|_| Costs::first()).collect();
    let mut correction_costs = Costs::first();
    let (mut codes, mut corrections) = (Vec::new(), Vec::new());
    let mut price = 20.0;
    for _ in 0..ROUNDS {
        codes.clear();
        corrections.clear();
        let mut size = 0.0;
        for (block, costs) in slots.chunks(BLOCK).zip(&mut code_costs) {
            let (start, commonest) = (codes.len(), costs.commonest());
            for &slot in block {
                let (steps, care) = (model.weights[slot] * STEPS, importance[slot] / price);
                let (code, correction) = round(steps, care, costs, commonest, &correction_costs);
                codes.push(code as u8);
                corrections.extend(correction.map(|correction| correction as u8));
            }
            *costs = Costs::of(&codes[start..]);
            size += costs.bytes(&codes[start..]);
        }
        correction_costs = Costs::of(&corrections);
        price *= ((size + correction_costs.bytes(&corrections)) / bytes).powi(3);
    }
    let biases =
        model.biases[..F::PHASES].iter().flat_map(|bias| ((bias * STEPS).round() as i16).to_le_bytes());
    biases.chain(codes).chain(corrections).collect()
}
