//! Several tabs do everything at once, in any order, while the stores fail and the clock jumps.
//!
//! `world` drives the crate as pages do. `ledger` notes what the players were told, and holds the stores to it.
//! `TINYGAMES_MODEL_RUNS=5000 cargo test -p tinygames-saves --test model -- --nocapture` makes a longer sweep.

mod ledger;
mod world;

use std::collections::BTreeMap;

const STEPS: usize = 400;

/// The cases that must each be reached, or the test shows less than it seems to.
const RARE: [&str; 18] = [
    "a tab followed another",
    "two tabs went different ways",
    "resumed from a stale list",
    "moved in a game that was tidied away",
    "reloaded a game that was tidied away",
    "only the database took a move",
    "only local storage took a move",
    "neither store took a move",
    "a write was cut off with its tab",
    "filing lost a race",
    "the browser was killed",
    "played after the clock went back",
    "played on after the end",
    "deleted a game",
    "an import brought a game back",
    "a further go was practice",
    "a seed was finished twice",
    "a streak of two or more",
];

#[test]
fn nothing_that_was_acknowledged_is_lost_or_doubled_and_every_view_agrees() {
    let runs = std::env::var("TINYGAMES_MODEL_RUNS").map_or(40, |runs| runs.parse().unwrap());
    let mut reached = BTreeMap::new();
    for seed in 0..runs {
        let mut world = world::World::new(seed);
        for step in 0..STEPS {
            world.step();
            if step % 10 == 9 {
                world.audit(&format!("seed {seed}, step {step}"));
            }
        }
        for (case, count) in world.ledger.reached {
            *reached.entry(case).or_insert(0) += count;
        }
    }
    println!("{reached:#?}");
    let missed: Vec<_> = RARE.into_iter().filter(|case| !reached.contains_key(case)).collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}
