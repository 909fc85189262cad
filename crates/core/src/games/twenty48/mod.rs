//! 2048: slide the tiles, join the equal ones.

mod board;
mod chance;
mod event;
mod impossible;
mod position;
mod state;

pub use board::{Board, Direction};
pub use chance::NewTile;
pub use event::{Cell, Event};
pub use impossible::Impossible;
pub use position::Position;
pub use state::{FOUR_ONE_IN, Twenty48, View};
use thiserror::Error;

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally,
    chance::Congruential,
    milestone::{Milestone, Test},
    options::{Allowed, Spec},
};

/// A slide that would change nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("nothing can slide {0}")]
pub struct Blocked(pub Direction);

impl Game for Twenty48 {
    const SLUG: &str = "2048";
    const TITLE: &str = "2048";
    const OPTIONS: &[Spec] = &[
        Spec {
            name: "size",
            allowed: Allowed::Range(Board::SMALLEST as u32, Board::LARGEST as u32),
            default: 4,
        },
        Spec { name: "goal", allowed: Allowed::PowersOfTwo(8, 65536), default: 2048 },
    ];
    const PRESETS: &[Preset] = &[
        Preset { key: "classic", options: &[] },
        Preset { key: "tight", options: &[("size", "3"), ("goal", "256")] },
        Preset { key: "roomy", options: &[("size", "5"), ("goal", "8192")] },
    ];
    const DAILY: &[(&str, &str)] = &[];
    const FIGURE: FigureKind = FigureKind::Tile;
    const LUCK_IGNORES: &[&str] = &["goal"];

    const MILESTONES: &[Milestone<Self>] = &[
        Milestone::new("tile", 256, Test::Amount),
        Milestone::new("tile", 512, Test::Amount),
        Milestone::new("tile", 1024, Test::Amount),
        Milestone::new("tile", 2048, Test::Amount),
        Milestone::new("tile", 4096, Test::Amount),
        Milestone::new("tile", 8192, Test::Amount),
        Milestone::new("tile", 16384, Test::Amount),
    ];

    type Move = Direction;
    type Illegal = Blocked;
    type Event = Event;
    type View = View;
    type Position = Position;
    type Chance = NewTile;
    type Impossible = Impossible;

    fn new(options: Options<Self>, seed: Seed) -> Self {
        let (chance, board) = (Congruential::new(seed), Board::empty(options.size()));
        let mut game = Self { options, chance, board, score: 0, moves: 0, won: false, ending: None };
        game.add_tile(None);
        game.add_tile(None);
        game
    }

    fn apply(&mut self, direction: Direction) -> Result<Vec<Event>, Blocked> {
        self.slide(direction, None).ok_or(Blocked(direction))
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.ending = Some(ending);
        Event::Over { ending }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.board.slide(direction).is_some()).collect()
    }

    fn view(&self) -> View {
        let Self { options, board, score, moves, won, ending, .. } = *self;
        View { options, board, score, moves, won, over: self.is_over(), ending }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn summary(&self) -> Summary {
        Summary { tally: Tally { amount: self.largest(), out_of: 1 }, count: self.moves.into() }
    }

    fn move_bits(_: &Options<Self>) -> u32 {
        2
    }

    fn pack(_: &Options<Self>, direction: Direction) -> u16 {
        direction as u16
    }

    fn unpack(_: &Options<Self>, number: u16) -> Option<Direction> {
        Direction::ALL.get(usize::from(number)).copied()
    }
}
