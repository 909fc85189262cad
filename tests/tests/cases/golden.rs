//! Whole games that every release must play alike.

use serde_json::Value;
use tinygames_core::{Game, History, each_game, record, with_game};

use crate::{
    support::{GOLDEN, GOLDEN_ENTERED, data, games_in, moves_of, set_up, start_vector},
    test,
};

/// Views may gain fields, so only those in `expected` are compared.
fn assert_holds(found: &Value, expected: &Value, game: &Value) {
    match expected.as_object() {
        Some(fields) => fields.iter().for_each(|(name, field)| assert_holds(&found[name], field, game)),
        None => assert_eq!(found, expected, "in {} {}", game["game"], game["options"]),
    }
}

fn play_through<G: Game>(vector: &Value) {
    let mut game = start_vector::<G>(vector);
    if let Some(position) = vector.get("view") {
        game = set_up(&position.to_string(), game.seed().get());
    }
    if let Some(start) = vector.get("start") {
        assert_holds(&data(&game.view()), start, vector);
    }
    let moves: Vec<G::Move> = moves_of(vector).iter().map(|mv| mv.parse().unwrap()).collect();
    for (place, &mv) in moves.iter().enumerate() {
        game.play_given(mv, serde_json::from_value(vector["chances"][place].clone()).unwrap()).unwrap();
    }
    assert_holds(&data(&game.view()), &vector["end"], vector);
    assert_eq!(game.game().score(), vector["end"]["score"]);
    assert_eq!(moves.iter().map(ToString::to_string).collect::<Vec<_>>(), moves_of(vector));

    let written = game.record();
    let text = vector["record"].as_str().unwrap_or(&written);
    assert_eq!(written, text);
    assert!(History::from_record(text).unwrap() == game, "{text} loads as another game");
}

fn play_all(vectors: &[Value]) {
    for vector in vectors {
        with_game!(vector["game"].as_str().unwrap(), G => play_through::<G>(vector)).unwrap();
    }
}

#[test]
fn every_playthrough_of_an_outside_implementation_agrees() {
    let vectors = games_in(&[include_str!("../../vectors/playthroughs.json")]);
    assert_eq!(vectors.len(), 18);
    play_all(&vectors);
}

#[test]
fn every_golden_game_writes_its_record_and_loads_from_it() {
    let golden = games_in(GOLDEN);
    play_all(&golden);
    // A draft's rules may still change.
    let listed = games_in(&[include_str!("../../../games.json").trim_start_matches('\u{feff}')]);
    let is_draft = |slug| listed.iter().any(|game| game["slug"] == slug && game["draft"] == true);
    for slug in each_game!(G => G::SLUG).into_iter().filter(|&slug| !is_draft(slug)) {
        assert!(golden.iter().any(|game| game["game"] == slug), "{slug} has no golden game");
    }
}

#[test]
fn every_golden_game_from_a_position_or_with_given_chance_does_so_too() {
    let golden = games_in(GOLDEN_ENTERED);
    assert!(
        golden.len() >= 12 && golden.iter().all(|game| record::is_entered(game["record"].as_str().unwrap()))
    );
    play_all(&golden);
}

/// If this fails, restore the file. Players hold links and saves like these, so it is the code that must give way.
#[test]
fn the_golden_files_are_frozen() {
    let checksums = |files: &[&str]| -> Vec<_> {
        files.iter().map(|file| record::seal(file).split_off(file.len() + 1)).collect()
    };
    assert_eq!(checksums(GOLDEN), ["2o1h9u6"]);
    assert_eq!(checksums(GOLDEN_ENTERED), ["3fjcfc6"]);
}
