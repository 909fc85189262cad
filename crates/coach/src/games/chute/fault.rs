//! Why a column is poor.

use tinygames_core::{
    Tile,
    chute::{Column, View},
};

use super::landing::Landing;

/// A column with no more cells left than this is nearly full.
const LOW: usize = 2;

/// A poor drop, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Column,
    pub best: Column,
    pub flaw: Flaw,
}

/// The plainest way in which the drop played leaves a worse well than the best one does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Flaw {
    /// Its column is full.
    Overflow,
    /// It makes `played` joins, where the best makes more, and ends with `made`.
    MissedJoins { played: u8, best: u8, made: Tile },
    /// It buries `block`. The best lands `on` a block that is larger than the one in hand, or on the floor.
    Buries { block: Tile, on: Option<Tile> },
    /// It joins nothing and fills its column, where the best leaves `room` in its own.
    Fills { room: usize },
    /// The next block can then make only `played` joins, against more after the best.
    SpoilsNext { played: u8, best: u8 },
    /// The next block must then bury a smaller one.
    StrandsNext,
    /// It rests on `block`, where the best rests `on` a smaller one that is still larger than the one in hand.
    Covers { block: Tile, on: Tile },
    /// It joins nothing and leaves `played` cells in its column, where the best leaves more in its own.
    Towers { played: usize, best: usize },
    /// It rests to the right of a smaller block, and the best does not.
    Backward { beside: Tile },
    /// It joins, but the best keeps the block back, and rests it `on` this one or on the floor.
    Hasty { on: Option<Tile> },
    /// None of those: the harm shows only some drops later.
    Later,
}

impl Flaw {
    /// The ids of the themes.
    pub const THEMES: &[&str] = &["buried", "chains", "height", "next-block", "order", "planning"];

    /// Which of them it is of.
    pub fn theme(self) -> &'static str {
        Self::THEMES[match self {
            Self::Buries { .. } => 0,
            Self::MissedJoins { .. } => 1,
            Self::Overflow | Self::Fills { .. } | Self::Towers { .. } => 2,
            Self::SpoilsNext { .. } | Self::StrandsNext => 3,
            Self::Covers { .. } | Self::Backward { .. } => 4,
            Self::Hasty { .. } | Self::Later => 5,
        }]
    }

    /// Compares two columns of the well.
    pub fn of(view: &View, played: Column, best: Column) -> Self {
        match (Landing::of(view, played), Landing::of(view, best)) {
            (Some(worse), Some(better)) => Self::between(view.hand, &worse, &better),
            (None, Some(_)) => Self::Overflow,
            (_, None) => Self::Later,
        }
    }

    fn between(hand: Tile, worse: &Landing, better: &Landing) -> Self {
        let missed = Self::MissedJoins { played: worse.links, best: better.links, made: better.made };
        let rests = worse.links == 0;
        let buried = worse.buried(hand).filter(|_| better.on.is_none_or(|on| on > hand));
        let covered = worse.on.zip(better.on).filter(|&(block, on)| rests && block > on && on > hand);
        let backward = worse.smaller_left.filter(|_| rests && better.smaller_left.is_none());
        // The plainest come first. A chain is plainer than a burial, and a burial than a single join.
        let flaws = [
            (better.links > worse.links.max(1)).then_some(missed),
            buried.map(|block| Self::Buries { block, on: better.on }),
            (better.links > worse.links).then_some(missed),
            (rests && worse.room == 0 && better.room > 0).then_some(Self::Fills { room: better.room }),
            (better.links + better.next_links > worse.links + worse.next_links)
                .then_some(Self::SpoilsNext { played: worse.next_links, best: better.next_links }),
            (worse.next_buries == Some(true) && better.next_buries == Some(false))
                .then_some(Self::StrandsNext),
            covered.map(|(block, on)| Self::Covers { block, on }),
            (rests && worse.room <= LOW && better.room > worse.room)
                .then_some(Self::Towers { played: worse.room, best: better.room }),
            backward.map(|beside| Self::Backward { beside }),
            (!rests && better.links == 0).then_some(Self::Hasty { on: better.on }),
        ];
        flaws.into_iter().flatten().next().unwrap_or(Self::Later)
    }
}
