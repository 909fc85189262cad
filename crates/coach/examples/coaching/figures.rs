//! How a sweep gives its figures.

use std::fmt;

/// A mean, and its standard error.
#[derive(Clone, Copy)]
pub struct Mean(pub f64, f64);

impl Mean {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        Self(mean, (squares / (count - 1.0).max(1.0) / count).sqrt())
    }

    pub fn is_clearly_above(self, other: Self) -> bool {
        self.0 - other.0 > 2.0 * self.1.hypot(other.1)
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = f.precision().unwrap_or(1);
        write!(f, "{:.places$} ± {:.places$}", self.0, self.1)
    }
}

pub fn report(name: &str, figure: impl fmt::Display, target: &str, is_met: bool) {
    println!("{name}: {figure} (target {target}: {})", if is_met { "met" } else { "MISSED" });
}
