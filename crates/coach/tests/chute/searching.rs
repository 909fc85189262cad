//! The evaluations and the search.

use std::fmt::Debug;

use tinygames_coach::games::chute::{
    judge::{Judge, share},
    network::{Network, Trained, UNITS},
    search::search,
    setting::ByBlock,
    shape::Shape,
};
use tinygames_coach::weights;
use tinygames_core::chute::Deal;

use super::*;

#[test]
fn following_a_drop_gives_what_judging_afresh_gives() {
    fn check<J: Judge<Memo: PartialEq + Debug>>(judge: &J, options: Options<Chute>) {
        random_positions(options, 10, |Position { grid, hand, .. }, _| {
            for after in (0..grid.columns())
                .filter(|&index| grid.is_open(index))
                .map(|index| grid.dropped(index, hand))
            {
                assert_eq!(judge.follow(&grid, &judge.memo(&grid), &after), judge.memo(&after));
            }
        });
    }
    check(&Network::trained(Trained::Classic), Options::default());
    check(&Network::trained(Trained::Wide), rush());
    check(&Shape::tuned(Deal::Wide), options(8, 12, "wide"));
}

#[test]
fn the_stored_weights_fill_their_networks_exactly() {
    for which in Trained::ALL {
        let bytes = weights::built_in(&format!("chute/{}", which.name()));
        let weights = weights::decode(&bytes);
        assert_eq!(weights.len(), UNITS * Network::rows(&which.setting()));
        assert!(weights::encode(weights) == bytes);
    }
}

/// A network whose every move is followed.
struct Unpruned(Network);

impl Judge for Unpruned {
    type Memo = <Network as Judge>::Memo;
    const WIDTH: usize = Well::WIDEST;
    const MARGIN: f32 = 1e10;
    const HORIZON: f32 = Network::HORIZON;

    fn memo(&self, grid: &Grid) -> Self::Memo {
        self.0.memo(grid)
    }

    fn follow(&self, before: &Grid, memo: &Self::Memo, after: &Grid) -> Self::Memo {
        self.0.follow(before, memo, after)
    }

    fn rate(&self, grid: &Grid, memo: &Self::Memo) -> ByBlock {
        self.0.rate(grid, memo)
    }
}

/// The drops left with this block in hand, by the definition: the next block is shown, and then a column chosen.
fn plain_expectimax(network: &Network, grid: Grid, hand: u8, depth: u8) -> f32 {
    if grid.is_full() {
        return 0.0;
    }
    if depth == 0 {
        let rating = network.rate(&grid, &network.memo(&grid))[usize::from(hand - 1)];
        return Network::reach(&network.setting, grid.mass()) * share(rating);
    }
    let best = |next: &Tile| {
        let open = (0..grid.columns()).filter(|&index| grid.is_open(index));
        open.map(|index| plain_expectimax(network, grid.dropped(index, hand), next.rank(), depth - 1))
            .fold(0.0, f32::max)
    };
    let outcomes = network.setting.deal.outcomes();
    1.0 + outcomes.iter().map(best).sum::<f32>() / outcomes.len() as f32
}

#[test]
fn the_search_agrees_with_plain_expectimax() {
    let mut ends = 0;
    for options in [Options::default(), rush()] {
        let judge = Unpruned(Network::trained(Trained::knowing(&Setting::from(&options)).unwrap()));
        random_positions(options, 2, |position, _| {
            for outlook in search(&judge, &position, 1) {
                let after = position.grid.dropped(outlook.column, position.hand);
                let plain = 1.0 + plain_expectimax(&judge.0, after, position.next, 2);
                assert!((outlook.drops - plain).abs() <= plain * 1e-4, "{} against {plain}", outlook.drops);
                ends += u32::from(after.is_full());
            }
        });
    }
    assert!(ends > 0);
}

#[test]
#[ignore = "a long sweep: it plays runs in 140 wells"]
fn the_coach_outlasts_a_greedy_player_in_every_well() {
    const MOST: usize = 1000;
    for options in every_option() {
        // Short runs are mostly luck, so play until the greedy player has made enough moves.
        let (mut runs, mut by_greed) = (0, 0);
        while by_greed < MOST {
            by_greed += play(options, runs, MOST, greedy).moves().len();
            runs += 1;
        }
        let mut coach = coached(QUICK);
        let by_coach: usize =
            (0..runs).map(|number| play(options, number, MOST, &mut coach).moves().len()).sum();
        assert!(
            by_coach > by_greed || by_coach == MOST * runs as usize,
            "{options:?}: {by_coach} against {by_greed}"
        );
    }
}

#[test]
fn a_small_budget_already_makes_long_runs() {
    for (options, runs, least) in [(rush(), 9, 3500), (Options::default(), 3, 11_700)] {
        let run = |number| play(options, number, usize::MAX, coached(Budget::Nodes(200))).view().drops;
        let mut drops: Vec<_> = (0..runs).map(run).collect();
        drops.sort();
        assert!(drops[drops.len() / 2] >= least, "{drops:?}");
    }
}

#[test]
fn the_coach_outlasts_a_greedy_player_in_a_wide_and_shallow_well() {
    let drops = |player: &mut dyn FnMut(&History<Chute>) -> Column| -> usize {
        (0..6)
            .map(|number| play(options(6, 4, "classic"), number, usize::MAX, &mut *player).moves().len())
            .sum()
    };
    let (by_coach, by_greed) = (drops(&mut coached(QUICK)), drops(&mut greedy));
    assert!(by_coach > by_greed, "{by_coach} against {by_greed}");
}

#[test]
fn a_value_is_about_the_drops_that_the_coach_then_makes() {
    let wells = [(2, 9, "wide"), (3, 11, "wide"), (4, 5, "wide"), (8, 3, "wide"), (2, 10, "classic")];
    for options in wells.map(|(columns, rows, deal)| options(columns, rows, deal)) {
        // The drops foretold and the drops made, from every position of runs that make 20,000 in all.
        let (mut foretold, mut made, mut runs, mut drops) = (0.0, 0.0, 0, 0);
        while drops < 20_000 {
            let mut coach = ChuteCoach::default();
            let run = play(options, runs, usize::MAX, |game| {
                let view = game.view();
                let best = coach.advise(&view, QUICK).unwrap().moves[0];
                foretold += best.value - f64::from(view.drops);
                best.mv
            });
            let length = run.view().drops;
            made += f64::from(length) * f64::from(length + 1) / 2.0;
            (runs, drops) = (runs + 1, drops + length);
        }
        assert!((1.0 / 1.6..1.6).contains(&(foretold / made)), "{options:?}: {foretold} against {made}");
    }
}
