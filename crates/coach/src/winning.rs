//! Where playing to win differs from playing for the best mean.

use crate::{Advice, BadView, Budget, Coach, Move, Ranked, View};

/// Advice that gives up some of the mean for a better chance of winning.
pub struct Gamble<M> {
    /// The moves, by their chance of winning.
    pub advice: Advice<M>,
    /// The move with the best mean, and its chance.
    pub usual: Ranked<M>,
}

/// `None` unless some move wins more often than the one with the best mean.
pub fn gamble<C: Coach>(
    coach: &mut C,
    view: &View<C>,
    rivals: &[View<C>],
) -> Result<Option<Gamble<Move<C>>>, BadView> {
    let Some(advice) = coach.advise_to_win(view, rivals)? else { return Ok(None) };
    let usual = coach.advise(view, Budget::Nodes(1))?.moves[0].mv;
    let usual = advice.moves.iter().find(|ranked| ranked.mv == usual && ranked.value < advice.moves[0].value);
    Ok(usual.copied().map(|usual| Gamble { advice, usual }))
}

/// Whether a legal move is the one that a [`gamble`] calls for, or wins as often.
pub fn is_gamble<C: Coach>(
    coach: &mut C,
    view: &View<C>,
    rivals: &[View<C>],
    mv: Move<C>,
) -> Result<bool, BadView> {
    let Some(Gamble { advice, .. }) = gamble(coach, view, rivals)? else { return Ok(false) };
    // The list has one of any moves that come to the same, and those have the same mean.
    let mean = coach.appraise(view, mv)?.chosen.value;
    for best in advice.moves.iter().take_while(|ranked| ranked.value == advice.moves[0].value) {
        if coach.appraise(view, best.mv)?.chosen.value == mean {
            return Ok(true);
        }
    }
    Ok(false)
}
