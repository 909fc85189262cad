//! 2048. Scripts rely on its board and its score line, and on anything but a command printing no board.

use tinygames_core::{
    Tile, Twenty48,
    twenty48::{Cell, Direction, Event, View},
};

use super::{Playable, Unread};
use crate::{adviser::Adviser, coaching, paint};

const CELL_WIDTH: usize = 6;

impl Playable for Twenty48 {
    const ABOUT: &str = "Slide the tiles, join the equal ones";
    const NUDGE: &str = "Slide with w, a, s, d or up, left, down, right.";
    const HELP: &str = "\
Each move slides all the tiles one way. Equal tiles that meet join and pay the
tile that they make, and then a new tile comes. Play until nothing can slide.

Moves, one a line:
  w, up       slide up
  a, left     slide left
  s, down     slide down
  d, right    slide right";
    // Here `u` and `r` would be taken for up and right.
    const SHORTCUTS: &[(&str, &str)] = &[];

    fn adviser() -> Box<dyn Adviser<Self>> {
        coaching::adviser()
    }

    fn draw(view: &View) -> String {
        let largest = view.board.largest().map_or(0, Tile::value);
        // A space is always left, or tiles of six digits would run into their neighbours.
        let width = largest.to_string().len().max(CELL_WIDTH - 1);
        let cell = |row, column| match view.board.get(Cell { row, column }) {
            Some(tile) => format!(" {}", paint::tile(tile, format!("{tile:>width$}"))),
            None => format!(" {}", paint::dim(format!("{:>width$}", "."))),
        };
        let size = view.board.size();
        let rows: String = (0..size)
            .map(|row| (0..size).map(|column| cell(row, column)).collect::<String>() + "\n")
            .collect();
        format!("{rows}Score {}, moves {}, largest tile {largest}.", view.score, view.moves)
    }

    fn read(_: &View, line: &str) -> Result<Direction, Unread> {
        match line {
            "w" => Ok(Direction::Up),
            "a" => Ok(Direction::Left),
            "s" => Ok(Direction::Down),
            "d" => Ok(Direction::Right),
            name => name.parse().map_err(|_| None),
        }
    }

    fn narrate(before: &View, events: &[Event]) -> Vec<String> {
        let remarks = || paint::good(format!("You reached the goal of {}!", before.options.goal()));
        events.contains(&Event::Won).then(remarks).into_iter().collect()
    }
}
