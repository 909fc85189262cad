//! Searches a position with its deal's network where that knows the well, and otherwise by shape.

use std::sync::OnceLock;

use super::{
    network::Network,
    search::{self, Findings, Outlook, Position},
    shape::Shape,
};
use crate::Budget;

fn is_known(Position { setting, grid, .. }: &Position) -> bool {
    Network::knows(setting) && grid.blocks().all(|(column, row, rank)| rank <= setting.cap(column, row))
}

/// The network that knows a position, and the position as part of that network's well.
fn known(position: &Position) -> Option<(&'static Network, Position)> {
    static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
    is_known(position).then(|| {
        let deal = position.setting.deal;
        let network = NETWORKS[deal as usize].get_or_init(|| Network::trained(deal));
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
    if is_known(position) {
        search::most_drops::<Network>(position)
    } else {
        search::most_drops::<Shape>(position)
    }
}
