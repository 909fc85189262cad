//! No game is lost, and the one that the player means is opened: with two tabs, and with stores that fail.

use tinygames_app::{
    kit::{Effect, Event, Help, Job, NewGame, Route},
    page::Dismiss,
};
use tinygames_core::{Chute, Codebreak, Twenty48};
use tinygames_saves::{Batch, Database, Row, first_release::ARCHIVE_WAITS, memory::finish};
use tinygames_text::page;

use crate::harness::{Browser, Doing, Shown, Tested};

for_every_game!(
    a_reload_straight_after_a_move_loses_nothing,
    the_database_alone_has_every_move_within_a_second,
    with_local_storage_full_the_database_keeps_every_game,
    with_the_database_blocked_local_storage_keeps_every_game,
    while_nothing_can_be_saved_the_page_keeps_saying_so,
    a_tab_keeps_its_game_however_many_another_plays,
    a_tab_follows_another_that_has_played_on,
    resume_from_a_stale_list_opens_the_latest_moves,
    a_late_word_from_the_database_takes_back_no_move,
    readings_do_not_pile_up_behind_a_slow_database,
    games_are_filed_however_quickly_they_follow_each_other,
    looking_at_a_daily_or_a_link_stores_and_displaces_nothing,
    playing_a_daily_does_not_displace_the_current_game,
);

fn a_reload_straight_after_a_move_loses_nothing<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    tab.play(3);
    let game = tab.own_game();
    tab.reload();
    assert_eq!(tab.own_game(), game);
    assert_eq!(tab.browser.open::<G>("").own_game(), game);
}

fn the_database_alone_has_every_move_within_a_second<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    tab.play(2);
    tab.wait(999);
    tab.browser.device.texts.take();
    assert_eq!(tab.browser.places(), [2]);

    tab.play(1);
    tab.on_event(Event::Visible(false));
    tab.browser.device.texts.take();
    assert_eq!(tab.browser.places(), [3], "a page that is hidden does not wait");
}

fn with_local_storage_full_the_database_keeps_every_game<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.browser.fill_local_storage();
    tab.play(2);
    tab.reload();
    assert_eq!(tab.moves(), 3);
    tab.send(NewGame::Again);
    tab.play(1);
    assert!(!tab.says(page::not_being_saved()));
    tab.reload();
    assert_eq!((tab.moves(), tab.browser.places()), (1, vec![1, 3]));
}

fn with_the_database_blocked_local_storage_keeps_every_game<G: Tested>() {
    let browser = Browser::new();
    browser.database.is_blocked.set(true);
    let mut tab = browser.played::<G>(3);
    tab.send(NewGame::Again);
    tab.play(1);
    tab.wait(5000);
    assert!(!tab.says(page::not_being_saved()));
    tab.reload();
    assert_eq!((tab.moves(), browser.places()), (1, vec![1, 3]));
}

fn while_nothing_can_be_saved_the_page_keeps_saying_so<G: Tested>() {
    let browser = Browser::new();
    browser.fill_local_storage();
    browser.database.is_full.set(true);
    let mut tab = browser.played::<G>(3);
    tab.send(Dismiss);
    tab.assert_says(page::not_being_saved());
    tab.send(NewGame::Again);
    tab.assert_says(page::not_being_saved());
    tab.play(1);

    tab.press("Export");
    tab.press("Export");
    tab.assert_says("Exported 2 games.");
    tab.press("Close");

    browser.database.is_full.set(false);
    tab.play(1);
    assert_eq!((tab.says(page::not_being_saved()), browser.places()), (false, vec![2, 3]));
}

fn a_tab_keeps_its_game_however_many_another_plays<G: Tested>() {
    let browser = Browser::new();
    let mut first = browser.played::<G>(3);
    let mut second = browser.open::<G>("?seed=8");
    for _ in 0..9 {
        second.play(1);
        second.wait(5000);
        second.send(NewGame::Again);
    }
    second.choose_from_menu("Your games");
    first.on_event(Event::StorageChanged);
    first.play(1);
    first.reload();
    assert_eq!((first.moves(), browser.places()), (4, [vec![1; 9], vec![4]].concat()));
}

fn a_tab_follows_another_that_has_played_on<G: Tested>() {
    let browser = Browser::new();
    let mut first = browser.played::<G>(1);
    let mut second = browser.open::<G>("");
    first.insist(Help::Hint);
    second.on_event(Event::StorageChanged);
    second.play(2);
    first.on_event(Event::StorageChanged);
    assert_eq!((first.doing(), first.moves()), (Doing::Plain, 3), "the hint was of another position");

    first.on_event(Event::Visible(false));
    second.play(1);
    first.on_event(Event::StorageChanged);
    first.on_event(Event::Visible(true));
    first.play(1);
    assert_eq!(browser.places(), [5]);
}

fn resume_from_a_stale_list_opens_the_latest_moves<G: Tested>() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.played::<G>(1), browser.open::<G>("?seed=8"));
    second.choose_from_menu("Your games");
    first.play(3);
    second.press("Resume");
    assert_eq!((second.moves(), second.app.layers(), browser.places()), (4, 0, vec![4]));
}

fn a_late_word_from_the_database_takes_back_no_move<G: Tested>() {
    let browser = Browser::new();
    let mut first = browser.played::<G>(1);
    browser.open::<G>("").play(1);
    let late = first.with_slow_database(|app, now| app.on_event(Event::StorageChanged, now));
    first.play(3);
    late.into_iter().for_each(|event| first.on_event(event));
    assert_eq!((first.moves(), browser.places().pop()), (4, Some(4)));
}

