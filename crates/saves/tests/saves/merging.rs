//! Two tabs with one game, results, and deleting.

use tinygames_core::{Chute, Game, Twenty48};
use tinygames_saves::{Device, Edit, OtherTabs, current::Wanted, memory::finish};

use crate::{Browser, Tab, WHOLE, seeded};

fn two_tabs(browser: &Browser) -> [Tab<'_, Twenty48>; 2] {
    let first = browser.played(seeded(7), 10);
    let second = browser.resume(browser.find::<Twenty48>(Wanted::Latest).save.unwrap());
    [first, second].map(|mut tab| {
        assert_eq!(tab.check(), OtherTabs::Nothing);
        tab
    })
}

#[test]
fn a_tab_follows_another_that_has_played_on_or_gone_back() {
    let browser = Browser::new();
    let [mut first, mut second] = two_tabs(&browser);
    first.undo();
    first.undo();
    first.choose(1);
    let OtherTabs::PlayedOn(save) = second.check() else { panic!("it heard nothing") };
    assert_eq!(save.history(), Some(first.history.clone()));
    assert_eq!((first.check(), browser.places()), (OtherTabs::Nothing, vec![9]));
}

#[test]
fn a_stale_tab_that_goes_another_way_leaves_both_games_whole_whatever_the_clock_says() {
    for later_by in [1000, -1000] {
        let browser = Browser::new();
        let [mut first, mut stale] = two_tabs(&browser);
        first.play(50);
        browser.set_clock(20_261_225, later_by);
        stale.choose(11);
        assert_eq!((stale.check(), stale.check()), (OtherTabs::Parted, OtherTabs::Nothing));
        assert_eq!(browser.places(), [11, 60]);
        stale.play(2);
        first.play(1);
        assert_eq!(browser.places(), [13, 61]);
        assert_eq!([first.reloaded(), stale.reloaded()], [Some(first.history), Some(stale.history)]);
    }
}

#[test]
fn a_stale_tab_that_only_repeats_a_move_makes_no_second_game() {
    let browser = Browser::new();
    let [mut first, mut stale] = two_tabs(&browser);
    first.play(50);
    stale.play(1);
    assert!(matches!(stale.check(), OtherTabs::PlayedOn(save) if save.place == 60));
    assert_eq!(browser.places(), [60]);
}

#[test]
fn a_result_is_final_and_undo_plays_on_in_a_copy() {
    let browser = Browser::new();
    let mut tab = browser.played(seeded::<Chute>(7), WHOLE);
    let (result, moves) = (browser.stored().get(&tab.id()).unwrap().clone(), tab.history.moves().len());
    for _ in 0..2 {
        tab.undo();
        assert_eq!(browser.places(), [moves - 1, moves]);
        assert!(browser.stored().get(&tab.id()).unwrap().is_assisted());
        tab.history.redo();
        tab.save(Edit::Move);
        assert_eq!(
            browser.stored().games().collect::<Vec<_>>(),
            [&result],
            "the same end is no second result"
        );
    }
    browser.delete(&result.id);
    assert_eq!(browser.places(), [0; 0]);
}

#[test]
fn a_deleted_game_stays_deleted_unless_it_is_played_on() {
    for has_database in [true, false] {
        let browser = Browser::new();
        browser.database.is_blocked.set(!has_database);
        let mut tab = browser.played(seeded::<Twenty48>(7), 5);
        let before = browser.device.texts.borrow().clone();
        browser.delete(&tab.id());
        browser.device.texts.borrow_mut().extend(before);
        assert_eq!((browser.places(), tab.reloaded()), (vec![], None));
        tab.play(1);
        assert_eq!(browser.places(), [6]);
    }
}

#[test]
fn deleting_from_a_stale_list_spares_the_moves_made_since() {
    let browser = Browser::new();
    let mut tab = browser.played(seeded::<Twenty48>(7), 10);
    let listed = browser.stored().get(&tab.id()).unwrap().clone();
    tab.play(5);
    finish(tinygames_saves::StoredGames::delete(&browser.stores(), &listed)).unwrap();
    assert_eq!(browser.places(), [15]);
}

#[test]
fn a_seed_that_was_played_on_two_devices_counts_once_after_an_import() {
    let (browser, other) = (Browser::new(), Browser::other());
    other.set_clock(20_261_225, 1000);
    let first = browser.played(seeded::<Twenty48>(7), WHOLE).history.game().score();
    let mut later = other.played(seeded::<Twenty48>(7), 0);
    while later.history.game().score() <= first {
        later.restart();
        other.stored().games().for_each(|save| other.delete(&save.id));
        later = other.played(seeded::<Twenty48>(7), 0);
        later.choose(other.device.random().get() as usize);
        later.play(WHOLE);
    }
    let files = [other.export(), browser.export()];
    for (browser, file) in [&browser, &other].into_iter().zip(files) {
        browser.import(file).unwrap();
        assert_eq!(
            Vec::from_iter(browser.stored().games().filter(|save| save.counts()).map(|save| save.score)),
            [first]
        );
        assert_eq!(browser.find::<Twenty48>(Wanted::Latest).best, first);
    }
}
