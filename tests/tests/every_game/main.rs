//! What must hold of every game. A new game is run through all of it as soon as it is in `game_list!`.
#![cfg(not(target_arch = "wasm32"))]

mod damage;
mod entered;
mod names;
mod outcomes;
mod parsers;
mod play;
mod referee;
#[path = "../support/mod.rs"]
mod support;
mod texts;

use std::fmt::Debug;

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use tinygames_core::{Game, History, Options, Seed};

/// Checks `cases` values, the same ones in every run unless `PROPTEST_RNG_SEED` is set. A failure is shrunk.
fn for_all<T: Debug>(cases: u32, values: impl Strategy<Value = T>, check: impl Fn(T)) {
    let config = Config::default();
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(2026) } else { config.rng_seed };
    let mut runner = TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..config });
    let outcome = runner.run(&values, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Any options and any seed.
fn any_start<G: Game>() -> impl Strategy<Value = History<G>> {
    (prop::collection::vec(any::<Index>(), G::OPTIONS.len()), 0..=Seed::MAX).prop_map(|(picks, seed)| {
        let mut options = Options::default();
        for (spec, pick) in G::OPTIONS.iter().zip(picks) {
            options.set(spec.name, &spec.text(*pick.get(&spec.values()))).unwrap();
        }
        History::new(options, Seed::new(seed).unwrap())
    })
}

/// Any start, then up to `most` legal moves.
fn any_game<G: Game>(most: usize) -> impl Strategy<Value = History<G>> {
    (any_start::<G>(), prop::collection::vec(any::<Index>(), 0..=most)).prop_map(|(mut game, picks)| {
        for pick in picks {
            if !game.game().is_over() {
                game.play(*pick.get(&game.game().legal_moves())).unwrap();
            }
        }
        game
    })
}
