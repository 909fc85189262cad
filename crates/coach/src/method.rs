//! A *method* is a way of playing that a person can learn. Each game has a ladder of them: rung 0 knows only the
//! rules, and each rung above adds one of [`Coach::IDEAS`](crate::Coach::IDEAS).

use crate::Draws;

/// One of the moves with the most merit, if there is any move.
pub fn best<M: Copy>(merits: impl IntoIterator<Item = (M, f32)>, draws: &mut Draws) -> Option<M> {
    let (mut best, mut most, mut equals) = (None, f32::NEG_INFINITY, 0);
    for (mv, merit) in merits {
        if merit > most {
            (most, equals) = (merit, 0);
        }
        equals += usize::from(merit == most);
        if merit == most && (equals == 1 || draws.below(equals) == 0) {
            best = Some(mv);
        }
    }
    best
}

/// What a rung makes of a move: the merits of the ideas that it knows, each times its weight.
pub fn weigh<const IDEAS: usize>(merits: [f32; IDEAS], weights: [f32; IDEAS], rung: usize) -> f32 {
    merits.into_iter().zip(weights).take(rung).map(|(merit, weight)| merit * weight).sum()
}

/// The ideas that were at stake in one decision, and those of them that it kept. Each is a bit, the first lowest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Kept {
    pub at_stake: u8,
    pub kept: u8,
}

impl Kept {
    /// From each idea in turn: whether it was kept, if it was at stake.
    pub fn of(ideas: impl IntoIterator<Item = Option<bool>>) -> Self {
        ideas.into_iter().zip(0..).fold(Self::default(), |all, (kept, place)| Self {
            at_stake: all.at_stake | u8::from(kept.is_some()) << place,
            kept: all.kept | u8::from(kept == Some(true)) << place,
        })
    }

    /// What [`Kept::of`] was given for the idea at this place.
    pub fn get(self, place: usize) -> Option<bool> {
        (self.at_stake >> place & 1 == 1).then_some(self.kept >> place & 1 == 1)
    }
}

/// Whether the move played has as much of an idea's merit as the best move, if some move has less.
pub fn keeps(played: f32, best: f32, mut all: impl Iterator<Item = f32>) -> Option<bool> {
    all.any(|merit| merit < best).then_some(played >= best)
}