fn readings_do_not_pile_up_behind_a_slow_database<G: Tested>() {
    let is_reading =
        |effect: &&Effect| matches!(effect, Effect::Store(_, job, _) if !matches!(job, Job::Send(_)));
    for address in ["?seed=7", "?seed=7&learn"] {
        let readings = [2, 50].map(|changes| {
            let mut tab = Browser::new().open::<G>(address);
            tab.effects.clear();
            let late = tab.with_slow_database(|app, now| {
                let heard =
                    Vec::from_iter((0..changes).flat_map(|_| app.on_event(Event::StorageChanged, now)));
                let restarted = (0..changes).flat_map(|_| app.on_command(Route::Play(NewGame::Restart), now));
                heard.into_iter().chain(restarted).collect()
            });
            let under_way = late.len();
            late.into_iter().for_each(|event| tab.on_event(event));
            (under_way, tab.effects.iter().filter(is_reading).count())
        });
        assert_eq!(readings[0], readings[1], "{address}");
        assert!(readings[0].0 < readings[0].1, "the last change is read too: {readings:?}");
    }
}

fn games_are_filed_however_quickly_they_follow_each_other<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    tab.wait(10_000);
    tab.effects.clear();
    for _ in 0..6 {
        tab.play(1);
        tab.send(Route::Play(NewGame::Restart));
        tab.wait(1000);
    }
    let tidyings = tab.effects.iter().filter(|effect| matches!(effect, Effect::Store(_, Job::Tidy(_), _)));
    assert_eq!(tidyings.count(), 2);
}

#[test]
fn half_of_a_first_move_is_kept_and_displaces_no_game_in_play() {
    let browser = Browser::new();
    let game = browser.played::<Codebreak>(2).own_game();
    browser.open::<Codebreak>("?seed=99").key("1");
    assert_eq!(browser.open::<Codebreak>("").own_game(), game);
    assert_ne!(browser.open::<Codebreak>("?seed=99").own_game().details.draft, "");
}

fn looking_at_a_daily_or_a_link_stores_and_displaces_nothing<G: Tested>() {
    let browser = Browser::new();
    let game = browser.played::<G>(3).own_game();
    let replay = format!("#replay={}", Browser::new().played::<G>(1).history().record());
    for address in ["?daily", "?seed=99", &replay] {
        let mut tab = browser.open::<G>(address);
        tab.wait(5000);
        tab.on_event(Event::Visible(false));
        assert_eq!(browser.open::<G>("").own_game(), game, "{address}");
    }
    assert_eq!(browser.games(), [game]);
}

fn playing_a_daily_does_not_displace_the_current_game<G: Tested>() {
    let browser = Browser::new();
    browser.played::<G>(3);
    browser.open::<G>("?daily").play(1);
    assert_eq!(browser.open::<G>("").moves(), 3);
}

#[test]
fn each_half_of_the_preset_switch_leads_to_its_own_game() {
    let mut tab = Browser::new().open::<Chute>("");
    tab.play(3);
    tab.press("Rush");
    tab.play(1);
    let moves = ["Classic", "Classic", "Rush", "Rush"].map(|half| {
        tab.press(half);
        tab.moves()
    });
    assert_eq!((moves, tab.browser.places()), ([3, 3, 1, 1], vec![1, 3]));
}

#[test]
fn a_half_made_move_survives_a_reload() {
    let mut tab = Browser::new().open::<Codebreak>("?seed=7");
    tab.key("2");
    tab.key("3");
    tab.reload();
    ["4", "5", "Enter"].into_iter().for_each(|key| tab.key(key));
    assert_eq!(tab.history().moves()[0].to_string(), "2345");
}

#[test]
fn a_damaged_save_is_reported_and_the_page_plays_on() {
    let browser = Browser::new();
    browser.open::<Twenty48>("").play(2);
    for (_, text) in browser.device.texts.borrow_mut().iter_mut().filter(|(key, _)| key.contains(":journal:"))
    {
        text.pop();
    }
    let mut tab = browser.open::<Twenty48>("");
    tab.assert_says(page::save_damaged());
    tab.play(1);
    assert_eq!(browser.places(), [1]);
}

#[test]
fn two_tabs_that_part_keep_both_games_and_say_so() {
    let browser = Browser::new();
    let (mut first, mut second) = (browser.played::<Chute>(2), browser.open::<Chute>(""));
    first.key("2");
    second.key("3");
    second.key("3");
    for tab in [&mut first, &mut second] {
        tab.on_event(Event::StorageChanged);
        tab.assert_says(page::played_in_another_tab());
        tab.reload();
    }
    assert_eq!((first.moves(), second.moves(), browser.places()), (3, 4, vec![3, 4]));
}

#[test]
fn the_first_releases_archive_is_filed_before_a_game_opens_and_is_tried_only_once() {
    for is_readable in [true, false] {
        let browser = Browser::new();
        let waits = Row::new(ARCHIVE_WAITS.to_owned(), String::new());
        finish(browser.database.write(&Batch { put: vec![waits], ..Batch::default() })).unwrap();
        browser.archive.is_readable.set(is_readable);
        browser.open::<Chute>("");
        assert_eq!((browser.archive.reads.get(), browser.stored_games().archive_waits()), (1, !is_readable));
    }
}
