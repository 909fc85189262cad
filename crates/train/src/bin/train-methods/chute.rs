//! The curves and the forecasts of Chute.

use tinygames_coach::{
    Draws,
    games::{
        chute::{
            chances::{forecast as forecast_of, loss, signs},
            grid::Grid,
            judge::Judge,
            method::{IDEAS, drops, merits, worth},
            network::{Network, Trained},
            search::{Position, most_drops, search},
            setting::Setting,
            shape::Shape,
        },
        lasting::{Curve, Forecast, Signs},
    },
    level::Loss,
    method,
};
use tinygames_core::chute::Deal;

use crate::{
    curves,
    fast_game::{FastGame, share},
    forecasts,
};

/// A well, which is judged as the top right part of the `outer` one that its judge knows.
struct Wells<'a, J> {
    judge: &'a J,
    inner: Setting,
    outer: Setting,
}

fn block(setting: &Setting, draws: &mut Draws) -> u8 {
    draws.pick(setting.deal.outcomes()).rank()
}

impl<J: Judge> FastGame for Wells<'_, J> {
    type State = Position;

    const TOP: usize = IDEAS.len();
    const LOSS: fn(f64, &[f64]) -> Loss = loss;

    fn slips(&self) -> f32 {
        if self.inner.deal == Deal::Classic { 0.3 } else { 0.1 }
    }

    fn start(&self, draws: &mut Draws) -> Position {
        let setting = self.inner;
        Position {
            setting,
            grid: setting.empty(),
            hand: block(&setting, draws),
            next: block(&setting, draws),
        }
    }

    fn worths(&self, Position { grid, hand, next, .. }: &Position, rung: usize) -> Vec<(usize, f32)> {
        drops(grid, *hand).map(|(column, after)| (column, worth(&after, *next, rung))).collect()
    }

    fn safeties(&self, position: &Position) -> (Vec<(usize, f64)>, Signs) {
        let outer = Position { setting: self.outer, grid: self.outer.embed(&position.grid), ..*position };
        let (most, left) = (most_drops::<J>(&outer), self.outer.columns - self.inner.columns);
        let outlooks = search(self.judge, &outer, 0).into_iter();
        let safeties =
            outlooks.map(|outlook| (outlook.column - left, (f64::from(outlook.drops) / most).min(1.0)));
        (safeties.collect(), signs(&self.inner, &position.grid))
    }

    fn play(&self, position: &mut Position, column: usize, draws: &mut Draws) {
        let grid = position.grid.dropped(column, position.hand);
        *position = Position { grid, hand: position.next, next: block(&self.inner, draws), ..*position };
    }

    fn result(&self, _: &Position, moves: u32) -> f64 {
        moves.into()
    }
}

impl<J: Judge> Wells<'_, J> {
    /// Someone who cares for some of the ideas, each in their own measure, and may slip or see what the coach sees.
    fn anyone(&self, draws: &mut Draws) -> impl Fn(&Position, &mut Draws) -> Option<usize> + use<'_, J> {
        let weights =
            [1.0, 1.0, 2.0, 0.2].map(|usual| 2.0 * usual * share(draws) * f32::from(draws.below(4) > 0));
        let (looks_ahead, slips, insight) =
            (draws.below(3) == 0, share(draws).powi(6), 0.8 * share(draws).powi(4));
        move |position, draws| {
            if share(draws) < insight {
                return self.safeties(position).0.first().map(|best| best.0);
            }
            let weights = if share(draws) < slips { [0.0; 4] } else { weights };
            let at_once = |grid: &Grid| method::weigh(merits(grid), weights, weights.len());
            let later = |grid: &Grid| {
                drops(grid, position.next).map(|(_, later)| at_once(&later)).fold(-1000.0, f32::max)
            };
            let worths = drops(&position.grid, position.hand)
                .map(|(column, after)| (column, if looks_ahead { later(&after) } else { at_once(&after) }));
            method::best(worths, draws)
        }
    }
}

/// The curve of each of [`Setting::all`], and the forecast of each deal's preset. Those get the most trials.
pub fn fit() -> (Vec<Curve>, Vec<Forecast>) {
    let networks = &Trained::ALL.map(Network::trained);
    let name = |setting: &Setting| format!("{} by {}, {:?}", setting.columns, setting.rows, setting.deal);
    let curve = |inner: Setting| {
        let trials = if forecast_of(&inner).is_some() { 60_000 } else { 2_400 };
        if let Some(network) = Trained::knowing(&inner).map(|which| &networks[which as usize]) {
            curves::fit(&name(&inner), &Wells { judge: network, inner, outer: network.setting }, trials)
        } else {
            curves::fit(
                &name(&inner),
                &Wells { judge: &Shape::tuned(inner.deal), inner, outer: inner },
                trials,
            )
        }
    };
    let forecast = |network: &Network| {
        let wells = Wells { judge: network, inner: network.setting, outer: network.setting };
        forecasts::fit(&name(&network.setting), &wells, |draws| wells.anyone(draws))
    };
    std::thread::scope(|scope| {
        let of_deal = |deal: Deal| {
            scope.spawn(move || {
                (
                    Vec::from_iter(Setting::all().filter(|well| well.deal == deal).map(curve)),
                    forecast(&networks[deal as usize]),
                )
            })
        };
        let [classic, wide] = [Deal::Classic, Deal::Wide]
            .map(of_deal)
            .map(|thread| thread.join().expect("fitting does not panic"));
        ([classic.0, wide.0].concat(), vec![classic.1, wide.1])
    })
}
