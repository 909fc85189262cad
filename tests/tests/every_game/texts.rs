//! No text makes a parser panic: neither noise, nor something nearly right.

use std::cell::Cell;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use tinygames_core::{Game, each_game};
use tinygames_tests::second;

use crate::{
    for_all, parsers,
    support::{GOLDEN, GOLDEN_ENTERED, games_in, moves_of},
};

/// Tries noise, and good texts with up to two small edits. Some must be accepted, and some not.
fn survives(check: fn(&str) -> usize, good: Vec<String>) {
    let edits = vec((any::<Index>(), 0..3usize, "[0-9A-Za-z.%#=:&_-]{0,2}|(?s:.)"), 0..3);
    let nearly_right = (select(good), edits).prop_map(|(text, edits)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + removed), added.chars());
        }
        String::from_iter(chars)
    });
    let (cases, accepted) = (1500, Cell::new(0));
    for_all(cases, prop_oneof![1 => "(?s:.){0,60}", 4 => nearly_right], |text| {
        accepted.update(|count| count + u32::from(check(&text) > 0));
    });
    assert!((100..cases - 100).contains(&accepted.get()), "{} were accepted", accepted.get());
}

#[test]
fn no_text_breaks_the_reading_of_records() {
    let unsealed =
        |game: &serde_json::Value| game["record"].as_str().unwrap().rsplit_once('.').unwrap().0.to_owned();
    survives(parsers::records, games_in(GOLDEN).iter().map(unsealed).collect());
}

#[test]
fn no_text_breaks_the_reading_of_entered_games() {
    let tail = |game: &serde_json::Value| {
        game["record"].as_str().unwrap().split('.').collect::<Vec<_>>()[4..7].join(".")
    };
    survives(
        parsers::entered,
        games_in(GOLDEN_ENTERED).iter().map(tail).filter(|tail| tail.len() < 70).collect(),
    );
}

#[test]
fn no_text_breaks_the_reading_of_positions() {
    let lines = |game: &serde_json::Value| {
        Some(format!(
            "{}\n{} {}",
            game.get("view")?,
            moves_of(game).first().unwrap_or(&""),
            game["chances"][0]
        ))
    };
    survives(parsers::positions, games_in(GOLDEN_ENTERED).iter().filter_map(lines).collect());
}

#[test]
fn no_text_breaks_the_reading_of_moves() {
    let probes = each_game!(G => second(G::SLUG).probes).concat();
    survives(parsers::moves, probes.windows(2).map(|pair| pair.join("\n")).collect());
}

#[test]
fn no_text_breaks_the_reading_of_options() {
    let specs = each_game!(G => G::OPTIONS).concat();
    let pairs = specs.iter().map(|spec| format!("{}={}", spec.name, spec.text(spec.default)));
    survives(parsers::options, pairs.chain(["seed=999999999".to_owned()]).collect());
}
