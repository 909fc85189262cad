//! Stepping through a game while the player's own waits.

use tinygames_app::{
    features,
    kit::{BoardInput, Event, Help, NewGame, Route, Speed, playback},
};
use tinygames_text::page;

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_replay_steps_both_ways_and_stops_at_its_ends,
    a_replay_plays_by_itself_to_its_end_and_then_from_the_start,
    a_paused_replay_ignores_the_timer_that_it_had_set,
    a_replay_takes_no_move_and_closes_on_the_players_game,
    taking_over_starts_an_assisted_game_from_the_position_shown,
    the_end_of_a_game_cannot_be_taken_over,
    back_leaves_a_replay_that_the_page_arrived_with,
    the_address_follows_the_replay_and_the_replay_the_address,
);

fn link<G: Tested>(tab: &Tab<G>) -> String {
    format!("#replay={}", tab.history().record())
}

/// A tab with two moves of its own, and someone else's four on the board.
fn replaying<G: Tested>() -> Tab<G> {
    let mut tab = Browser::new().open::<G>("?seed=8");
    tab.play(2);
    tab.send(NewGame::Address(link(&Browser::new().played::<G>(4))));
    assert_eq!((tab.doing(), tab.moves()), (Doing::Replaying, 0));
    tab
}

fn a_replay_steps_both_ways_and_stops_at_its_ends<G: Tested>() {
    let mut tab = replaying::<G>();
    let places = ["Back", "Step", "Step", "Step", "Step", "Step", "Back"].map(|label| {
        tab.press(label);
        tab.moves()
    });
    assert_eq!(places, [0, 1, 2, 3, 4, 4, 3]);
    tab.assert_says(page::after_move(3_usize, 4_usize));
    let places = [99, 0, 2].map(|position| {
        tab.steer(playback::Msg::Seek(position));
        tab.moves()
    });
    assert_eq!(places, [4, 0, 2]);
}

fn a_replay_plays_by_itself_to_its_end_and_then_from_the_start<G: Tested>() {
    let mut tab = replaying::<G>();
    tab.press("Play");
    tab.wait(Speed::default().pause().into());
    assert_eq!((tab.moves(), tab.is_running()), (2, true));
    tab.key("n");
    tab.wait(10_000);
    assert_eq!(tab.moves(), 2, "a dialog pauses it");
    tab.key("Escape");
    tab.wait(10_000);
    assert_eq!((tab.doing(), tab.moves(), tab.is_running()), (Doing::Replaying, 4, false));
    tab.press("Play");
    assert_eq!(tab.moves(), 1);
}

fn a_paused_replay_ignores_the_timer_that_it_had_set<G: Tested>() {
    let mut tab = replaying::<G>();
    let pause = u64::from(Speed::default().pause());
    tab.key(" ");
    tab.wait(pause - 1);
    tab.key("Escape");
    assert_eq!((tab.doing(), tab.is_running()), (Doing::Replaying, false));
    tab.key(" ");
    tab.wait(pause - 1);
    assert_eq!(tab.moves(), 2);
}

fn a_replay_takes_no_move_and_closes_on_the_players_game<G: Tested>() {
    let mut tab = replaying::<G>();
    let own = tab.own_game();
    assert!(tab.board().is_empty());
    for key in G::keys(tab.history()) {
        tab.send(BoardInput::Key(key));
    }
    for help in [Help::Undo, Help::Hint, Help::Watch] {
        tab.send(Route::Ask(help));
    }
    tab.send(features::play::Msg::Redo);
    assert_eq!((tab.doing(), tab.moves()), (Doing::Replaying, 0));
    tab.press("Close");
    assert_eq!((tab.doing(), tab.moves(), tab.own_game()), (Doing::Plain, 2, own));
}

fn taking_over_starts_an_assisted_game_from_the_position_shown<G: Tested>() {
    let mut tab = replaying::<G>();
    tab.steer(playback::Msg::Seek(3));
    tab.press("Take over");
    assert_eq!((tab.doing(), tab.moves(), tab.is_assisted()), (Doing::Plain, 3, true));
    assert!(!tab.offers("Redo"), "the rest of the replay is not the player's");
    tab.reload();
    assert_eq!((tab.moves(), tab.browser.places()), (3, vec![2, 3]));
}

fn the_end_of_a_game_cannot_be_taken_over<G: Tested>() {
    let mut tab = Browser::new().open::<G>(&link(&Browser::new().finished::<G>(&G::short())));
    tab.steer(playback::Msg::Seek(usize::MAX));
    tab.press("Take over");
    tab.assert_says(page::over_here());
    assert_eq!((tab.doing(), tab.browser.places()), (Doing::Replaying, vec![]));
}

fn back_leaves_a_replay_that_the_page_arrived_with<G: Tested>() {
    let mut tab = Browser::new().open::<G>(&link(&Browser::new().played::<G>(4)));
    tab.key("n");
    assert!(tab.back());
    assert_eq!((tab.doing(), tab.app.layers()), (Doing::Replaying, 1));
    assert!(!tab.back());
}

fn the_address_follows_the_replay_and_the_replay_the_address<G: Tested>() {
    let (mut tab, link) = (replaying::<G>(), link(&Browser::new().played::<G>(4)));
    assert_eq!(tab.address(), format!("?seed=8{link}"));
    tab.on_event(Event::Navigated(String::new()));
    assert_eq!((tab.doing(), tab.address().as_str()), (Doing::Plain, "?seed=8"));
    tab.on_event(Event::Navigated(link));
    tab.reload();
    assert_eq!((tab.doing(), tab.history().line().len(), tab.own_game().place), (Doing::Replaying, 4, 2));
}
