//! Export and import.

use serde_json::{Value, json};
use tinygames_core::{Excerpt, RecordError, Twenty48, each_game, record};
use tinygames_saves::{
    Findings, Merged, StoredReview, ThemeCount,
    export::{GameFault, ImportError, MOST_FORKS, Size},
    memory::finish,
};

use crate::{Browser, WHOLE, seeded};

const EXPORT: &str = include_str!("../../../../tests/samples/export-1.json");

fn outcomes(browser: &Browser, file: &str) -> Vec<Merged> {
    browser.import(file).unwrap().games.into_iter().map(|(merged, _)| merged).collect()
}

#[test]
fn every_game_comes_back_from_an_export_and_a_second_import_adds_nothing() {
    let (browser, fresh) = (Browser::new(), Browser::other());
    let count = each_game!(G => {
        let record = browser.played(seeded::<G>(7), WHOLE).history.record();
        let themes = vec![ThemeCount { theme: "a-theme".to_owned(), count: 3, cost: 1.0 / 3.0 }];
        let findings = Some(Findings { accuracy: 87.5, themes });
        finish(StoredReview { record, findings, text: String::new() }.store(&browser.database));
        browser.played(seeded::<G>(8), 5).undo();
    })
    .len();
    let file = browser.export();
    assert_eq!(file.matches("87.5").count(), count);
    assert_eq!(outcomes(&fresh, &file), vec![Merged::Added; 2 * count]);
    for browser in [browser, fresh] {
        assert_eq!(
            (outcomes(&browser, &file), browser.export()),
            (vec![Merged::Known; 2 * count], file.clone())
        );
    }
}

