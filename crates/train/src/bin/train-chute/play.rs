//! Whole runs, for judging an evaluation.

use tinygames_coach::games::chute::{
    judge::Judge,
    search::{Outlook, Position, search},
    setting::Setting,
};
use tinygames_train::Rng;

/// The drops in a run that searches only the two blocks that it knows.
pub fn shallow_run(judge: &impl Judge, setting: Setting, seed: u32) -> u32 {
    run(|position| search(judge, position, 0), setting, seed)
}

/// The drops in a run that plays the first column of each search.
pub fn run(search: impl Fn(&Position) -> Vec<Outlook>, setting: Setting, seed: u32) -> u32 {
    let mut rng = Rng::new(seed);
    let mut position =
        Position { setting, grid: setting.empty(), hand: rng.block(&setting), next: rng.block(&setting) };
    let mut drops = 0;
    while let Some(best) = search(&position).first() {
        position.grid = position.grid.dropped(best.column, position.hand);
        (position.hand, position.next) = (position.next, rng.block(&setting));
        drops += 1;
    }
    drops
}
