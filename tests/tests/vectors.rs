//! Whole games from a separate implementation of the rules, natively and in wasm.

use serde_json::Value;
use tinygames_core::{Game, History, Options, with_game};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn assert_shows<G: Game>(history: &History<G>, expected: &Value) {
    let view = serde_json::to_value(history.view()).unwrap();
    assert_eq!(view["game"], G::SLUG);
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&view[field], value, "{field} of {}", history.record());
    }
}

fn play_through<G: Game>(vector: &Value) {
    let (mut options, mut seed) = (Options::<G>::default(), None);
    for (name, value) in vector["options"].as_object().unwrap() {
        options.set_or_seed(&mut seed, name, value.to_string().trim_matches('"')).unwrap();
    }
    let mut history = History::new(options, seed.unwrap());
    assert_shows(&history, &vector["start"]);
    for mv in vector["moves"].as_array().unwrap() {
        history.play_text(mv.as_str().unwrap()).unwrap();
    }
    assert_shows(&history, &vector["end"]);
    assert_eq!(History::from_record(&history.record()), Ok(history));
}

#[wasm_bindgen_test(unsupported = test)]
fn every_playthrough_agrees() {
    let vectors: Vec<Value> = serde_json::from_str(include_str!("../vectors/playthroughs.json")).unwrap();
    assert_eq!(vectors.len(), 18);
    for vector in &vectors {
        with_game!(vector["game"].as_str().unwrap(), G => play_through::<G>(vector)).unwrap();
    }
}