#[test]
fn the_frozen_export_imports_also_after_an_editor_has_saved_it() {
    let marked = format!("\u{feff}{}", EXPORT.replace('\n', "\r\n").replace("  ", "\t"));

    let squeezed = serde_json::from_str::<Value>(EXPORT).unwrap().to_string();
    for text in [EXPORT, &marked, &squeezed] {
        let browser = Browser::new();
        browser.import(text).unwrap();
        assert_eq!(browser.export(), EXPORT);
    }
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause() {
    use ImportError::*;
    let edited = |from: &str, to: &str| EXPORT.replacen(from, to, 1);
    let range = |field| Game(1, GameFault::OutOfRange(field));
    let cases = [
        ("\n".to_owned(), Empty),
        ("\u{fffd}PNG".to_owned(), Foreign),
        (EXPORT[..EXPORT.len() / 2].to_owned(), Cut),
        (edited(",", ";"), NotJson(2, 24)),
        ("{\"name\": 1}".to_owned(), Foreign),
        (edited("\"version\": 1", "\"version\": 2"), Newer(2)),
        (edited("\"games\"", "\"gaems\""), Altered("missing field `games`".to_owned())),
        (edited("\"place\"", "\"plaice\""), Game(1, GameFault::Altered("missing field `place`".to_owned()))),
        (edited("\"place\": ", "\"place\": 999"), range("place")),
        (edited("\"day\": 2026", "\"day\": 1926"), range("day")),
        (edited("\"accuracy\": ", "\"accuracy\": -"), range("accuracy")),
        (
            edited("\"accuracy\": ", r#""review": {"accuracy": 101, "themes": []}, "accuracy": "#),
            range("review"),
        ),
        (edited("1798172106593-697868992", "<b>"), Game(1, GameFault::Id(Excerpt::of("<b>")))),
        (edited(".2lk5ub4", ""), Game(3, GameFault::Record(RecordError::Cut))),
    ];
    let browser = Browser::new();
    for (text, cause) in cases {
        assert_eq!(browser.import(text), Err(cause));
    }
    browser.database.is_full.set(true);
    assert_eq!(browser.import(EXPORT), Err(NoRoom));
    assert!(browser.places().is_empty() && browser.device.texts.borrow().is_empty());
}

#[test]
fn a_file_past_a_limit_is_refused_before_its_values_are_read() {
    let file = |games: String| format!(r#"{{"format":"tinygames","version":1,"games":[{games}]}}"#);
    assert_eq!(Size { bytes: Size::LIMIT.bytes + 1, values: 0 }.check(), Err(ImportError::TooLarge));
    assert_eq!(Browser::new().import(file("0,".repeat(2_000_000) + "0")), Err(ImportError::TooLarge));

    let game = serde_json::from_str::<Value>(EXPORT).unwrap()["games"][0].to_string();
    let copies = |count| Browser::new().import(file(vec![game.as_str(); count].join(",")));
    assert_eq!(copies(MOST_FORKS).unwrap().games.len(), MOST_FORKS);
    assert_eq!(copies(MOST_FORKS + 1), Err(ImportError::Game(MOST_FORKS + 1, GameFault::TooManyForks)));
}

#[test]
fn an_export_that_would_pass_a_limit_comes_as_several_files_which_together_hold_it_all() {
    let browser = Browser::new();
    browser.import(EXPORT).unwrap();
    for size in [Size { bytes: 400, ..Size::LIMIT }, Size { values: 20, ..Size::LIMIT }] {
        let (files, fresh) = (browser.stored().export(&browser.device, size), Browser::other());
        assert!(files.len() > 2, "{}", files.len());
        files.iter().rev().for_each(|file| drop(fresh.import(file).unwrap()));
        assert_eq!(fresh.export(), EXPORT);
    }
}

#[test]
fn a_file_brings_a_game_up_to_date_or_is_kept_beside_it() {
    let browser = Browser::new();
    let mut tab = browser.played(seeded::<Twenty48>(7), 3);
    let file = |tab: &crate::Tab<Twenty48>| {
        let (record, place) = (tab.history.record(), tab.history.moves().len());
        let game = json!({"id": "a", "record": record, "place": place, "draft": "", "assisted": false, "day": 20261225, "started": 1, "updated": 99 - place});
        json!({"format": "tinygames", "version": 1, "games": [game]}).to_string()
    };
    let short = file(&tab);
    tab.play(5);
    let (middle, mut other_way) = (file(&tab), tab.clone());
    tab.play(4);
    other_way.choose(9);
    let steps = [
        (middle, Merged::Added),
        (short, Merged::Known),
        (file(&tab), Merged::Advanced),
        (file(&other_way), Merged::Added),
    ];
    let fresh = Browser::other();
    steps.iter().for_each(|(file, merged)| assert_eq!(outcomes(&fresh, file), [*merged]));
    steps.iter().for_each(|(file, _)| assert_eq!(outcomes(&fresh, file), [Merged::Known]));
    assert_eq!(fresh.places(), [9, 12]);

    // However often one game parts, the export that holds them all imports.
    for seed in 100..130 {
        fresh.import(file(&browser.played(seeded(seed), 1))).unwrap();
    }
    assert!(fresh.stored().games().any(|save| save.id.len() > 200));
    assert_eq!(outcomes(&Browser::new(), &fresh.export()), [Merged::Added; 32]);
    assert_eq!(outcomes(&fresh, &fresh.export()), [Merged::Known; 32]);
}

#[test]
fn games_of_a_kind_that_this_release_lacks_are_kept_and_exported_again() {
    let mut file: Value = serde_json::from_str(EXPORT).unwrap();
    let mut chess = file["games"][0].clone();
    (chess["id"], chess["record"]) = ("x".into(), record::seal("tg1.chess.7..0.").into());
    let later = [
        chess,
        json!({"id": "y", "record": "tg3.anything"}),
        json!({"id": "z", "kind": "table", "seats": [1, 2]}),
    ];
    file["games"].as_array_mut().unwrap().extend(later);
    file["unreadable"] = json!({"tinygames:damaged:2048:1": "tgs1 ?"});
    let browser = Browser::new();
    for _ in 0..2 {
        let imported = browser.import(file.to_string()).unwrap();
        assert_eq!((imported.games.len(), imported.unknown, browser.stored().unknown_count()), (5, 3, 3));
        assert_eq!(serde_json::from_str::<Value>(&browser.export()).unwrap(), file);
    }
}

#[test]
fn the_stored_games_know_when_some_are_missing() {
    let browser = Browser::new();
    (0..30).for_each(|seed| drop(browser.played(seeded::<Twenty48>(seed), 1)));
    assert_eq!((browser.stored().is_whole(), browser.places().len()), (true, 30));
    browser.database.is_blocked.set(true);
    assert_eq!((browser.stored().is_whole(), browser.places().len()), (false, 8));
}
