//! A game of 2048 as it stands, and what a player sees of it.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Event};
use crate::{Ending, Game, Options, Tile, chance::Congruential};

/// One new tile in this many is a 4. The rest are 2s.
pub const FOUR_ONE_IN: usize = 10;

/// A game of 2048.
#[derive(Debug, Clone, PartialEq)]
pub struct Twenty48 {
    pub(super) options: Options<Self>,
    pub(super) chance: Congruential,
    pub(super) board: Board,
    pub(super) score: u64,
    pub(super) moves: u32,
    pub(super) won: bool,
    pub(super) ending: Option<Ending>,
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

impl Twenty48 {
    /// There is always room: the board starts empty, and a slide that changes it leaves a gap.
    ///
    /// The generator steps for a given tile too, so that giving its own tile changes nothing.
    pub(super) fn add_tile(&mut self, given: Option<(Cell, Tile)>) -> Event {
        let empty = self.board.empty_cells();
        let at = empty[self.chance.below(empty.len())];
        let value = if self.chance.below(FOUR_ONE_IN) == 0 { Tile::FOUR } else { Tile::TWO };
        let (at, value) = given.unwrap_or((at, value));
        self.board.set(at, Some(value));
        Event::Appeared { at, value }
    }

    pub(super) fn slide(&mut self, direction: Direction, given: Option<(Cell, Tile)>) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        let (board, points) = self.board.slide_with_events(direction, &mut |event| events.push(event))?;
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

    pub(super) fn largest(&self) -> u64 {
        self.board.largest().map_or(0, Tile::value)
    }
}
