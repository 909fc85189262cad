//! Whatever a page is doing comes back after a reload, since each feature's state is a value that can be stored.

use tinygames_app::kit::{Event, Help, Route, playback};
use tinygames_core::{Codebreak, Twenty48};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_replay_and_a_review_keep_their_position,
    a_lesson_comes_back_over_its_review_with_those_that_are_done,
    a_fresh_puzzle_is_the_same_until_it_has_been_tried,
    the_editor_keeps_what_was_typed,
    what_was_noted_at_another_address_is_not_opened,
);

#[track_caller]
fn assert_outlasts_a_reload<G: Tested>(tab: &mut Tab<G>) {
    let seen =
        |tab: &Tab<G>| (tab.doing(), tab.text(), tab.history().view(), tab.app.layers(), tab.address());
    let before = seen(tab);
    tab.refresh();
    assert_eq!(seen(tab), before);
}

fn a_replay_and_a_review_keep_their_position<G: Tested>() {
    let record = Browser::new().played::<G>(4).history().record();
    let mut tab = Browser::new().open::<G>(&format!("#replay={record}"));
    tab.steer(playback::Msg::Seek(3));
    assert_outlasts_a_reload(&mut tab);
    tab.press("Review");
    tab.steer(playback::Msg::Seek(2));
    assert_outlasts_a_reload(&mut tab);
}

fn a_lesson_comes_back_over_its_review_with_those_that_are_done<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    ["Review", "Start"].into_iter().for_each(|label| tab.press(label));
    assert_outlasts_a_reload(&mut tab);
    tab.press("Answer");
    assert!(tab.back());
    assert_outlasts_a_reload(&mut tab);
    tab.assert_says("Done");
}

fn a_fresh_puzzle_is_the_same_until_it_has_been_tried<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?practice");
    assert_outlasts_a_reload(&mut tab);
    let record = tab.history().record();
    tab.make(tab.best_and_worst()[0]);
    tab.refresh();
    assert_ne!(tab.history().record(), record);
}

fn the_editor_keeps_what_was_typed<G: Tested>() {
    let record = Browser::new().played::<G>(3).history().record();
    let mut tab = Browser::new().open::<G>(&format!("#review={record}"));
    tab.press("Edit this position");
    let slots = |tab: &Tab<G>| {
        Vec::from_iter(tab.controls().iter().filter_map(|(slot, _)| slot.get("value").map(str::to_owned)))
    };
    let typed = slots(&tab);
    assert_outlasts_a_reload(&mut tab);
    assert_eq!(slots(&tab), typed);
}

fn what_was_noted_at_another_address_is_not_opened<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.send(Route::OwnReview);
    let (layers, note) = (tab.app.layers_note(), tab.app.tab_note());
    tab.on_event(Event::Loaded { address: G::short(), note, layers });
    assert_eq!((tab.doing(), tab.moves()), (Doing::Plain, 3));
}

#[test]
fn the_coach_goes_on_guessing_whatever_comes_between_two_clues() {
    let interruptions: [fn(&mut Tab<Codebreak>); 5] = [
        |tab| tab.reload(),
        |tab| tab.press("Undo"),
        |tab| *tab = tab.browser.open("?follow"),
        |tab| {
            tab.send(Route::OwnReview);
            tab.press("Close");
        },
        |tab| {
            tab.is_coach_slow = true;
            tab.tap_keys("0 2");
            tab.on_event(Event::CoachFailed);
            tab.is_coach_slow = false;
            tab.press("Try again");
        },
    ];
    for (number, interrupt) in interruptions.into_iter().enumerate() {
        let mut tab = Browser::new().open::<Codebreak>("");
        ["Play", "Think of a code"].into_iter().for_each(|label| tab.press(label));
        tab.tap_keys("0 1");
        interrupt(&mut tab);
        let moves = tab.moves();
        assert_eq!(tab.doing(), Doing::Entering, "{number}");
        tab.tap_keys("0 1");
        assert_eq!((tab.doing(), tab.moves()), (Doing::Entering, moves + 1), "{number}");
    }
}

#[test]
fn a_followed_game_goes_on_getting_hints() {
    let mut tab = Browser::new().open::<Twenty48>("?size=3&setup");
    tab.tap_keys("2 2");
    tab.press("Follow");
    tab.key("ArrowLeft");
    tab.type_in("Row 3, column 2", "2");
    tab.reload();
    assert_eq!((tab.doing(), tab.moves()), (Doing::Hinted, 1));
    tab.send(Route::Ask(Help::Undo));
    assert_eq!((tab.doing(), tab.moves()), (Doing::Hinted, 0));
}
