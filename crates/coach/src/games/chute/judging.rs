//! Searches a position with a network that knows its well, and otherwise by shape.

use std::sync::OnceLock;

use super::{
    judge::Judge,
    network::{Network, Trained},
    prize::Prized,
    search::{self, Findings, Outlook, Position, REVIEW},
    shape::Shape,
};
use crate::Budget;

fn knowing(Position { setting, grid, .. }: &Position) -> Option<Trained> {
    Trained::knowing(setting)
        .filter(|_| grid.blocks().all(|(column, row, rank)| rank <= setting.cap(column, row)))
}

fn network(which: Trained) -> &'static Network {
    static NETWORKS: [OnceLock<Network>; Trained::ALL.len()] =
        [const { OnceLock::new() }; Trained::ALL.len()];
    NETWORKS[which as usize].get_or_init(|| Network::trained(which))
}

/// The network that knows a position, and the position as part of that network's well.
fn known(position: &Position) -> Option<(Trained, Position)> {
    knowing(position).map(|which| {
        let setting = which.setting();
        (which, Position { setting, grid: setting.embed(&position.grid), ..*position })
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
        Some((which, outer)) => renumbered(search::search(network(which), &outer, depth), &outer, position),
        None => search::search(&shape(position), position, depth),
    }
}

/// The evaluation that plays for prizes, if the position is one of Rush that it knows.
fn for_prizes(position: &Position) -> Option<Prized<'static, Network>> {
    let (which, Position { setting, grid, .. }) = (Trained::Rush, position);
    (*setting == which.setting() && knowing(position).is_some())
        .then(|| Prized::new(network(which), which.prize(), *setting, grid))
}

/// What a search for prizes finds is not drops alone. So its best column gets those that a review expects, and the
/// others keep their proportion to it.
fn in_drops(prized: &[Outlook], reviewed: &[Outlook]) -> Vec<Outlook> {
    let unseen = |outlooks: &[Outlook]| outlooks.first().map_or(0.0, Outlook::unseen).max(1.0);
    let scale = unseen(reviewed) / unseen(prized);
    prized.iter().map(|outlook| outlook.scaled(scale)).collect()
}

/// What advice finds with a review's effort, given what the review's own search found.
pub fn advised(position: &Position, reviewed: &[Outlook]) -> Vec<Outlook> {
    match for_prizes(position) {
        Some(judge) => in_drops(&search::search(&judge, position, REVIEW), reviewed),
        None => reviewed.to_vec(),
    }
}

/// See [`search::deepen`].
pub fn deepen(position: &Position, budget: Budget) -> Findings {
    let Some((which, outer)) = known(position) else {
        return search::deepen(&shape(position), position, budget);
    };
    if let Some(judge) = for_prizes(position) {
        let prized = search::deepen(&judge, position, budget).deepest;
        let reviewed = search(position, REVIEW);
        return Findings { deepest: in_drops(&prized, &reviewed), reviewed };
    }
    let Findings { reviewed, deepest } = search::deepen(network(which), &outer, budget);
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
    knowing(position).is_none().then(|| {
        let (shape, Position { setting, grid, hand, .. }) = (shape(position), position);
        shape.drops(setting, grid.mass(), shape.rate(grid, &shape.memo(grid))[usize::from(hand - 1)])
    })
}
