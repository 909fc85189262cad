//! Puzzles, and the themes of a player's mistakes.

use serde_json::{Value, json};
use tinygames_core::{RecordError, Twenty48, Yahtzee};
use tinygames_saves::{
    Day, Findings, Puzzle, Puzzles, ThemeCount,
    export::{GameFault, ImportError},
    link::{Address, Link},
    memory::finish,
    statistics,
};

use crate::{Browser, Tab, day, seeded};

const TODAY: u32 = 20_261_225;

fn mistake(tab: &Tab<Yahtzee>, position: usize) -> Puzzle {
    let puzzle = Puzzle::of_mistake(&mut tab.history.clone(), position, day(TODAY));
    finish(puzzle.add(&tab.browser.database)).unwrap();
    puzzle
}

fn due(browser: &Browser, date: u32) -> Vec<Puzzle> {
    let mut all = finish(Puzzle::recall(&browser.database, "yahtzee", day(date))).unwrap();
    all.retain(|puzzle| puzzle.is_due(day(date)));
    all
}

/// The days that a puzzle waits after each of these goes, each had as soon as it is due.
fn waits(mut puzzle: Puzzle, goes: &[bool]) -> Vec<Option<usize>> {
    let mut today = puzzle.last;
    let wait = |&is_solved| {
        assert!(puzzle.count_go(is_solved, today) && !puzzle.count_go(true, today));
        let days = std::iter::successors(Some(today), |day: &Day| day.next()).take(400);
        let (wait, date) = days.enumerate().find(|(_, day)| puzzle.is_due(*day))?;
        today = date;
        Some(wait)
    };
    goes.iter().map(wait).collect()
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_solved_twice() {
    let browser = Browser::new();
    let puzzle = mistake(&browser.played(seeded(7), 4), 1);
    assert_eq!(waits(puzzle.clone(), &[true, true]), [Some(1), None]);
    let goes = [false, true, false, false, false, false, true];
    assert_eq!(waits(puzzle, &goes), [Some(1), Some(3), Some(7), Some(14), Some(30), Some(30), None]);
}

#[test]
fn a_fresh_puzzle_returns_only_if_it_was_missed() {
    let puzzle = Puzzle::new("yahtzee", String::new(), day(TODAY));
    assert_eq!(waits(puzzle.clone(), &[true]), [None]);
    assert_eq!(waits(puzzle, &[false, true, true]), [Some(1), Some(3), None]);
}

#[test]
fn a_go_under_a_clock_that_was_ahead_does_not_hide_a_puzzle() {
    let mut puzzle = Puzzle::new("yahtzee", String::new(), day(TODAY));
    puzzle.count_go(false, day(20_361_225));
    assert!(puzzle.is_due(day(TODAY)));
}

#[test]
fn reviewing_a_game_again_undoes_no_practice() {
    let browser = Browser::new();
    let tab = browser.played(seeded(7), 4);
    let mut puzzle = mistake(&tab, 1);
    assert_eq!(due(&browser, TODAY), [puzzle.clone()]);
    puzzle.count_go(true, day(TODAY));
    finish(puzzle.store(&browser.database)).unwrap();
    mistake(&tab, 1);
    assert_eq!((due(&browser, TODAY), due(&browser, TODAY + 1)), (vec![], vec![puzzle]));
}

#[test]
fn deleting_a_game_takes_the_puzzles_that_no_other_game_leads_to() {
    let browser = Browser::new();
    let (long, _short, other) =
        (browser.played(seeded(7), 8), browser.played(seeded::<Yahtzee>(7), 3), browser.played(seeded(8), 8));
    let [shared, _own, others] = [mistake(&long, 1), mistake(&long, 6), mistake(&other, 6)];
    browser.delete(&long.id());
    assert_eq!(due(&browser, TODAY), [shared, others]);
}

#[test]
fn puzzles_come_back_from_an_export_and_the_copy_that_is_further_on_stands() {
    let (browser, fresh) = (Browser::new(), Browser::other());
    let mut puzzle = mistake(&browser.played(seeded(7), 4), 1);
    let earlier = browser.export();
    puzzle.count_go(false, day(TODAY));
    finish(Puzzle { daily: Some(day(TODAY)), ..puzzle }.store(&browser.database)).unwrap();
    let later = browser.export();
    let counts = [&earlier, &later, &earlier, &later].map(|file| fresh.import(file).unwrap().puzzles);
    assert_eq!((counts, fresh.export()), ([1, 1, 0, 0], later));
    assert_eq!(finish(Puzzle::recall(&fresh.database, "yahtzee", day(TODAY))).unwrap().len(), 1);
}

#[test]
fn a_bad_puzzle_is_named_and_one_of_another_release_is_kept() {
    let browser = Browser::new();
    mistake(&browser.played(seeded(7), 4), 1);
    let with = |field: &str, value: Value| {
        let mut file: Value = serde_json::from_str(&browser.export()).unwrap();
        file["puzzles"][0][field] = value;
        file
    };
    let fresh = Browser::other();
    for (field, value) in [
        ("solves", json!(1)),
        ("last", json!(20_261_301)),
        ("mistake", json!("left")),
        ("game", json!("a b")),
    ] {
        let refusal = fresh.import(with(field, value).to_string());
        assert_eq!(refusal, Err(ImportError::Puzzle(1, GameFault::OutOfRange(field))));
    }
    let cut = fresh.import(with("record", json!("tg1.yahtzee.7")).to_string());
    assert_eq!(
        (cut, fresh.places()),
        (Err(ImportError::Puzzle(1, GameFault::Record(RecordError::Cut))), vec![])
    );

    let chess = with("game", json!("chess"));
    fresh.import(chess.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&fresh.export()).unwrap(), chess);
}

#[test]
fn a_link_to_the_puzzles_is_read_as_any_other() {
    for (text, wanted) in [
        ("?practice", Puzzles::Practice),
        ("?size=3&puzzle. Have a go", Puzzles::Daily(None)),
        ("?puzzle=", Puzzles::Daily(None)),
    ] {
        let address = Address::<Twenty48>::read(text);
        assert_eq!((address.puzzles, address.faults), (Some(wanted), vec![]), "{text}");
    }
    assert_eq!(Link::find("see https://games.example/2048/?puzzle&ref=x").unwrap().rest, "?puzzle");
}

#[test]
fn themes_are_summed_and_ranked_by_cost() {
    let game = |costs: [f64; 3]| {
        let themes = ["falling", "level", "rising"].into_iter().zip(costs).filter(|(_, cost)| *cost > 0.0);
        let themes = themes.map(|(theme, cost)| ThemeCount { theme: theme.to_owned(), count: 2, cost });
        Findings { accuracy: 50.0, themes: themes.collect() }
    };
    let games = [[12.0, 20.0, 0.0], [8.0, 22.0, 0.0], [4.0, 19.0, 3.0], [0.0, 19.0, 5.0]].map(game);
    let games = Vec::from_iter(&games);
    let found = Vec::from_iter(
        statistics::themes(&games).into_iter().map(|sum| format!("{} {} {}", sum.theme, sum.count, sum.cost)),
    );
    assert_eq!(found, ["level 8 80", "falling 6 24", "rising 4 8"]);
}
