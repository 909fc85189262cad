//! A review, from its first slice of work to its closing.

use tinygames_app::{
    kit::{Event, Route, playback},
    protocol::Question,
};
use tinygames_core::Twenty48;
use tinygames_text::{page, review};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_review_speaks_of_the_position_shown,
    a_review_is_worked_out_once_and_then_recalled,
    a_cancelled_review_leaves_the_replay_and_asks_no_more,
    a_coach_that_fails_in_a_review_leaves_the_replay,
    a_note_on_a_position_that_has_gone_is_dropped,
    back_closes_one_layer_at_a_time_and_then_leaves,
    a_reload_keeps_the_review_over_the_finished_game,
);

fn reviewing<G: Tested>() -> Tab<G> {
    let mut tab = Browser::new().played::<G>(4);
    tab.choose_from_menu("Review so far");
    assert_eq!((tab.doing(), tab.app.layers()), (Doing::Reviewing, 1));
    tab
}

fn under_way<G: Tested>() -> Tab<G> {
    let mut tab = Browser::new().played::<G>(4);
    tab.is_coach_slow = true;
    tab.choose_from_menu("Review so far");
    tab.answer();
    assert!(tab.offers("Cancel review"));
    tab
}

fn a_review_speaks_of_the_position_shown<G: Tested>() {
    let mut tab = reviewing::<G>();
    assert!(tab.has_announced(review::ready()) && !tab.offers("Cancel review"));
    tab.steer(playback::Msg::Seek(1));
    tab.assert_says(review::move_number(2_usize));
    assert!(!tab.is_assisted());
}

fn a_review_is_worked_out_once_and_then_recalled<G: Tested>() {
    let asks_more =
        |tab: &Tab<G>| tab.times_asked(|question| matches!(question, Question::Review { .. })) > 1;
    let mut tab = reviewing::<G>();
    let report = tab.text();
    assert!(asks_more(&tab));
    tab.effects.clear();
    tab.reload();
    assert_eq!((tab.text(), asks_more(&tab)), (report, false));
    assert!(tab.browser.stored_games().reviews().findings(&tab.own_game()).is_some());
}

fn a_cancelled_review_leaves_the_replay_and_asks_no_more<G: Tested>() {
    let mut tab = under_way::<G>();
    tab.press("Cancel review");
    tab.answer();
    assert_eq!((tab.doing(), tab.questions.len()), (Doing::Replaying, 0));
    tab.is_coach_slow = false;
    tab.press("Review");
    assert!(tab.doing() == Doing::Reviewing && !tab.offers("Cancel review"));
}

fn a_coach_that_fails_in_a_review_leaves_the_replay<G: Tested>() {
    let mut tab = under_way::<G>();
    tab.on_event(Event::CoachFailed);
    tab.assert_says(page::coach_not_loaded());
    assert_eq!((tab.doing(), tab.offers("Review")), (Doing::Replaying, true));
}

fn a_note_on_a_position_that_has_gone_is_dropped<G: Tested>() {
    let mut tab = reviewing::<G>();
    tab.is_coach_slow = true;
    tab.steer(playback::Msg::Seek(1));
    tab.steer(playback::Msg::Seek(3));
    tab.answer();
    assert!(!tab.says(review::move_number(2_usize)));
    tab.answer();
    tab.assert_says(review::move_number(4_usize));
}

fn back_closes_one_layer_at_a_time_and_then_leaves<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    tab.press("Review");
    tab.press("Try again");
    tab.key("n");
    assert_eq!(tab.app.layers(), 3);
    for under in [Doing::Retrying, Doing::Reviewing, Doing::Result] {
        assert!(tab.back());
        assert_eq!((tab.doing(), tab.dialog().is_none()), (under, true));
    }
    assert!(!tab.back());
}

fn a_reload_keeps_the_review_over_the_finished_game<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    tab.press("Review");
    tab.reload();
    assert_eq!(tab.doing(), Doing::Reviewing);
    assert!(tab.back());
    assert_eq!(tab.doing(), Doing::Result);
}

#[test]
fn a_stored_review_that_comes_late_is_not_taken_for_a_newer_ones() {
    let mut tab = Browser::new().played::<Twenty48>(4);
    tab.is_coach_slow = true;
    let late = tab.with_slow_database(|app, now| app.on_command(Route::OwnReview, now));
    tab.press("Close");
    tab.send(Route::OwnReview);
    late.into_iter().for_each(|event| tab.on_event(event));
    assert_eq!(tab.questions.len(), 1);
}

#[test]
fn going_forward_to_the_review_that_is_open_keeps_its_place() {
    let mut tab = reviewing::<Twenty48>();
    tab.steer(playback::Msg::Seek(3));
    let address = tab.address();
    tab.on_event(Event::Navigated(address[address.find('#').unwrap()..].to_owned()));
    assert_eq!((tab.doing(), tab.moves()), (Doing::Reviewing, 3));
}
