//! Chance in Chute: the block that is shown after a drop.

use serde::{Deserialize, Serialize};

use super::{Chute, Column, Event, Impossible, impossible::undealt};
use crate::{Chance, Tile};

/// The block that is shown after a drop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct NextBlock {
    /// The view's `next` after the drop.
    pub next: Tile,
}

impl Chance<Chute> for NextBlock {
    const COUNT: u16 = 6;

    fn follows(game: &Chute, column: Column) -> bool {
        game.well.landing(column).is_some()
    }

    fn odds(game: &Chute, _: Column) -> Vec<(Self, f64)> {
        let draws = game.options.deal().outcomes();
        let ways = |chance: Self| (chance, draws.iter().filter(|&&block| block == chance.next).count());
        let dealt = (0..Self::COUNT).filter_map(Self::unpack).map(ways).filter(|&(_, ways)| ways > 0);
        dealt.map(|(chance, ways)| (chance, ways as f64 / draws.len() as f64)).collect()
    }

    fn apply(&self, game: &mut Chute, column: Column) -> Result<Vec<Event>, Impossible> {
        undealt(game.options.deal(), "next", self.next)
            .map_or_else(|| Ok(game.drop_in(column, self.next)), Err)
    }

    fn pack(&self) -> u16 {
        u16::from(self.next.rank() - 1)
    }

    fn unpack(number: u16) -> Option<Self> {
        Tile::unpack(u64::from(number) + 1).map(|next| Self { next })
    }
}
