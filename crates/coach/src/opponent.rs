//! The computer as a rival. It errs as people do: now and then it takes one of the next best moves.

use tinygames_core::{Game, History, Seed, table::Level};

use crate::{BadView, Coach, Draws, Move, View};

/// Beyond the draws of every game, and those that give a table its seeds.
const FIRST_DRAW: u64 = 1 << 42;

/// The seed of the computer's random choices at the next move of a game, so that it plays alike on every device.
pub fn whim<G: Game>(history: &History<G>) -> u32 {
    history.seed().draw_among(FIRST_DRAW + history.moves().len() as u64, Seed::MAX)
}

/// The computer's move. It is given a view and a [`whim`], and so knows nothing that is hidden.
pub fn choose<C: Coach>(coach: &mut C, view: &View<C>, level: Level, whim: u32) -> Result<Move<C>, BadView> {
    coach.opponent_move(view, level, &mut Draws::new(Seed::new(whim).unwrap_or(Seed::ZERO)))
}

/// Has the computer make one move of a game that is not over.
pub fn play<C: Coach>(coach: &mut C, history: &mut History<C::Game>, level: Level) -> Result<(), BadView> {
    let mv = choose(coach, &history.view(), level, whim(history))?;
    history.play(mv).map(drop).map_err(|refusal| BadView(refusal.to_string()))
}
