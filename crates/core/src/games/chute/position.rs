//! A position of Chute, as it is given and as records hold it.

use serde::Deserialize;

use super::{Chute, Impossible, View, impossible};
use crate::{
    Ending, Options, Seed, Tile,
    options::NamedOptions,
    position::{Slug, ending_of, pack_ending, unpack_ending},
};

/// A position of Chute. Only the well and the two blocks are needed.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Position {
    /// Which game it is of.
    pub game: Option<Slug<Chute>>,
    /// The columns are the well's, and the others have their defaults.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<NamedOptions<Chute>>", optional))]
    pub options: NamedOptions<Chute>,
    /// The columns from the left, each from the floor up.
    pub well: Vec<Vec<Tile>>,
    /// The block to drop now.
    pub hand: Tile,
    /// The block to drop after it.
    pub next: Tile,
    /// 0 if absent.
    pub score: Option<u64>,
    /// 0 if absent.
    pub drops: Option<u32>,
    /// 0 if absent.
    pub longest_chain: Option<u8>,
    /// False if absent, unless there is an ending.
    pub over: Option<bool>,
    /// Why it ended.
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub ending: Option<Ending>,
}

impl crate::Position<Chute> for Position {
    fn options_mut(&mut self) -> &mut NamedOptions<Chute> {
        &mut self.options
    }

    fn to_view(&self) -> View {
        let over = self.over.unwrap_or(self.ending.is_some());
        View {
            options: self.options.completed(&[("columns", self.well.len())]),
            well: self.well.clone(),
            hand: self.hand,
            next: self.next,
            score: self.score.unwrap_or(0),
            drops: self.drops.unwrap_or(0),
            longest_chain: self.longest_chain.unwrap_or(0),
            over,
            ending: ending_of(over, self.ending),
        }
    }

    fn faults(view: &View) -> Vec<Impossible> {
        impossible::faults(view)
    }

    fn options(view: &View) -> Options<Chute> {
        view.options
    }

    fn game(view: &View, seed: Seed) -> Chute {
        let View { options, hand, next, score, drops, longest_chain, .. } = *view;
        let well = options.well_of(&view.well).expect("a view with no fault fits its well");
        let ending = ending_of(view.over, view.ending);
        Chute { options, seed, well, hand, next, score, drops, longest_chain, ending }
    }

    fn pack(view: &View) -> Vec<u64> {
        let rank = |block: &Tile| u64::from(block.rank());
        let ending = pack_ending(view.over, view.ending);
        let mut numbers = vec![ending, view.score, view.drops.into(), view.longest_chain.into()];
        numbers.extend([view.hand, view.next].iter().map(rank));
        for column in &view.well {
            numbers.extend(column.iter().map(rank).chain([0]));
        }
        numbers
    }

    fn unpack(options: Options<Chute>, numbers: &[u64]) -> Option<Self> {
        let &[ending, score, drops, chain, hand, next, ref ranks @ .., 0] = numbers else { return None };
        let column = |ranks: &[u64]| ranks.iter().map(|&rank| Tile::unpack(rank)).collect();
        let (over, ending) = unpack_ending(ending)?;
        Some(Self {
            game: None,
            options: options.into(),
            well: ranks.split(|&rank| rank == 0).map(column).collect::<Option<_>>()?,
            hand: Tile::unpack(hand)?,
            next: Tile::unpack(next)?,
            score: Some(score),
            drops: Some(drops.try_into().ok()?),
            longest_chain: Some(chain.try_into().ok()?),
            over,
            ending,
        })
    }
}
