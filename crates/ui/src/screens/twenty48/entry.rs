//! A board of 2048, and a new tile, as a player enters them.

use tinygames_core::{
    Options, Position as _, Tile, Twenty48,
    position::Field,
    twenty48::{Board, Cell, Direction, NewTile, Position, View},
};
use tinygames_text::{Message, entry, twenty48, twenty48_position as text};

use super::state::TILES;
use crate::entry::{Arrangement, Entry, Group, Kind, Problem, Slot, Values};

/// The rank of the largest tile on the keypad, which is the largest that 4 by 4 can make.
const HIGHEST_KEY: u8 = 17;

fn place(cell: Cell) -> [usize; 2] {
    [cell.row.into(), cell.column.into()]
}

fn slot(cell: Cell, highest: u8) -> Slot {
    Slot::tile(TILES, Field::at("board", &place(cell)), entry::cell(cell.row + 1, cell.column + 1), highest)
}

pub(super) struct Twenty48Entry;

impl Entry<Twenty48> for Twenty48Entry {
    fn position_options(&self) -> &'static [&'static str] {
        &["size"]
    }

    fn position_slots(&self, options: Options<Twenty48>) -> Vec<Group> {
        let slots = Board::empty(options.size()).cells().map(|cell| slot(cell, HIGHEST_KEY)).collect();
        vec![
            Group { title: text::tiles(), arrangement: Arrangement::Rows(options.size().into()), slots },
            Group::score(),
        ]
    }

    fn values(&self, view: &View) -> Values {
        let mut values = Values::default();
        for (cell, tile) in view.board.cells().filter_map(|cell| Some((cell, view.board.get(cell)?))) {
            values.put("board", &place(cell), tile);
        }
        values.put_score(view.score);
        values
    }

    fn position(&self, options: Options<Twenty48>, values: &Values) -> Result<View, Problem> {
        let mut board = Board::empty(options.size());
        board.cells().for_each(|cell| board.set(cell, values.get("board", &place(cell))));
        let (game, moves, won, over, ending) = Default::default();
        let score = values.get("score", &[]);
        Ok(Position { game, options: options.into(), board, score, moves, won, over, ending }.to_view())
    }

    fn chance_slots(&self, view: &View, direction: Direction) -> Group {
        let board = view.board.slide(direction).map_or(view.board, |(board, _)| board);
        let slots = board.cells().map(|cell| Slot {
            kind: Kind::Dealt(TILES),
            fixed: board.get(cell).map(Tile::value),
            ..slot(cell, 2)
        });
        Group {
            title: text::new_tile(),
            arrangement: Arrangement::Rows(board.size().into()),
            slots: slots.collect(),
        }
    }

    fn name(&self, _: Options<Twenty48>, direction: Direction, tile: Option<NewTile>) -> Message {
        let slide = twenty48::slide(direction.name());
        tile.map_or(slide.clone(), |tile| {
            text::entry(slide, tile.value.value(), tile.row + 1, tile.column + 1)
        })
    }

    fn chance(&self, view: &View, _: Direction, values: &Values) -> Option<NewTile> {
        let tile = |cell: Cell| {
            Some(NewTile { row: cell.row, column: cell.column, value: values.get("board", &place(cell))? })
        };
        view.board.cells().find_map(tile)
    }
}
