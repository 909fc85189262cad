//! The player's own game: moves, undo, starting over and the result.

use tinygames_app::{
    kit::{BoardInput, Effect, Focus, Help, NewGame, Route},
    page::Command,
    protocol::Question,
};
use tinygames_core::{Chute, Twenty48};
use tinygames_text::{page, rules};
use tinygames_ui::{Key, Via};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_page_opens_straight_into_play,
    a_page_takes_no_command_until_it_has_its_game,
    undo_and_redo_pass_through_the_same_positions,
    the_last_move_brings_the_result_and_gives_it_the_focus,
    at_the_end_a_hint_gets_a_visible_answer_and_the_menu_offers_no_way_on,
    starting_over_offers_the_way_back_until_the_next_move,
    starting_over_twice_still_offers_the_game_that_had_moves,
    undo_after_the_end_plays_on_in_a_copy,
    the_risk_of_eviction_is_told_once_when_there_is_a_result_to_lose,
);

fn a_page_opens_straight_into_play<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    assert_eq!((tab.doing(), tab.moves(), tab.app.layers()), (Doing::Plain, 0, 0));
    tab.assert_says(tab.session().prompt());
    assert!(tab.board().is_empty() == tab.offers("Slide up"));
    assert!(tab.offers("Hint") && !tab.offers("Undo") && !tab.offers("Redo"));
}

fn a_page_takes_no_command_until_it_has_its_game<G: Tested>() {
    let browser = Browser::new();
    let mut app = Tab::<G>::unloaded(&browser);
    let keys =
        G::keys(browser.open::<G>("").history()).into_iter().map(|key| Command::from(BoardInput::Key(key)));
    for command in keys.chain([Route::Menu.into(), Route::OwnReview.into()]) {
        assert!(app.on_command(command, 0.0).is_empty());
    }
    assert_eq!((app.is_ready(), app.layers(), app.board().unwrap().session.position()), (false, 0, 0));
}

fn undo_and_redo_pass_through_the_same_positions<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    let record = tab.history().record();
    tab.insist(Help::Undo);
    assert_eq!((tab.moves(), tab.browser.places()), (2, vec![2]));
    tab.press("Redo");
    assert_eq!((tab.history().record(), tab.browser.places()), (record, vec![3]));
    assert!(!tab.offers("Redo"));
    tab.key("y");
    tab.assert_says(rules::nothing_to_redo());
}

fn the_last_move_brings_the_result_and_gives_it_the_focus<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    assert_eq!((tab.doing(), tab.take_focus()), (Doing::Result, Some(Focus::Result)));
    tab.assert_says(page::final_score(tab.history().game().score()));
    let options = tab.history().options();
    tab.press("Play again");
    assert_eq!((tab.moves(), tab.history().options()), (0, options));
    assert_ne!(tab.history().seed().get(), 7);
}

fn at_the_end_a_hint_gets_a_visible_answer_and_the_menu_offers_no_way_on<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    assert!(!tab.offers("Hint") && !tab.says(page::no_move_to_coach()));
    tab.key("?");
    tab.assert_says(page::no_move_to_coach());
    tab.press("Menu");
    assert!(["Watch the coach", "Paused", "Resume", "Review so far"].iter().all(|words| !tab.says(words)));
    tab.send(Route::Ask(Help::Watch));
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Result, false));
    assert_eq!(
        tab.times_asked(|question| matches!(question, Question::Hint { .. } | Question::Move { .. })),
        0
    );
}

fn starting_over_offers_the_way_back_until_the_next_move<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    let (game, address) = (tab.own_game(), tab.address());
    tab.key("r");
    assert_eq!((tab.doing(), tab.moves(), tab.history().seed().get()), (Doing::Offering, 0, 7));
    tab.assert_says(page::started_over());
    tab.press("Go back to it");
    assert_eq!((tab.doing(), tab.own_game(), tab.address()), (Doing::Plain, game, address));

    tab.key("r");
    tab.play(1);
    assert_eq!((tab.doing(), tab.browser.places()), (Doing::Plain, vec![1, 3]));
}

fn starting_over_twice_still_offers_the_game_that_had_moves<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.key("r");
    tab.key("r");
    tab.press("Go back to it");
    assert_eq!(tab.moves(), 3);
}

fn undo_after_the_end_plays_on_in_a_copy<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    let result = tab.own_game();
    tab.press("Undo");
    assert_eq!((tab.doing(), tab.moves(), tab.is_assisted()), (Doing::Plain, result.place - 1, true));
    tab.assert_says(page::plays_on_in_copy());
    tab.wait(5000);
    assert_eq!(tab.browser.stored_games().get(&result.id), Some(&result));
    assert_eq!(tab.browser.places(), [result.place - 1, result.place]);
}

fn the_risk_of_eviction_is_told_once_when_there_is_a_result_to_lose<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    tab.send(NewGame::Again);
    assert!(!tab.says(page::eviction_warning()));
    tab.finish();
    tab.press("Play again");
    tab.assert_says(page::eviction_warning());
    tab.press("Keep them safe");
    assert!(tab.offers("Export"));

    let mut later = tab.browser.finished::<G>(&G::short());
    later.press("Play again");
    assert_eq!(later.doing(), Doing::Plain);
}

#[test]
fn the_risk_of_eviction_is_told_at_the_next_visit_to_one_who_left_at_the_result() {
    let browser = Browser::new();
    browser.finished::<Chute>(&Chute::short()).reload();
    browser.open::<Chute>("").assert_says(page::eviction_warning());
    assert_eq!(browser.open::<Chute>("").doing(), Doing::Plain);
}

#[test]
fn the_browser_is_asked_to_keep_storage_once_at_the_first_move() {
    let mut tab = Browser::new().open::<Twenty48>("");
    assert!(!tab.effects.contains(&Effect::AskToPersist));
    tab.play(3);
    tab.reload();
    tab.play(3);
    assert_eq!(tab.effects.iter().filter(|effect| **effect == Effect::AskToPersist).count(), 1);
}

#[test]
fn a_refusal_stays_in_sight_while_the_mouse_moves_and_goes_at_the_next_input() {
    let mut tab = Browser::new().open::<Chute>("");
    tab.send(BoardInput::Key(Key::Digit(9)));
    tab.send(BoardInput::Point(2, Via::Mouse));
    tab.assert_says("The columns are 1 to 5.");
    tab.play(1);
    assert!(!tab.says("The columns are"));
}
