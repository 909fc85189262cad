//! Saving move by move, to either store or both.

use tinygames_core::{Options, Twenty48, each_game};
use tinygames_saves::{Device, Edit, Save, Setup, Unreadable, current::Wanted};

use crate::{Browser, Tab, seeded};

/// A game that lasts for thousands of moves.
fn long_game(browser: &Browser, moves: usize) -> Tab<'_, Twenty48> {
    browser.played(Setup { options: Options::preset(&[("size", "6")]), ..seeded(7) }, moves)
}

#[test]
fn every_game_resumes_from_either_store_with_its_undone_moves_and_its_half_made_move() {
    each_game!(G => {
        let browser = Browser::new();
        let mut tab = browser.played(seeded::<G>(7), 5);
        tab.undo();
        tab.autosave.save(&browser.device, &tab.history, "1 0.1 draft=", Edit::Draft);
        tab.send();
        let (local, database) = (browser.clone(), browser.clone());
        local.database.is_blocked.set(true);
        database.device.texts.take();
        for browser in [local, database] {
            let save = browser.find::<G>(Wanted::Latest).save.unwrap();
            assert_eq!(save, Save::of(tab.autosave.id(), tab.autosave.details(), &tab.history));
            assert_eq!((save.history(), save.is_assisted()), (Some(tab.history.clone()), true));
        }
    });
}

#[test]
fn a_move_writes_no_more_late_in_a_game_than_early() {
    let browser = Browser::new();
    let mut tab = long_game(&browser, 0);
    let costs = [(); 5].map(|()| {
        browser.device.written.set(0);
        tab.play(512);
        browser.device.written.get()
    });
    assert!(costs[4] < costs[0] * 11 / 10, "{costs:?}");
    assert_eq!(browser.database.rows.borrow().len(), 1, "each row takes the place of the one before");
}

/// Wanders back and forth over the end of a chunk, while writes are cut off at every point.
#[test]
fn whatever_write_is_cut_off_local_storage_holds_the_last_game_that_it_took() {
    let (browser, chance) = (Browser::new(), tinygames_core::Seed::new(1).unwrap());
    browser.database.is_blocked.set(true);
    let mut tab = long_game(&browser, 1020);
    let (mut taken, mut failures, mut failed_shrinks) = (tab.history.clone(), 0, 0);
    for step in 0..1000 {
        browser.device.writes_left.set([None, None, Some(0), Some(1)][usize::from(chance.draw(3 * step, 4))]);
        let length = tab.history.line().len();
        if tab.history.moves().len() > 1026 || chance.draw(3 * step + 1, 8) == 0 {
            tab.history.seek(tab.history.moves().len().saturating_sub(4).max(1020));
            tab.save(Edit::Help);
        } else {
            tab.choose(chance.draw(3 * step + 2, 4).into());
        }
        if tab.autosave.is_urgent() {
            failures += 1;
            failed_shrinks += usize::from(length > 1024 && tab.history.line().len() <= 1024);
        } else {
            taken = tab.history.clone();
        }
        assert_eq!(
            browser.find::<Twenty48>(Wanted::Latest).save.unwrap().history(),
            Some(taken.clone()),
            "{step}"
        );
    }
    assert!(failures > 100 && failed_shrinks > 5, "{failures} {failed_shrinks}");
    assert_eq!(browser.stored().games().count(), 1);
}

#[test]
fn the_database_outlasts_a_browser_that_is_killed_before_it_commits_local_storage() {
    let browser = Browser::new();
    let mut tab = long_game(&browser, 10);
    let committed = browser.device.texts.borrow().clone();
    tab.play(136);
    browser.device.texts.replace(committed);
    assert_eq!(browser.find::<Twenty48>(Wanted::Latest).save.unwrap().place, 146);
    assert_eq!(browser.places(), [146]);
}

