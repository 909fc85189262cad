//! How long the coach itself lasts, in the wells where that is known.

use tinygames_core::chute::Deal;

use super::{judging, network::Network, search::Position, setting::Setting};

/// A network knows how long it lasts with no search. With the wide deal, search makes a run so many times as long.
/// This is fitted to the coach's runs.
fn gain(estimate: f64) -> f64 {
    (estimate / 15.0).powf(0.22).min(1.7)
}

/// The coach's drops from the empty well, to two figures. A well that is judged by shape has no forecast, since that
/// evaluation's estimate can be wrong many times over.
pub fn forecast(setting: &Setting) -> Option<u32> {
    let opening = Position { setting: *setting, grid: setting.empty(), hand: 1, next: 1 };
    let estimate = Network::knows(setting).then(|| f64::from(judging::search(&opening, 0)[0].drops))?;
    let drops = match setting.deal {
        Deal::Classic => estimate,
        Deal::Wide => estimate * gain(estimate),
    } as u32;
    // It is rounded down, since a run of Classic ends just short of what the well can hold.
    Some(drops - drops % 10_u32.pow(drops.max(1).ilog10().saturating_sub(1)))
}
