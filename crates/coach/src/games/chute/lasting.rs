//! A casual player's chance of lasting, in each well.

use tinygames_core::chute::Column;

use super::{
    grid::{Grid, height, rank_at},
    judging,
    search::Position,
    setting::Setting,
};
use crate::{
    Ranked, Scale,
    games::casual::{Curve, Rated, Ratings, Signs, terms},
};

/// The coach's own values. A review grades by the chances, and so not by these.
pub(super) const DROPS: Scale =
    Scale { lower_is_better: false, decimals: 0, tie: 0.5, grades: [15.0, 50.0, 150.0] };

/// Columns that are truly alike often differ by this share of the drops to come: in Classic, by twenty.
const NOISE: f64 = 0.002;

/// How much accuracy makes of a loss that a player could not see coming. In Classic most of those concern the coach's
/// own way to ten thousand drops, and in full they would rank a tidy player with a random one.
const SUBTLE: f64 = 0.25;

/// One for each of [`Setting::all`].
static CURVES: [Curve; 140] = include!("trained/casual.txt");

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

/// A casual player's chance after a drop from which the coach expects `own` drops, where its best gives `best`.
pub(super) fn chance(position: &Position, best: f64, own: f64) -> f64 {
    let (curve, most) = (curve(&position.setting), judging::most_drops(position));
    let signs = signs(&position.setting, &position.grid);
    // Whatever the curve says, a run that the search sees ending soon cannot often last much longer.
    let bound = 100.0 * (own - 1.0).max(0.0) / f64::from(curve.horizon - 1);
    curve.chance(terms(signs, (best / most).min(1.0), (own / most).min(1.0))).min(bound)
}

/// Whether a drop joins as often as the best, and buries a block only if that does too. Both columns are open.
fn looks_as_good(Position { grid, hand, .. }: &Position, column: Column, best: Column) -> bool {
    let [(blocks, buries), (fewest, best_buries)] = [column, best].map(|column| {
        let (word, after) = (grid.word(column.index()), grid.dropped(column.index(), *hand).blocks().count());
        let on_smaller = height(word).checked_sub(1).is_some_and(|top| rank_at(word, top) < *hand);
        (after, on_smaller && after > grid.blocks().count())
    });
    blocks <= fewest && buries <= best_buries
}

/// Rates a position's columns, which are given best first, in a run that has `made` drops so far.
pub(super) fn rate(position: &Position, made: u32, columns: &[Ranked<Column>]) -> Ratings<Column> {
    let is_open = |ranked: &Ranked<Column>| position.grid.is_open(ranked.mv.index());
    let drops = |ranked: &Ranked<Column>| ranked.value - f64::from(made);
    let rated = columns.iter().map(|ranked| Rated {
        ranked: *ranked,
        chance: chance(position, drops(&columns[0]), drops(ranked)),
        sudden_end: if is_open(ranked) { 0.0 } else { 1.0 },
        weight: if is_open(ranked) && looks_as_good(position, ranked.mv, columns[0].mv) {
            SUBTLE
        } else {
            1.0
        },
    });
    // Even a random player does not end the run while there is room.
    let choices = columns.iter().filter(|ranked| is_open(ranked)).count();
    let best = columns.first().map_or(0.0, drops);
    let noise = chance(position, best, best) - chance(position, best, best * (1.0 - NOISE));
    Ratings {
        scale: DROPS,
        horizon: curve(&position.setting).horizon,
        moves: rated.collect(),
        choices,
        noise,
    }
}
