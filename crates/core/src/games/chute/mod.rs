//! Chute: drop blocks into a well, where equal neighbours join.

mod chance;
mod impossible;
mod position;
mod well;

pub use chance::NextBlock;
pub use impossible::Impossible;
pub use position::Position;
use serde::{Deserialize, Serialize};
use thiserror::Error;
pub use well::{Cascade, Cell, Column, Well};

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally, Tile,
    options::{Allowed, Spec},
};

const RUSH: &[(&str, &str)] = &[("rows", "6"), ("deal", "wide")];

/// A run of Chute.
#[derive(Debug, Clone, PartialEq)]
pub struct Chute {
    options: Options<Self>,
    seed: Seed,
    well: Well,
    hand: Tile,
    next: Tile,
    score: u64,
    drops: u32,
    longest_chain: u8,
    ending: Option<Ending>,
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

/// One thing that happens in a drop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// The block in hand came to rest.
    Landed { at: Cell, value: Tile },
    /// Two blocks made `value`, which is also the pay. `link` counts this drop's joins from 1.
    Joined { from: Cell, into: Cell, value: Tile, link: u8 },
    /// A block fell one row, into the gap that a join left.
    Fell { from: Cell, to: Cell, value: Tile },
    /// The next block came to hand, and another is shown.
    Dealt { hand: Tile, next: Tile },
    /// The column, from 0, was full.
    Overflowed { column: usize },
    /// The run ended.
    Over { ending: Ending },
}

/// A drop outside this well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("there is no column {column}: this well has {columns}")]
pub struct NoSuchColumn {
    /// The column asked for.
    pub column: Column,
    /// How many there are.
    pub columns: usize,
}

impl Chute {
    /// The block that the seed deals for a drop, counted from 0.
    fn block(options: &Options<Self>, seed: Seed, drop: u32) -> Tile {
        let outcomes = options.deal().outcomes();
        outcomes[usize::from(seed.draw(drop.into(), outcomes.len() as u8))]
    }

    /// Drops the block in hand, after which `next` is shown.
    fn drop_in(&mut self, column: Column, next: Tile) -> Vec<Event> {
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

impl Game for Chute {
    const SLUG: &str = "chute";
    const TITLE: &str = "Chute";
    const OPTIONS: &[Spec] = &[
        Spec { name: "columns", allowed: Allowed::Range(2, Well::WIDEST as u32), default: 5 },
        Spec { name: "rows", allowed: Allowed::Range(3, Well::DEEPEST as u32), default: 8 },
        Spec { name: "deal", allowed: Allowed::Words(&["classic", "wide"]), default: 0 },
    ];
    const PRESETS: &[Preset] =
        &[Preset { key: "classic", options: &[] }, Preset { key: "rush", options: RUSH }];
    const DAILY: &[(&str, &str)] = RUSH;
    const FIGURE: FigureKind = FigureKind::Largest;

    type Move = Column;
    type Illegal = NoSuchColumn;
    type Event = Event;
    type View = View;
    type Position = Position;
    type Chance = NextBlock;
    type Impossible = Impossible;

    fn new(options: Options<Self>, seed: Seed) -> Self {
        Self {
            options,
            seed,
            well: Well::empty(&options),
            hand: Self::block(&options, seed, 0),
            next: Self::block(&options, seed, 1),
            score: 0,
            drops: 0,
            longest_chain: 0,
            ending: None,
        }
    }

    fn apply(&mut self, column: Column) -> Result<Vec<Event>, NoSuchColumn> {
        let columns = self.options.columns();
        if column.index() >= columns {
            return Err(NoSuchColumn { column, columns });
        }
        Ok(self.drop_in(column, Self::block(&self.options, self.seed, self.drops + 2)))
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.ending = Some(ending);
        Event::Over { ending }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<Column> {
        (0..self.options.columns()).filter_map(Column::from_index).collect()
    }

    fn view(&self) -> View {
        let Self { options, hand, next, score, drops, longest_chain, ending, .. } = *self;
        let well = self.well.columns();
        View { options, well, hand, next, score, drops, longest_chain, over: self.is_over(), ending }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn summary(&self) -> Summary {
        Summary { tally: Tally { amount: self.longest_chain.into(), out_of: 1 }, count: self.drops.into() }
    }

    fn move_bits(_: &Options<Self>) -> u32 {
        3
    }

    fn pack(_: &Options<Self>, column: Column) -> u16 {
        column.index() as u16
    }

    fn unpack(_: &Options<Self>, number: u16) -> Option<Column> {
        Column::from_index(number.into())
    }
}
