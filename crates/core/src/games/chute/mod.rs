//! Chute: drop blocks into a well, where equal neighbours join.

mod chance;
mod event;
mod impossible;
mod position;
mod state;
mod well;

pub use chance::NextBlock;
pub use event::{Cell, Event};
pub use impossible::Impossible;
pub use position::Position;
pub use state::{Chute, Deal, View};
use thiserror::Error;

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally,
    milestone::{Milestone, Test},
    options::{Allowed, Spec},
};
pub use well::{Cascade, Column, Well};

const RUSH: &[(&str, &str)] = &[("rows", "6"), ("deal", "wide")];

/// A drop outside this well.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("there is no column {column}: this well has {columns}")]
pub struct NoSuchColumn {
    /// The column asked for.
    pub column: Column,
    /// How many there are.
    pub columns: usize,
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
    const LUCK_IGNORES: &[&str] = &["columns", "rows"];

    const MILESTONES: &[Milestone<Self>] = &[
        Milestone::new("chain", 3, Test::Amount),
        Milestone::new("chain", 5, Test::Amount),
        Milestone::new("chain", 7, Test::Amount),
        Milestone::new("drops", 100, Test::Count),
        Milestone::new("drops", 500, Test::Count),
        Milestone::new("drops", 2000, Test::Count),
    ];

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
            well: options.empty_well(),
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
