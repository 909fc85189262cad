//! Undo, redo and seeking.

use tinygames_core::{Chute, Game, History, chute::Column};

use crate::{
    support::{played, refusal, start},
    test,
};

/// Drops `count` blocks across the well, from column `first`. Gives the position after each.
fn drop_across(game: &mut History<Chute>, first: usize, count: usize) -> Vec<Chute> {
    let mut drop_in = |index| {
        game.play(Column::from_index(index % 8).unwrap()).unwrap();
        game.game().clone()
    };
    (first..first + count).map(&mut drop_in).collect()
}

fn roomy() -> History<Chute> {
    start("seed=7 columns=8 rows=12")
}

#[test]
fn undo_and_redo_pass_through_every_position_and_stop_at_the_ends() {
    let mut game = roomy();
    let positions = [vec![game.game().clone()], drop_across(&mut game, 0, 100)].concat();
    assert!(!game.redo());
    for (count, position) in positions[..100].iter().enumerate().rev() {
        assert!(game.undo());
        assert_eq!((game.game(), game.moves().len(), game.line().len()), (position, count, 100));
    }
    assert!(!game.undo());
    for position in &positions[1..] {
        assert!(game.redo());
        assert_eq!(game.game(), position);
    }
    assert!(!game.redo());
}

#[test]
fn a_new_move_replaces_the_undone_ones_wherever_it_is_made() {
    for fork in [0, 1, 31, 32, 33, 64, 69] {
        let mut game = roomy();
        let old = drop_across(&mut game, 0, 100);
        game.seek(fork);
        let new = drop_across(&mut game, fork + 3, 70);
        assert!(!game.redo());
        assert_eq!(History::from_record(&game.record()).as_ref(), Ok(&game));
        for (count, position) in (1..).zip(old[..fork].iter().chain(&new)).step_by(9) {
            game.seek(count);
            assert_eq!(game.game(), position);
        }
        game.seek(usize::MAX);
        assert_eq!(Some(game.game()), new.last());
    }
}

#[test]
fn the_game_as_it_stands_has_no_move_to_redo_and_plays_on_by_itself() {
    for place in [0, 31, 32, 33, 100] {
        let mut game = roomy();
        let positions = [vec![game.game().clone()], drop_across(&mut game, 0, 100)].concat();
        game.seek(place);
        let mut standing = game.standing();
        assert_eq!((standing.game(), standing.line()), (game.game(), game.moves()));
        assert!(!standing.redo());
        assert_eq!(game.line().len(), 100);

        let line = [&positions[..=place], &drop_across(&mut standing, place + 3, 40)].concat();
        for (count, position) in line.iter().enumerate().rev() {
            standing.seek(count);
            assert_eq!(standing.game(), position);
        }
    }
}

#[test]
fn redo_tells_the_move_and_its_events_again() {
    let mut game = played::<Chute>("seed=7", "1 1");
    let events = game.play_text("2").unwrap();
    game.undo();
    assert_eq!(game.redo_with_events(), Some(("2".parse().unwrap(), events)));
    assert_eq!(game.redo_with_events(), None);
}

#[test]
fn a_record_leaves_out_undone_moves_and_a_refused_move_keeps_them() {
    let mut game = played::<Chute>("seed=7 rows=6", "1 2 3");
    game.undo();
    assert_eq!(game.record(), played::<Chute>("seed=7 rows=6", "1 2").record());
    assert_eq!((game.seed().get(), game.options().rows()), (7, 6));
    assert!(game.play_text("8").is_err());
    assert!(game.redo());
}

#[test]
fn a_finished_game_takes_no_move_until_its_last_is_undone() {
    let mut game = start::<Chute>("seed=7 rows=3 deal=wide");
    while game.play_text("1").is_ok() {
        assert!(game.moves().len() < 100);
    }
    assert_eq!(refusal(&game, "2"), "the game is over");
    assert!(game.game().is_over() && game.game().legal_moves().is_empty());
    assert!(game.undo());
    assert!(!game.game().is_over() && game.play_text("2").is_ok());
}

#[test]
fn the_latest_moves_come_with_their_events_and_points_from_any_place() {
    let (mut game, mut made) = (roomy(), Vec::new());
    for column in (0..100).map(|index| Column::from_index(index % 8).unwrap()) {
        let before = game.game().score();
        made.push((column, game.play(column).unwrap(), game.game().score() - before));
    }
    for played in 0..=100 {
        game.seek(played);
        assert_eq!(game.latest(40), made[played.saturating_sub(40)..played]);
    }
}
