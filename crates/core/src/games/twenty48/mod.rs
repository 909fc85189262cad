//! 2048: slide the tiles, join the equal ones.

mod board;
mod chance;
mod impossible;
mod position;

pub use board::{Board, Cell, Direction};
pub use chance::NewTile;
pub use impossible::Impossible;
pub use position::Position;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally, Tile,
    chance::Congruential,
    options::{Allowed, Spec},
};

/// One new tile in this many is a 4. The rest are 2s.
pub const FOUR_ONE_IN: usize = 10;

/// A game of 2048.
#[derive(Debug, Clone, PartialEq)]
pub struct Twenty48 {
    options: Options<Self>,
    chance: Congruential,
    board: Board,
    score: u64,
    moves: u32,
    won: bool,
    ending: Option<Ending>,
}

impl Options<Twenty48> {
    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        self.value(0) as u8
    }

    /// The tile to make.
    pub fn goal(&self) -> u64 {
        self.value(1).into()
    }
}

/// What a player of 2048 sees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "game", rename = "2048")]
pub struct View {
    /// The game's options.
    #[serde(default)]
    pub options: Options<Twenty48>,
    /// The tiles.
    pub board: Board,
    /// The sum of every tile that a join has made.
    pub score: u64,
    /// The slides made.
    pub moves: u32,
    /// Whether the goal has been made.
    pub won: bool,
    /// Whether the game has ended.
    pub over: bool,
    /// Why it ended.
    #[serde(default)]
    pub ending: Option<Ending>,
}

/// One thing that happens in a move of 2048.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// A tile left one cell for another.
    Slid { from: Cell, to: Cell, value: Tile },
    /// The two tiles in a cell made `value`, which is also the pay.
    Joined { at: Cell, value: Tile },
    /// The goal was made for the first time.
    Won,
    /// Chance added a tile. Each move has exactly one of these.
    Appeared { at: Cell, value: Tile },
    /// The game ended.
    Over { ending: Ending },
}

/// A slide that would change nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("nothing can slide {0}")]
pub struct Blocked(pub Direction);

impl Twenty48 {
    /// There is always room: the board starts empty, and a slide that changes it leaves a gap.
    ///
    /// The generator steps for a given tile too, so that giving its own tile changes nothing.
    fn add_tile(&mut self, given: Option<(Cell, Tile)>) -> Event {
        let empty = self.board.empty_cells();
        let at = empty[self.chance.below(empty.len())];
        let value = if self.chance.below(FOUR_ONE_IN) == 0 { Tile::FOUR } else { Tile::TWO };
        let (at, value) = given.unwrap_or((at, value));
        self.board.set(at, Some(value));
        Event::Appeared { at, value }
    }

    fn slide(&mut self, direction: Direction, given: Option<(Cell, Tile)>) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        let (board, points) = self.board.slide_telling(direction, &mut |event| events.push(event))?;
        self.board = board;
        self.score += points;
        self.moves += 1;
        if !self.won && self.largest() >= self.options.goal() {
            self.won = true;
            events.push(Event::Won);
        }
        events.push(self.add_tile(given));
        if self.board.is_stuck() {
            events.push(self.end(Ending::Finished));
        }
        Some(events)
    }

    fn largest(&self) -> u64 {
        self.board.largest().map_or(0, Tile::value)
    }
}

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
    const FIGURE: FigureKind = FigureKind::Largest;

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
