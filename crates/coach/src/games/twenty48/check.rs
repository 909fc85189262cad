//! Whether a view could have come from a game.

use tinygames_core::{
    Ending, Tile,
    twenty48::{Direction, View},
};

use crate::BadView;

/// Refuses a view that contradicts itself. The score and the move count are taken on trust, so that a
/// position can be set up by hand.
pub fn check(view: &View) -> Result<(), BadView> {
    let refuse = |cause: String| Err(BadView(cause));
    let (board, size, goal) = (&view.board, view.options.size(), view.options.goal());
    if board.size() != size {
        return refuse(format!("the board has {} rows, but the size option is {size}", board.size()));
    }
    let Some(largest) = board.largest().map(Tile::value) else {
        return refuse("the board has no tiles".into());
    };
    // Making a tile takes one of each smaller value down to a pair of 4s, all on the board at once.
    let most = 2u64 << (size * size);
    if largest > most {
        return refuse(format!("a tile of {largest} cannot be made on a board of size {size}"));
    }
    if view.won && largest < goal {
        return refuse(format!("won is true, but no tile has reached the goal of {goal}"));
    }
    if view.ending.is_some() && !view.over {
        return refuse("it has an ending, but over is false".into());
    }
    let stuck = Direction::ALL.iter().all(|&direction| board.slide(direction).is_none());
    if stuck && !view.over {
        return refuse("over is false, but nothing can slide".into());
    }
    if view.over && !stuck && view.ending != Some(Ending::MoveLimit) {
        return refuse("over is true, but tiles can still slide".into());
    }
    Ok(())
}
