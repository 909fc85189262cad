//! Gradient ascent by Adam (Kingma and Ba).

use tinygames_coach::games::chute::network::UNITS;

use crate::model::Row;

/// The running moments of some rows' gradients.
pub struct Adam {
    mean: Vec<Row>,
    square: Vec<Row>,
    steps: i32,
}

impl Adam {
    pub fn new(rows: usize) -> Self {
        Self { mean: vec![[0.0; UNITS]; rows], square: vec![[0.0; UNITS]; rows], steps: 0 }
    }

    /// Replaces each gradient by the step to take.
    pub fn steps(&mut self, gradients: &mut [Row], rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let moments = self.mean.as_flattened_mut().iter_mut().zip(self.square.as_flattened_mut());
        for (gradient, (mean, square)) in gradients.as_flattened_mut().iter_mut().zip(moments) {
            // The tiny terms keep idle moments from decaying into subnormal numbers, which are slow.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-20;
            *gradient = rate * *mean / (square.sqrt() + 1e-4);
        }
    }
}
