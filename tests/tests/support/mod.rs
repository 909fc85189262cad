//! What the suites share.
#![allow(dead_code, reason = "each suite is compiled apart, and uses its own share of this")]

use serde::Serialize;
use serde_json::Value;
use tinygames_core::{Game, History, Options, Seed, json};

/// The files of frozen games.
pub const GOLDEN: &[&str] = &[include_str!("../../golden/format-1.json")];

/// Those of games that start from a position, or have their chance given.
pub const GOLDEN_ENTERED: &[&str] = &[include_str!("../../golden/format-2.json")];

/// The games in some files of vectors.
pub fn games_in(files: &[&str]) -> Vec<Value> {
    files.iter().flat_map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap()).collect()
}

/// A new game from text such as `seed=7 rows=6`.
pub fn start<G: Game>(setup: &str) -> History<G> {
    let (mut options, mut seed) = (Options::default(), None);
    for (name, value) in setup.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        options.set_or_seed(&mut seed, name, value).unwrap();
    }
    History::new(options, seed.expect("a test names its seed"))
}

/// A vector's game before its first move.
pub fn start_vector<G: Game>(vector: &Value) -> History<G> {
    let pairs = vector["options"].as_object().unwrap().iter().map(|(name, value)| format!("{name}={value} "));
    start(&pairs.collect::<String>().replace('"', ""))
}

/// A game from a position, given as JSON in which `'` stands for a quotation mark.
pub fn set_up<G: Game>(position: &str, seed: u32) -> History<G> {
    History::from_view(&view_of::<G>(position), Seed::new(seed).unwrap()).unwrap()
}

/// The whole view of such a position.
pub fn view_of<G: Game>(position: &str) -> G::View {
    json::view::<G>(&position.replace('\'', "\"")).unwrap()
}

/// A vector's moves.
pub fn moves_of(vector: &Value) -> Vec<&str> {
    vector["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect()
}

/// A game after some moves, given with spaces between.
pub fn played<G: Game>(setup: &str, moves: &str) -> History<G> {
    let mut game = start(setup);
    moves.split_whitespace().for_each(|mv| drop(game.play_text(mv).unwrap()));
    game
}

/// Why a move is refused, once it has been seen to change nothing.
pub fn refusal<G: Game>(game: &History<G>, mv: &str) -> String {
    let mut after = game.clone();
    let cause = after.play_text(mv).expect_err(mv).to_string();
    assert!(after == *game, "{mv} was refused, but changed the game");
    cause
}

/// A value as JavaScript gets it.
pub fn data(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// A value as JSON with no quotation marks, which is easier to read in a test.
pub fn brief(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap().replace('"', "")
}
