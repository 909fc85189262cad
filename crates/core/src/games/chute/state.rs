//! A run of Chute as it stands, and what a player sees of it.

use serde::{Deserialize, Serialize};

use super::{Column, Event, Well};
use crate::{Ending, Game, Options, Seed, Tile};

/// A run of Chute.
#[derive(Debug, Clone, PartialEq)]
pub struct Chute {
    pub(super) options: Options<Self>,
    pub(super) seed: Seed,
    pub(super) well: Well,
    pub(super) hand: Tile,
    pub(super) next: Tile,
    pub(super) score: u64,
    pub(super) drops: u32,
    pub(super) longest_chain: u8,
    pub(super) ending: Option<Ending>,
}

/// Which blocks come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deal {
    /// 2s, and half as many 4s.
    Classic,
    /// 2 to 64, equally.
    Wide,
}

impl Deal {
    /// The equally likely outcomes of a draw. A block that is listed twice comes twice as often.
    pub fn outcomes(self) -> &'static [Tile] {
        const EIGHT: Tile = Tile::FOUR.doubled();
        const THIRTY_TWO: Tile = EIGHT.doubled().doubled();
        const WIDE: [Tile; 6] =
            [Tile::TWO, Tile::FOUR, EIGHT, EIGHT.doubled(), THIRTY_TWO, THIRTY_TWO.doubled()];
        match self {
            Self::Classic => &[Tile::FOUR, Tile::TWO, Tile::TWO],
            Self::Wide => &WIDE,
        }
    }
}

impl Options<Chute> {
    /// The well's width.
    pub fn columns(&self) -> usize {
        self.value(0) as usize
    }

    /// The well's depth.
    pub fn rows(&self) -> usize {
        self.value(1) as usize
    }

    /// The well at the start of a run.
    pub fn empty_well(&self) -> Well {
        Well::from_columns(&vec![Vec::new(); self.columns()], self.rows())
    }

    /// The well that a view shows, or `None` if its columns do not fit these options.
    pub fn well_of(&self, columns: &[Vec<Tile>]) -> Option<Well> {
        let fits =
            columns.len() == self.columns() && columns.iter().all(|column| column.len() <= self.rows());
        fits.then(|| Well::from_columns(columns, self.rows()))
    }

    /// Which blocks come.
    pub fn deal(&self) -> Deal {
        if self.value(2) == 0 { Deal::Classic } else { Deal::Wide }
    }
}

/// What a player of Chute sees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "game", rename = "chute", rename_all = "camelCase")]
pub struct View {
    /// The game's options.
    #[serde(default)]
    pub options: Options<Chute>,
    /// The columns from the left, each from the floor up.
    pub well: Vec<Vec<Tile>>,
    /// The block to drop now.
    pub hand: Tile,
    /// The block to drop after it.
    pub next: Tile,
    /// The sum of every block that a join has made.
    pub score: u64,
    /// The blocks that have landed.
    #[serde(default)]
    pub drops: u32,
    /// The most joins from one drop.
    #[serde(default)]
    pub longest_chain: u8,
    /// Whether the run has ended.
    pub over: bool,
    /// Why it ended.
    #[serde(default)]
    pub ending: Option<Ending>,
}

impl Chute {
    /// The block that the seed deals for a drop, counted from 0.
    pub(super) fn block(options: &Options<Self>, seed: Seed, drop: u32) -> Tile {
        let outcomes = options.deal().outcomes();
        outcomes[usize::from(seed.draw(drop.into(), outcomes.len() as u8))]
    }

    /// Drops the block in hand, after which `next` is shown.
    pub(super) fn drop_in(&mut self, column: Column, next: Tile) -> Vec<Event> {
        let mut events = Vec::new();
        let Some(cascade) = self.well.drop_block(column, self.hand, &mut |event| events.push(event)) else {
            return vec![Event::Overflowed { column: column.index() }, self.end(Ending::Finished)];
        };
        self.score += cascade.points;
        self.longest_chain = self.longest_chain.max(cascade.links);
        self.drops += 1;
        (self.hand, self.next) = (self.next, next);
        events.push(Event::Dealt { hand: self.hand, next });
        events
    }
}
