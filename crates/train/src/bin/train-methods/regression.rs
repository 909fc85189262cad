//! Logistic regression, by Newton's method.

use std::array;

use tinygames_coach::games::lasting::{Curve, GAPS, TERMS};

/// The least weight of a gap, so that a worse move always has a lower chance.
const LEAST_GAP: f64 = 0.1;
/// How hard a weight is pulled toward zero. It settles those that the trials leave open.
const RIDGE: f64 = 0.3;
const STEPS: usize = 30;
/// No step changes a weight by more than this, since a long one can overshoot.
const LONGEST_STEP: f64 = 2.0;

/// A move, and whether a person lasted after it.
pub struct Trial {
    pub terms: [f64; TERMS],
    pub lasted: bool,
}

/// Solves positive definite equations, each a row that ends with its right-hand side. So `WIDTH` is `N + 1`.
pub fn solve<const N: usize, const WIDTH: usize>(mut rows: [[f64; WIDTH]; N]) -> [f64; N] {
    for place in 0..N {
        let pivot = rows[place].map(|entry| entry / rows[place][place]);
        rows = rows.map(|row| array::from_fn(|column| row[column] - row[place] * pivot[column]));
        rows[place] = pivot;
    }
    rows.map(|row| row[N])
}

/// The likeliest weights, where those that are `held` stay at [`LEAST_GAP`].
fn likeliest(trials: &[Trial], held: [bool; TERMS]) -> [f64; TERMS] {
    let mut weights = held.map(|held| if held { LEAST_GAP } else { 0.0 });
    for _ in 0..STEPS {
        let mut rows = [[0.0; TERMS + 1]; TERMS];
        for Trial { terms, lasted } in trials {
            let odds: f64 = weights.iter().zip(terms).map(|(weight, term)| weight * term).sum();
            let chance = 1.0 / (1.0 + (-odds).exp());
            for (row, term) in rows.iter_mut().zip(terms) {
                row.iter_mut()
                    .zip(terms)
                    .for_each(|(sum, other)| *sum += chance * (1.0 - chance) * term * other);
                row[TERMS] += (f64::from(*lasted) - chance) * term;
            }
        }
        for (place, row) in rows.iter_mut().enumerate() {
            row[TERMS] -= RIDGE * weights[place];
            if held[place] {
                *row = [0.0; TERMS + 1];
            }
            row[place] += RIDGE;
        }
        let step = solve(rows);
        let length = step.iter().fold(LONGEST_STEP, |length, part| length.max(part.abs()));
        weights = array::from_fn(|place| weights[place] + step[place] * LONGEST_STEP / length);
    }
    weights
}

/// The weights of a curve.
pub fn fit(trials: &[Trial]) -> [f32; TERMS] {
    let mut held = [false; TERMS];
    loop {
        let weights = likeliest(trials, held);
        match (TERMS - GAPS..TERMS).find(|&place| !held[place] && weights[place] < LEAST_GAP) {
            Some(place) => held[place] = true,
            None => return weights.map(|weight| weight as f32),
        }
    }
}

/// For each fifth of the scale, the mean chance that the curve gave beside the share that lasted.
pub fn check(curve: &Curve, trials: &[Trial]) -> String {
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for trial in trials {
        let chance = curve.chance(trial.terms);
        let (count, said, lasted) = &mut bands[((chance / 20.0) as usize).min(4)];
        *count += 1.0;
        *said += chance;
        *lasted += 100.0 * f64::from(trial.lasted);
    }
    let bands = bands.iter().filter(|(count, ..)| *count > 0.0);
    let bands =
        bands.map(|(count, said, lasted)| format!("{:.0}/{:.0} of {count}", said / count, lasted / count));
    format!("% said/lasted {}", bands.collect::<Vec<_>>().join(", "))
}
