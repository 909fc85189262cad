//! The computer as a rival. Easy and Medium are rungs of the game's [methods](crate::method), so they err as people do.

use tinygames_core::{History, Seed, record, table::Level};

use crate::{BadView, Budget, Coach, Draws, Move, View, winning};

/// The computer's move in a game that is not over. It follows from the view alone, so it is alike on every device.
pub fn choose<C: Coach>(coach: &mut C, view: &View<C>, level: Level) -> Result<Move<C>, BadView> {
    let mv = match C::RIVALS.get(level as usize) {
        Some(&rung) => coach.method(view, rung, &mut draws_of::<C>(view))?,
        None => coach.advise(view, Budget::Nodes(1))?.moves.first().map(|best| best.mv),
    };
    mv.ok_or(BadView::Over)
}

/// The same at a table, where Hard plays to win.
pub fn choose_against<C: Coach>(
    coach: &mut C,
    view: &View<C>,
    rivals: &[View<C>],
    level: Level,
) -> Result<Move<C>, BadView> {
    let gamble = if level == Level::Hard { winning::gamble(coach, view, rivals)? } else { None };
    gamble.map_or_else(|| choose(coach, view, level), |gamble| Ok(gamble.advice.moves[0].mv))
}

fn draws_of<C: Coach>(view: &View<C>) -> Draws {
    let checksum = record::checksum(&serde_json::to_string(view).unwrap_or_default());
    Draws::new(Seed::new(checksum % Seed::MAX).unwrap_or(Seed::ZERO))
}

/// Has the computer make one move of a game that is not over.
pub fn play<C: Coach>(coach: &mut C, history: &mut History<C::Game>, level: Level) -> Result<(), BadView> {
    let mv = choose(coach, &history.view(), level)?;
    history.play(mv).map(drop).map_err(|refusal| BadView::Impossible(refusal.to_string()))
}
