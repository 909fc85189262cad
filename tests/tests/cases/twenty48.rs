//! 2048 by example.

use tinygames_core::{
    Game, Tally, Tile, Twenty48,
    twenty48::{Board, Direction},
};
use tinygames_text::Worded;

use crate::{
    support::{brief, played, refusal, start},
    test,
};

/// A board with these tiles in its top row.
fn board(top: &[u64]) -> Board {
    let mut rows = vec![vec![0; top.len()]; top.len()];
    rows[0] = top.to_vec();
    Board::try_from(rows).unwrap()
}

#[test]
fn joins_start_from_the_side_moved_to_and_a_tile_joins_once() {
    let slides: [(&[u64], _, &[u64], _); 5] = [
        (&[2, 2, 2, 2], Direction::Left, &[4, 4, 0, 0], 8),
        (&[2, 2, 2, 0], Direction::Right, &[0, 0, 2, 4], 4),
        (&[2, 2, 4, 8], Direction::Left, &[4, 4, 8, 0], 4),
        (&[4, 2, 0, 2], Direction::Left, &[4, 4, 0, 0], 4),
        (&[8, 0, 8], Direction::Right, &[0, 0, 16], 16),
    ];
    for (before, direction, after, pay) in slides {
        assert_eq!(board(before).slide(direction), Some((board(after), pay)));
    }
}

#[test]
fn tiles_beyond_131072_join_and_pay_like_any_other() {
    for tile in (15..30).map(|power| 1 << power) {
        let (after, pay) = board(&[tile, tile, 2]).slide(Direction::Left).unwrap();
        assert_eq!((after.rows()[0].as_slice(), pay), ([2 * tile, 2, 0].as_slice(), 2 * tile));
        assert_eq!(after.largest().map(Tile::value), Some(2 * tile));
    }
}

#[test]
fn a_slide_tells_of_each_tile_that_moves_and_then_of_its_join() {
    let mut events = Vec::new();
    board(&[2, 2, 4]).slide_with_events(Direction::Left, &mut |event| events.push(event));
    assert_eq!(
        brief(&events),
        "[{type:slid,from:{row:0,column:1},to:{row:0,column:0},value:2},\
         {type:joined,at:{row:0,column:0},value:4},\
         {type:slid,from:{row:0,column:2},to:{row:0,column:1},value:4}]"
    );
}

#[test]
fn a_slide_that_changes_nothing_is_neither_listed_nor_made() {
    let mut game = start::<Twenty48>("seed=2026");
    assert_eq!(game.game().legal_moves(), Direction::ALL);
    while game.play_text("left").is_ok() {
        assert!(game.moves().len() < 100);
    }
    assert_eq!(refusal(&game, "left"), "nothing can slide left");
    assert!(!game.game().legal_moves().contains(&Direction::Left));
    assert_eq!(refusal(&game, "Up"), "\"Up\" is not a move: expected up, down, left or right");
}

#[test]
fn the_goal_is_announced_once_when_it_is_made_and_play_goes_on() {
    let mut game = start::<Twenty48>("seed=2026 goal=8");
    let mut announced = Vec::new();
    for side in ["left", "down", "right", "up"].repeat(10) {
        let events = game.play_text(side).map(|events| brief(&events)).unwrap_or_default();
        let largest = game.game().summary().tally.amount;
        announced.extend(events.contains("{type:won}").then_some(largest));
        assert_eq!(game.view().won, largest >= 8);
    }
    assert_eq!(announced, [8]);
    assert!(game.game().summary().tally.amount > 8);
}

#[test]
fn a_game_is_summed_up_by_its_largest_tile() {
    let game = played::<Twenty48>("seed=2026", "left up");
    assert_eq!(<Twenty48 as Worded>::summary(game.game().summary()).to_string(), "Largest tile 4, 2 moves.");
    assert_eq!(game.game().summary().tally, Tally { amount: 4, out_of: 1 });
}

#[test]
fn a_board_from_outside_must_be_a_square_of_tiles() {
    for rows in [vec![vec![0; 2]; 2], vec![vec![0; 7]; 7], vec![vec![0; 4]; 3], vec![]] {
        assert_eq!(Board::try_from(rows).unwrap_err(), "the board must be a square of 3 to 6 rows");
    }
    assert!(Board::try_from(vec![vec![3; 3]; 3]).unwrap_err().starts_with("3 is not a power of two"));
    assert_eq!(board(&[2, 0, 0, 0, 0, 4]).size(), 6);
}
