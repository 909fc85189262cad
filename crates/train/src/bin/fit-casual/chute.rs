//! The trials of Chute.

use tinygames_coach::games::{
    casual::{Curve, TERMS, terms},
    chute::{
        grid::Grid,
        judge::{Judge, LOST},
        lasting::signs,
        network::Network,
        search::{Position, most_drops, search},
        setting::Setting,
        shape::Shape,
    },
};
use tinygames_core::chute::Deal;
use tinygames_train::Rng;

use crate::trials::{FastGame, fit};

/// A well, played as the top right part of the `outer` one that its judge knows.
struct Wells<'a, J> {
    judge: &'a J,
    inner: Setting,
    outer: Setting,
}

impl<J: Judge> FastGame for Wells<'_, J> {
    /// The position in the outer well, its memo, and the inner well.
    type State = (Position, J::Memo, Grid);

    fn start(&self, rng: &mut Rng) -> Self::State {
        let (setting, grid) = (self.outer, self.outer.embed(&self.inner.empty()));
        let (hand, next) = (rng.block(&setting), rng.block(&setting));
        (Position { setting, grid, hand, next }, self.judge.memo(&grid), self.inner.empty())
    }

    fn glance(
        &self,
        (Position { grid, hand, next, .. }, memo, _): &Self::State,
        moves: &mut Vec<(usize, f32)>,
    ) {
        moves.extend((0..grid.columns()).filter(|&column| grid.is_open(column)).map(|column| {
            let after = grid.dropped(column, *hand);
            let ratings = self.judge.rate(&after, &self.judge.follow(grid, memo, &after));
            (column, if after.is_full() { LOST } else { ratings[usize::from(next - 1)] })
        }));
    }

    fn play(&self, (position, memo, inner): &mut Self::State, column: usize, rng: &mut Rng) {
        let grid = position.grid.dropped(column, position.hand);
        *memo = self.judge.follow(&position.grid, memo, &grid);
        *inner = inner.dropped(column + self.inner.columns - self.outer.columns, position.hand);
        *position = Position { grid, hand: position.next, next: rng.block(&self.outer), ..*position };
    }

    fn terms(&self, (position, _, inner): &Self::State, column: usize) -> [f64; TERMS] {
        let outlooks = search(self.judge, position, 0);
        let own = outlooks.iter().find(|outlook| outlook.column == column).expect("the column is open");
        let [best, own] =
            [&outlooks[0], own].map(|outlook| f64::from(outlook.drops) / most_drops::<J>(position));
        terms(signs(&self.inner, inner), best.min(1.0), own.min(1.0))
    }
}

/// The curve of each of [`Setting::all`]. The classic deal forgives so much that its casual player is more
/// careless, and the presets get the most trials.
pub fn curves() -> Vec<Curve> {
    let networks = [Deal::Classic, Deal::Wide].map(Network::trained);
    let curve = |inner: Setting| {
        let name = format!("{} by {}, {:?}", inner.columns, inner.rows, inner.deal);
        let network = &networks[inner.deal as usize];
        let slips = if inner.deal == Deal::Classic { 35 } else { 25 };
        let trials = if inner == network.setting { 30_000 } else { 2_400 };
        if Network::knows(&inner) {
            fit(&name, &Wells { judge: network, inner, outer: network.setting }, slips, trials)
        } else {
            let judge = &Shape::tuned(inner.deal);
            fit(&name, &Wells { judge, inner, outer: inner }, slips, trials)
        }
    };
    Setting::all().map(curve).collect()
}
