//! Searches a position with a network that knows its well, and otherwise by shape.

use std::sync::OnceLock;

use super::{
    judge::{Judge, share},
    network::{Network, Trained},
    search::{self, Findings, Outlook, Position},
    shape::Shape,
};
use crate::Budget;

fn knowing(Position { setting, grid, .. }: &Position) -> Option<Trained> {
    Trained::knowing(setting)
        .filter(|_| grid.blocks().all(|(column, row, rank)| rank <= setting.cap(column, row)))
}

/// The network that knows a position, and the position as part of that network's well.
fn known(position: &Position) -> Option<(&'static Network, Position)> {
    static NETWORKS: [OnceLock<Network>; Trained::ALL.len()] =
        [const { OnceLock::new() }; Trained::ALL.len()];
    knowing(position).map(|which| {
        let network = NETWORKS[which as usize].get_or_init(|| Network::trained(which));
        let setting = network.setting;
        (network, Position { setting, grid: setting.embed(&position.grid), ..*position })
    })
}

fn shape(position: &Position) -> Shape {
    Shape::tuned(position.setting.deal)
}

/// Numbers the columns of an `outer` well as those of the `inner` one.
fn renumbered(mut outlooks: Vec<Outlook>, outer: &Position, inner: &Position) -> Vec<Outlook> {
    outlooks.iter_mut().for_each(|outlook| outlook.column -= outer.setting.columns - inner.setting.columns);
    outlooks
}

/// See [`search::search`].
pub fn search(position: &Position, depth: u8) -> Vec<Outlook> {
    match known(position) {
        Some((network, outer)) => renumbered(search::search(network, &outer, depth), &outer, position),
        None => search::search(&shape(position), position, depth),
    }
}

/// See [`search::deepen`].
pub fn deepen(position: &Position, budget: Budget) -> Findings {
    let Some((network, outer)) = known(position) else {
        return search::deepen(&shape(position), position, budget);
    };
    let Findings { reviewed, deepest } = search::deepen(network, &outer, budget);
    let [reviewed, deepest] = [reviewed, deepest].map(|outlooks| renumbered(outlooks, &outer, position));
    Findings { reviewed, deepest }
}

/// See [`search::most_drops`].
pub fn most_drops(position: &Position) -> f64 {
    if knowing(position).is_some() {
        search::most_drops::<Network>(position)
    } else {
        search::most_drops::<Shape>(position)
    }
}

/// The drops that a position's shape alone stands for, unless a network knows it.
pub fn drops_by_shape(position: &Position) -> Option<f32> {
    let (shape, Position { setting, grid, hand, .. }) = (shape(position), position);
    let rating = || shape.rate(grid, &shape.memo(grid))[usize::from(hand - 1)];
    knowing(position).is_none().then(|| Shape::reach(setting, grid.mass()) * share(rating()))
}
