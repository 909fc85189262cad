//! `tinygames advise`.

use serde_json::Value;
use tinygames_coach::each_coached_game;
use tinygames_core::{Game, History, Options, Seed};

use crate::{assert_has, json, refusal, run};

const LAST_TURN: &str = r#"{"game":"yahtzee","dice":[6,6,6,1,2],"rollsLeft":1,"card":{"ones":3,"twos":6,"threes":9,
    "fours":12,"fives":15,"threeKind":20,"fourKind":0,"fullHouse":25,"smallStraight":30,"largeStraight":40,
    "yahtzee":0,"chance":20}}"#;

#[test]
fn a_record_and_its_view_get_the_same_advice() {
    each_coached_game!(G => {
        let mut game = History::<G>::new(Options::default(), Seed::new(7).unwrap());
        // Far enough in that no coach has long to think.
        let mut last = game.clone();
        while let Some(&mv) = game.game().legal_moves().last() {
            last = game.clone();
            game.play(mv).unwrap();
        }
        let advice = json(&format!("advise {} --nodes 200 --json", last.record()));
        let view = serde_json::to_string(&last.view()).unwrap();
        assert_eq!(json(&format!("advise --json --nodes 200 {view}")), advice);
        assert!(last.play_text(advice["moves"][0]["move"].as_str().unwrap()).is_ok());
        assert_eq!(json(&format!("advise {} --json", game.record()))["moves"], Value::Array(Vec::new()));
    });
}

#[test]
fn part_of_a_view_is_enough_and_may_come_on_standard_input() {
    let advice: Value = serde_json::from_str(&run("advise - --json", LAST_TURN)).unwrap();
    assert_eq!((&advice["exact"], &advice["moves"][0]["move"]), (&true.into(), &"roll:11100".into()));
    // 180 on the card, three sixes and the bonus, and a sixth of a six from each of two dice.
    assert!((advice["moves"][0]["value"].as_f64().unwrap() - 235.0).abs() < 1e-3);
    assert_has(&run("advise -", LAST_TURN), "Keep the sixes");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (text, cause) in [
        ("hello", "not a game record"),
        ("{", "the view is malformed: EOF"),
        (r#"{"board":[]}"#, "the view's game must be a string: 2048, chute"),
        (r#"{"game":"chess"}"#, "no game called \"chess\""),
        (r#"{"game":"chute","well":[[],[]],"hand":3,"next":2}"#, "malformed at hand"),
        (
            r#"{"game":"chute","well":[[2],[2]],"hand":2,"next":2}"#,
            "the view is impossible: the well's two 2s",
        ),
    ] {
        assert_has(&refusal(&format!("advise {text}"), 1), cause);
    }
    assert_has(&refusal("advise {} --ms 1 --nodes 1", 2), "cannot be used with");
}

#[test]
fn a_field_that_a_position_does_not_have_is_refused_by_name() {
    for (view, field) in [
        (r#"{"game":"chute","rows":6,"well":[[],[]],"hand":2,"next":2}"#, "rows"),
        (r#"{"game":"yahtzee","rules":"official","card":{},"dice":[],"rollsLeft":3}"#, "rules"),
        (r#"{"game":"2048","board":[[2,0,0],[0,0,0],[0,0,0]],"Score":4}"#, "Score"),
        (r#"{"game":"codebreak","guesses":[{"code":"1122","black":0,"white":0,"red":1}]}"#, "red"),
    ] {
        assert_has(&refusal(&format!("advise {view}"), 1), &format!("unknown field `{field}`"));
    }
}
