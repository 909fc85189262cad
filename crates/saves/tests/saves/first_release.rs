//! What the first release stored opens whole, and so does what this one stores.

use tinygames_core::{Game, Options, Twenty48, Yahtzee, each_game, record};
use tinygames_saves::{
    Device, Row, Save, Setup, StoredGames,
    current::Wanted,
    first_release::{ARCHIVE_WAITS, Archive},
    memory::finish,
};

use crate::{Browser, WHOLE, day, seeded};

const LONG: &str = "1798172110123-406372513";

fn with_local_storage(sample: &str) -> Browser {
    let browser = Browser::new();
    for (key, text) in sample.lines().filter_map(|line| line.split_once('\t')) {
        browser.device.set(key, text).unwrap();
    }
    browser
}

fn released() -> Browser {
    with_local_storage(include_str!("../../../../tests/samples/local-storage-1.txt"))
}

/// The game that each page last had, in short.
fn last_played(browser: &Browser) -> Vec<String> {
    let stored = browser.stored();
    let mut found = Vec::new();
    // A game added later has no save among them.
    each_game!(G => found.extend(stored.of_game(G::SLUG).first().map(|save| {
        let Save { details, place, length, .. } = browser.find::<G>(Wanted::Id(save.id.clone())).save.unwrap();
        let score = save.history::<G>().unwrap().game().score();
        format!("{} {place}/{length} {score} {:?} {}", G::SLUG, details.draft, details.assisted)
    })));
    found
}

/// Stores a game as the first release did.
fn write_as_released(browser: &Browser, updated: u64, history: &tinygames_core::History<Twenty48>) {
    let (score, place) = (history.view().score, history.moves().len());
    let head = format!("tgs1 1 5 {updated} 20261225 1 0 {score} {place} 0 old-1 {} ", history.record());
    browser.device.set("tinygames:save:2048:old-1", &record::seal(&head)).unwrap();
}

#[test]
fn its_saves_and_bests_open_and_export_as_it_exported_them() {
    let browser = released();
    let expected = [
        r#"2048 598/600 8676 "" true"#,
        r#"chute 9/9 0 "" false"#,
        r#"yahtzee 5/5 0 "01001" false"#,
        r#"codebreak 4/4 8 "a1b2" false"#,
    ];
    assert_eq!(last_played(&browser), expected);
    assert_eq!(browser.find::<Twenty48>(Wanted::Latest).best, 8700);
    let export = include_str!("../../../../tests/samples/export-1.json");
    assert_eq!(browser.export(), export.replace(",\n      \"accuracy\": 82.5", ""));

    browser
        .device
        .names("tinygames:save:")
        .iter()
        .for_each(|name| browser.device.remove(&format!("tinygames:save:{name}")));
    assert_eq!(last_played(&browser), expected, "the database has them too");
    browser.delete(LONG);
    let big = Setup::<Twenty48>::of(Options::preset(&[("size", "6")]));
    assert_eq!(browser.find::<Twenty48>(Wanted::Current(big.into())).best, 0);
}

#[test]
fn its_archive_is_filed_once_with_its_accuracies_and_with_what_cannot_be_read() {
    let entry = include_str!("../../../../tests/samples/archive-entry-1.json");
    let fingerprint = "tg1.2048.7.3-2048.19.1pq912s";
    let games =
        [entry.to_owned(), entry.replace("\"version\":1", "\"version\":2"), entry.replacen(".7.", ".8.", 1)];
    let archive = Archive {
        games: games.into_iter().zip(1..).map(|(text, key): (_, u8)| (key.to_string(), text)).collect(),
        accuracies: vec![(fingerprint.to_owned(), 82.5)],
    };
    for (browser, count) in [(Browser::new(), 1), (released(), 5)] {
        browser
            .database
            .rows
            .borrow_mut()
            .insert(ARCHIVE_WAITS.into(), Row::new(ARCHIVE_WAITS.into(), String::new()));
        assert!(browser.find::<Twenty48>(Wanted::Latest).archive_waits && !browser.stored().is_whole());
        finish(StoredGames::upgrade(&browser.stores(), &archive)).unwrap();
        let stored = browser.stored();
        let save = stored.get("1798172106593-697868992").unwrap();
        assert_eq!((stored.games().count(), stored.unreadable_count(), stored.is_whole()), (count, 2, true));
        assert_eq!((save.score, save.summary.unwrap().count), (80, 19));
        assert!(stored.reviews().findings(save).is_none());
        assert!(browser.export().contains("\"accuracy\": 82.5"));

        browser.delete(&save.id);
        finish(StoredGames::upgrade(&browser.stores(), &archive)).unwrap();
        assert_eq!(browser.stored().games().count(), count - 1);
    }
}

#[test]
fn a_stale_save_of_it_replaces_no_longer_game_and_leaves_once_that_is_played_on() {
    let (browser, scratch) = (Browser::new(), Browser::other());
    let now = browser.device.now.get().time;
    let mut old = scratch.played(seeded::<Twenty48>(7), 10);
    let stale = old.history.clone();
    write_as_released(&browser, now, &old.history);
    assert_eq!(browser.places(), [10]);
    old.undo();
    old.choose(0);
    old.play(50);
    write_as_released(&browser, now + 1, &old.history);
    assert_eq!(browser.places(), [60]);

    old.history.seek(10);
    assert_ne!(old.history.moves(), stale.moves());
    write_as_released(
        &browser,
        now + 2,
        &tinygames_core::History::from_record(&old.history.record()).unwrap(),
    );
    assert_eq!(browser.places(), [60], "a stale resume replaces nothing");
    let mut new = browser.resume::<Twenty48>(browser.find::<Twenty48>(Wanted::Latest).save.unwrap());
    new.play(2);
    assert_eq!(browser.places(), [62]);
    assert_eq!(browser.device.names("tinygames:save:"), [""; 0]);
}

#[test]
fn its_streak_is_no_shorter_though_the_games_are_gone_and_travels_in_an_export() {
    let browser = with_local_storage("tinygames:daily:yahtzee:\t20261224 1 200 4 1-1");
    let streak = |browser: &Browser| browser.stored().streak().length(day(20_261_225));
    assert_eq!(streak(&browser), 5);
    let today = browser.played(Setup::<Yahtzee>::daily(day(20_261_225)), WHOLE).id();
    let fresh = Browser::other();
    fresh.import(browser.export()).unwrap();
    assert_eq!((streak(&browser), streak(&fresh)), (6, 6));

    browser.device.set("tinygames:daily:yahtzee:", "20261225 1 200 5 1-1").unwrap();
    browser.delete(&today);
    assert_eq!(streak(&browser), 5);
}

#[test]
fn the_frozen_saves_and_export_of_this_release_open() {
    let browser = with_local_storage(include_str!("../../../../tests/samples/local-storage-2.txt"));
    let export = include_str!("../../../../tests/samples/export-1-extended.json");
    assert_eq!(browser.export(), export);
    let fresh = Browser::other();
    fresh.import(export).unwrap();
    assert_eq!((fresh.export(), last_played(&fresh)), (export.to_owned(), last_played(&browser)));
    for field in ["order", "unaided", "practice", "onDay", "copyOf", "streakDays"] {
        assert!(export.contains(field), "{field}");
    }
}
