//! Which ideas a slide keeps, and what became of the corner in a whole game.

use serde::{Deserialize, Serialize};
use tinygames_core::{
    Tile,
    twenty48::{Board, Direction},
};

use super::{
    chances::worths,
    facing::Facing,
    fast_board,
    layout::{Place, legal, notable, place, slid},
    method::{self, IDEAS},
    sizes::with_size,
};
use crate::{
    Appraisal,
    method::{Kept, keeps},
    review::Step,
};

/// The place of the corner among the [`merits`].
const CORNER: usize = 0;
/// That of order.
pub(super) const ORDER: usize = 2;
/// A corner that was lost longer than this before the turning point is not what the game turned on.
const LONGEST_DRIFT: usize = 60;
/// With fewer positions than this that have a notable tile, nothing is said of a habit.
const ENOUGH: usize = 30;

/// As [`method::merits`], but any corner will do.
pub(super) fn merits(board: &Board, mv: Direction) -> [f32; 4] {
    let [_, joins, order, pairs] = with_size!(board.size(), F => {
        let fast = fast_board::of::<F>(board);
        method::merits(Facing::of(fast).slid(fast, mv))
    });
    let after = slid(board, mv).0;
    [f32::from(after.largest().is_some_and(|tile| place(&after, tile) == Place::Corner)), joins, order, pairs]
}

/// The corner is also at stake, and not kept, in each move that leaves a notable tile out of it. Looking ahead is at
/// stake where the slide that looks best at once is not the hint.
pub(super) fn kept(board: &Board, Appraisal { best, chosen, merit, .. }: &Appraisal<Direction>) -> Kept {
    let all = Vec::from_iter(legal(board).map(|mv| merits(board, mv)));
    let (played, hinted) = (merits(board, chosen.mv), merits(board, best.mv));
    let is_adrift = played[CORNER] == 0.0 && notable(board).is_some();
    let plain = (0..played.len()).map(|idea| match idea {
        CORNER if is_adrift => Some(false),
        _ => keeps(played[idea], hinted[idea], all.iter().map(|merits| merits[idea])),
    });
    let obvious = worths(board, IDEAS.len() - 1).into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    let planning = obvious.filter(|(mv, _)| *mv != best.mv).map(|_| !merit.grade.is_poor());
    Kept::of(plain.chain([planning]))
}

/// Twice the rank of the largest tile, if that is notable, and 1 more if it is in a corner.
pub(super) fn landmark(board: &Board) -> u32 {
    notable(board)
        .map_or(0, |tile| 2 * u32::from(tile.rank()) + u32::from(place(board, tile) == Place::Corner))
}

/// What became of the corner, in a game that did not keep it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Corner {
    /// The largest tile was out of the corners for most of the game.
    Ignored,
    /// The move at `index` took this tile out of it for good, and the game was lost.
    Lost { index: usize, tile: Tile },
}

impl Corner {
    pub(super) fn of(steps: &[Step], turning_point: Option<usize>) -> Option<Self> {
        let is_held = |step: &Step| step.landmark % 2 == 1;
        let notable = steps.iter().filter(|step| step.landmark > 0).count();
        if notable >= ENOUGH && 2 * steps.iter().filter(|step| is_held(step)).count() < notable {
            return Some(Self::Ignored);
        }
        let index = steps.iter().rposition(is_held)? + 1;
        let (before, after) = (steps[index - 1].landmark / 2, steps.get(index)?.landmark / 2);
        let is_the_cause = before == after && index.abs_diff(turning_point?) <= LONGEST_DRIFT;
        Tile::from_rank(before as u8).filter(|_| is_the_cause).map(|tile| Self::Lost { index, tile })
    }
}
