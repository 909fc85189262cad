//! Help is visible: the page warns once before it takes effect, and shows that a game has had it.

use tinygames_app::kit::{Event, Help, NewGame};
use tinygames_core::{Codebreak, Game, Twenty48};
use tinygames_text::page;

use crate::harness::{Browser, Doing, Shown, Tested};

for_every_game!(
    the_first_hint_waits_for_a_yes_and_then_shows_the_game_as_assisted,
    the_first_undo_waits_for_a_yes,
    a_device_is_warned_only_once,
    a_hint_that_fails_does_not_count,
    a_hint_before_the_first_move_still_counts_after_a_reload,
);

fn the_first_hint_waits_for_a_yes_and_then_shows_the_game_as_assisted<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.press("Hint");
    assert!(tab.says(page::help_warning()) && tab.has_announced(page::help_warning()));
    assert_eq!((tab.doing(), tab.is_assisted(), tab.says("Assisted")), (Doing::Offering, false, false));
    tab.press("Show hint");
    assert_eq!((tab.doing(), tab.says("Assisted")), (Doing::Hinted, true));
    tab.reload();
    tab.assert_says("Assisted");
    tab.send(NewGame::Again);
    assert!(!tab.says("Assisted"));
}

fn the_first_undo_waits_for_a_yes<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    tab.press("Undo");
    assert_eq!((tab.moves(), tab.is_assisted(), tab.says(page::help_warning())), (2, false, true));
    tab.press("Undo anyway");
    assert_eq!((tab.doing(), tab.moves(), tab.says("Assisted")), (Doing::Plain, 1, true));
}

fn a_device_is_warned_only_once<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.press("Hint");
    tab.play(1);
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Plain, false));
    tab.reload();
    tab.press("Undo");
    assert_eq!((tab.doing(), tab.moves()), (Doing::Plain, 1));
}

fn a_hint_that_fails_does_not_count<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.is_coach_slow = true;
    tab.insist(Help::Hint);
    tab.on_event(Event::CoachFailed);
    tab.play(1);
    assert!(!tab.says("Assisted") && !tab.browser.games()[0].details.assisted);
}

fn a_hint_before_the_first_move_still_counts_after_a_reload<G: Tested>() {
    let mut tab = Browser::new().open::<G>(&G::short());
    tab.insist(Help::Hint);
    tab.reload();
    tab.play(1);
    assert!(tab.browser.games()[0].details.assisted);
}

#[test]
fn with_storage_blocked_the_warning_is_not_repeated() {
    let browser = Browser::new();
    browser.fill_local_storage();
    let mut tab = browser.played::<Twenty48>(2);
    tab.press("Undo");
    tab.press("Undo anyway");
    assert_eq!(tab.moves(), 1);
}

#[test]
fn taking_back_a_peg_is_not_help() {
    let mut tab = Browser::new().played::<Codebreak>(1);
    tab.key("2");
    tab.press("Undo");
    assert_eq!((tab.doing(), tab.moves(), tab.is_assisted()), (Doing::Plain, 1, false));
    assert!(!tab.session().has_draft());
}

#[test]
fn best_keeps_the_points_made_before_help_and_goes_with_its_game() {
    let mut tab = Browser::new().played::<Twenty48>(10);
    let unaided = tab.history().game().score();
    tab.insist(Help::Undo);
    tab.play(8);
    assert!(0 < unaided && unaided < tab.history().game().score());
    tab.assert_says(format!("Best {unaided} "));
    tab.key("r");
    tab.assert_says(format!("Best {unaided} "));

    tab.choose_from_menu("Your games");
    tab.press("Delete");
    tab.press("Delete");
    tab.assert_says("Best 0 ");
    tab.reload();
    tab.assert_says("Best 0 ");
}