#[test]
fn the_page_is_told_only_while_neither_store_takes_a_game() {
    let browser = Browser::new();
    browser.device.writes_left.set(Some(0));
    let mut tab = long_game(&browser, 3);
    assert!(!tab.autosave.is_losing());
    browser.database.is_full.set(true);
    tab.play(2);
    assert!(tab.autosave.is_losing());
    tab.restart();
    assert!(tab.autosave.is_losing(), "the game that was set aside is still in no store");
    assert_eq!(tab.autosave.held(&tab.history).len(), 1);
    browser.database.is_full.set(false);
    tab.play(1);
    assert!(!tab.autosave.is_losing());
    assert_eq!(browser.places(), [1, 5]);
}

#[test]
fn any_changed_or_missing_byte_is_noticed_and_nothing_is_erased() {
    let browser = Browser::new();
    browser.database.is_blocked.set(true);
    long_game(&browser, 520);
    let (texts, mut tried) = (browser.device.texts.take(), 0);
    for (key, text) in &texts {
        let changed =
            |at| format!("{}{}{}", &text[..at], u8::from(text[at..].starts_with('0')), &text[at + 1..]);
        for damaged in (0..text.len()).flat_map(|at| [changed(at), text[..at].to_owned()]) {
            browser.device.texts.replace(texts.clone());
            browser.device.set(key, &damaged).unwrap();
            let found = browser.find::<Twenty48>(Wanted::Latest);
            assert!(found.save.is_none() && (found.damaged || found.newer), "{damaged}");
            assert_eq!(browser.device.texts.borrow().len(), texts.len());
            assert!(browser.device.texts.borrow().values().any(|text| *text == damaged));
            tried += 1;
        }
    }
    assert!(tried > 500);
    assert!(!browser.find::<Twenty48>(Wanted::Latest).damaged, "it is said once");
    assert_eq!(browser.stored().unreadable_count(), 1);
}

#[test]
fn a_damaged_row_is_kept_apart_and_a_sound_copy_takes_its_place() {
    let browser = Browser::new();
    long_game(&browser, 9);
    browser.tidy::<Twenty48>();
    let mut rows = browser.database.rows.borrow_mut();
    rows.values_mut().filter(|row| row.key.starts_with("game ")).for_each(|row| row.text.truncate(50));
    drop(rows);
    assert_eq!(browser.places(), [9]);
    assert_eq!(browser.stored().unreadable_count(), 1);
}

#[test]
fn a_save_from_a_newer_release_is_left_as_it_is() {
    for (key, text) in
        [("tinygames:save:2048:1-1", "tgs2 who knows"), ("tinygames:journal:2048:1", "tgs3 who knows")]
    {
        let browser = Browser::new();
        browser.device.set(key, text).unwrap();
        let found = browser.find::<Twenty48>(Wanted::Latest);
        assert!(found.newer && !found.damaged && found.save.is_none());
        assert!(browser.export().contains(text));
        assert_eq!(browser.device.get(key).unwrap(), text);
    }
    assert_eq!(Save::parse("tgs3 who knows"), Err(Unreadable::Newer));
}

#[test]
fn tidying_leaves_the_latest_games_in_local_storage_and_no_chunk_of_the_others() {
    let browser = Browser::new();
    let mut first = long_game(&browser, 1100);
    (0..9).for_each(|seed| drop(browser.played(seeded::<Twenty48>(seed), 1)));
    browser.database.is_full.set(true);
    browser.tidy::<Twenty48>();
    assert_eq!(browser.device.names("tinygames:journal:").len(), 10, "nothing goes until it is filed");
    browser.database.is_full.set(false);
    browser.tidy::<Twenty48>();
    assert_eq!(
        (browser.device.names("tinygames:").len(), browser.device.names("tinygames:journal:").len()),
        (8, 8)
    );

    // The first game's tab is still open.
    assert_eq!(first.reloaded(), Some(first.history.clone()));
    first.choose(0);
    assert_eq!(browser.places(), [1, 1, 1, 1, 1, 1, 1, 1, 1, 1101]);
}
