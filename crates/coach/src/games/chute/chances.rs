//! A person's chance of lasting, in each well.

use tinygames_core::chute::Column;

use super::{
    grid::{Grid, height},
    judging,
    network::Trained,
    search::{Outlook, Position},
    setting::Setting,
};
use crate::{
    games::lasting::{Curve, Forecast, Rated, Ratings, Signs, terms},
    level::Loss,
};

/// One for each of [`Setting::all`].
static CURVES: [Curve; 140] = include!("trained/curves.txt");
/// One for the preset well of each deal.
const FORECASTS: [Forecast; 2] = include!("trained/forecasts.txt");

/// The forecast of a well, if it has one.
pub fn forecast(setting: &Setting) -> Option<&'static Forecast> {
    [Trained::Classic, Trained::Wide]
        .iter()
        .position(|which| which.setting() == *setting)
        .map(|place| &FORECASTS[place])
}

/// The curve of a well.
pub fn curve(setting: &Setting) -> &'static Curve {
    &CURVES[setting.place()]
}

/// The room in a well, the columns that can take a few more blocks, and how far its run has come.
pub fn signs(setting: &Setting, grid: &Grid) -> Signs {
    let free = || (0..grid.columns()).map(|column| (grid.rows() - height(grid.word(column))) as f64);
    let filled = grid.mass() as f64 / setting.capacity() as f64;
    [
        (1.0 + free().sum::<f64>()).ln(),
        free().map(|cells| cells / (cells + 1.0)).sum(),
        filled.min(1.0).sqrt(),
    ]
}

/// A person's chance after a drop from which the coach expects `own` drops, where its best gives `best`.
fn chance(position: &Position, best: f64, own: f64) -> f64 {
    let (curve, most) = (curve(&position.setting), judging::most_drops(position));
    let signs = signs(&position.setting, &position.grid);
    // Whatever the curve says, a run that the search sees ending soon cannot often last much longer.
    let bound = 100.0 * (own - 1.0).max(0.0) / f64::from(curve.horizon - 1);
    curve.chance(terms(signs, (best / most).min(1.0), (own / most).min(1.0))).min(bound)
}

/// Rates a position's columns, from a search of the open ones. The full ones come last.
pub(super) fn rate(position: &Position, outlooks: &[Outlook]) -> Ratings<Column> {
    let best = outlooks.first().map_or(0.0, |best| best.drops.into());
    let open = outlooks.iter().map(|open| (open.column, chance(position, best, open.drops.into()), 0.0));
    let full = (0..position.grid.columns()).filter(|&column| !position.grid.is_open(column));
    let rated =
        |(column, chance, sudden_end)| Some(Rated { mv: Column::from_index(column)?, chance, sudden_end });
    // Even a random player does not end the run while there is room.
    Ratings {
        moves: open.chain(full.map(|column| (column, 0.0, 1.0))).filter_map(rated).collect(),
        choices: outlooks.len(),
    }
}

/// What a drop that is worth `own` loses, among drops that are worth `all`. Every drop has the same stake, which
/// forecasts a run of Rush twice as well as a random drop's loss does.
pub fn loss(own: f64, all: &[f64]) -> Loss {
    Loss { stake: 1.0, ..Forecast::loss(own, all) }
}
