//! Stars, ratings and themes: across tabs, failing stores and files.

use serde_json::{Value, json};
use tinygames_core::Chute;
use tinygames_saves::{
    Device, Puzzles, Refused,
    export::ImportError,
    learning::{self, Attempt, Entry, Progress, ThemeRecord},
    link::{Address, Link},
    memory::finish,
};

use crate::{Browser, day};

fn stage(place: usize, stars: u8) -> Entry {
    Entry::Stage("chains".to_owned(), place, stars)
}

fn puzzle(time: u64, puzzle: u32, theme: &str, is_solved: bool) -> Entry {
    Entry::Puzzle(Attempt { time, puzzle, rating: 900, theme: theme.to_owned(), is_solved })
}

fn keep(browser: &Browser, entry: &Entry) -> Result<(), Refused> {
    learning::note(&browser.device, "chute", entry);
    finish(learning::file(&browser.device, &browser.database, "chute", entry))
}

fn progress(browser: &Browser) -> Progress {
    finish(learning::recall(&browser.device, &browser.database, "chute"))
}

#[test]
fn a_stage_keeps_its_most_stars_and_a_puzzle_counts_at_its_first_try() {
    let entries =
        [stage(0, 3), stage(0, 1), stage(2, 2), puzzle(5, 1, "order", true), puzzle(4, 1, "order", false)];
    for order in [entries.to_vec(), entries.iter().rev().cloned().collect()] {
        let progress = Progress::of(order);
        assert_eq!((progress.stars("chains", 4), progress.stars("order", 1)), (vec![3, 0, 2, 0], vec![0]));
        assert_eq!(progress.theme("order"), ThemeRecord { solved: 0, tried: 1 });
        assert!(progress.rating().value < Progress::default().rating().value);
        assert_eq!((progress.next_time(2), progress.next_time(9)), (5, 9));
    }
}

#[test]
fn a_theme_goes_by_its_latest_puzzles_and_the_weakest_needs_a_few() {
    let order = (0..40).map(|time| puzzle(time, time as u32, "order", time >= 25));
    let mut progress =
        Progress::of(order.chain([puzzle(50, 50, "height", false), puzzle(51, 51, "height", false)]));
    assert_eq!(progress.theme("order"), ThemeRecord { solved: 15, tried: 20 });
    assert!(progress.rating().is_settled && !Progress::default().rating().is_settled);
    assert_eq!(progress.weakest(&["height", "order"]), Some("order"));
    progress.add(puzzle(52, 52, "height", true));
    assert_eq!(progress.weakest(&["height", "order"]), Some("height"));
    assert_eq!(progress.weakest(&["buried"]), None);
}

#[test]
fn an_entry_outlasts_a_tab_that_dies_and_either_store_failing() {
    let browser = Browser::new();
    learning::note(&browser.device, "chute", &stage(0, 3));
    assert!(browser.export().contains("chute stage chains 0 3"));
    browser.database.is_blocked.set(true);
    assert_eq!((keep(&browser, &stage(1, 2)), progress(&browser).stars("chains", 2)), (Ok(()), vec![3, 2]));

    browser.device.writes_left.set(Some(0));
    assert_eq!(keep(&browser, &stage(2, 3)), Err(Refused));
    browser.database.is_blocked.set(false);
    assert_eq!(keep(&browser, &stage(3, 1)), Ok(()));
    assert_eq!(progress(&browser).stars("chains", 4), [3, 2, 0, 1]);
    assert!(browser.device.names("tinygames:learning:").is_empty());
}

#[test]
fn two_devices_agree_once_each_has_imported_the_others_file() {
    let (one, other) = (Browser::new(), Browser::other());
    [stage(0, 3), stage(1, 1), puzzle(1, 7, "order", true)]
        .iter()
        .for_each(|entry| keep(&one, entry).unwrap());
    [stage(1, 2), puzzle(2, 7, "order", false), puzzle(3, 8, "order", false)]
        .iter()
        .for_each(|entry| keep(&other, entry).unwrap());
    let files = [one.export(), other.export()];
    let added = [(&one, 1), (&other, 0), (&one, 1)]
        .map(|(browser, file)| browser.import(&files[file]).unwrap().learning);
    assert_eq!((added, one.export()), ([3, 3, 0], other.export()));
    assert_eq!(progress(&one).rating(), progress(&other).rating());
    assert_eq!(
        (progress(&other).stars("chains", 2), progress(&other).theme("order").solved),
        (vec![3, 2], 1)
    );
}

#[test]
fn a_bad_line_is_named_and_one_of_another_release_is_kept() {
    let with = |line: &str| {
        let mut file: Value = serde_json::from_str(&Browser::new().export()).unwrap();
        file["learning"] = json!(["chute stage chains 0 3", line]);
        file.to_string()
    };
    let browser = Browser::new();
    let long = format!("chute later {}", "x".repeat(200));
    for bad in [
        "",
        "chute",
        "chute stage chains 0 4",
        "chute stage <b> 0 1",
        "chute puzzle 1 2 99999 order solved",
        &long,
    ] {
        assert_eq!(browser.import(with(bad)), Err(ImportError::Learning(2)), "{bad}");
    }
    assert_eq!(progress(&browser).stars("chains", 1), [0]);
    for later in ["chute medal gold", "snake stage rules 0 2"] {
        browser.import(with(later)).unwrap();
        assert!(browser.export().contains(later));
    }
}

#[test]
fn an_address_names_a_chapter_a_theme_or_a_date_as_people_write_them() {
    let rated = |theme: &str| Some(Puzzles::Rated(Some(theme.to_owned())));
    for (query, learn, puzzles) in [
        ("?learn", Some(""), None),
        ("?Learn=Next-Block", Some("next-block"), None),
        ("?learn=order.", Some("order"), None),
        ("?learn=%3Cb%3E%26", Some("b"), None),
        ("?practice=ORDER&utm_source=x", None, rated("order")),
        ("?practice=rated", None, Some(Puzzles::Rated(None))),
        ("?puzzle=20261224", None, Some(Puzzles::Daily(Some(day(20_261_224))))),
    ] {
        let address = Address::<Chute>::read(query);
        assert_eq!((address.learn.as_deref(), &address.puzzles), (learn, &puzzles), "{query}");
        assert_eq!(Address::<Chute>::read(&address.text()), address);
    }
    assert_eq!(
        Link::find("try https://x.example/chute/index.html?learn=order today").unwrap().rest,
        "?learn=order"
    );
}
