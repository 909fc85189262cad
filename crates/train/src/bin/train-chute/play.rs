//! Whole runs, for judging an evaluation.

use tinygames_coach::games::chute::{
    judge::Judge,
    search::{Position, search},
    setting::Setting,
};
use tinygames_train::Rng;

/// The drops in a run that searches only the two blocks that it knows.
pub fn run(judge: &impl Judge, setting: Setting, seed: u32) -> u32 {
    let mut rng = Rng::new(seed);
    let mut position =
        Position { setting, grid: setting.empty(), hand: rng.block(&setting), next: rng.block(&setting) };
    let mut drops = 0;
    while let Some(best) = search(judge, &position, 0).first() {
        position.grid = position.grid.dropped(best.column, position.hand);
        (position.hand, position.next) = (position.next, rng.block(&setting));
        drops += 1;
    }
    drops
}
