//! `tinygames <game> --json`.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};
use tinygames_core::{Game, History, each_game};

use crate::{assert_has, program, refusal, run};

const BOARD: &str = r#"{"board":[[2,2,0],[0,4,0],[0,0,0]]}"#;

fn answers(args: &str, lines: &[&str]) -> Vec<Value> {
    let out = run(args, lines.join("\n"));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each line is sent only once the last has been answered, as a real bot's are.
fn a_bot_plays<G: Game>() {
    let mut command = program(&format!("{} --json --seed 7", G::SLUG));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let mut state = next();
    while let Some(mv) = state["legalMoves"].as_array().unwrap().last().cloned() {
        assert!(state.get("record").is_none(), "the seed is not told during play");
        writeln!(input, "{}", json!({ "move": mv })).unwrap();
        state = next();
    }
    let game = History::<G>::from_record(state["record"].as_str().unwrap()).unwrap();
    assert_eq!((json!(game.view()), game.seed().get()), (state["view"].clone(), 7));
    assert_eq!(state["events"].as_array().unwrap().last().unwrap()["type"], "over");
    writeln!(input, r#"{{"command":"quit"}}"#).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bot_plays_every_game_to_its_end() {
    each_game!(G => a_bot_plays::<G>());
}

#[test]
fn a_game_is_followed_from_a_position_and_can_be_resumed_and_reviewed() {
    let said = answers(
        &format!("2048 --json --seed 7 --view {BOARD}"),
        &[
            r#"{"command":"outcomes","move":"left"}"#,
            r#"{"move":"left","chance":{"row":0,"column":2,"value":4}}"#,
            r#"{"command":"undo"}"#,
            r#"{"command":"redo"}"#,
            r#"{"command":"advise","nodes":100}"#,
            r#""up""#,
            r#"{"command":"record"}"#,
            &format!(r#"{{"command":"new","seed":7,"view":{BOARD}}}"#),
            r#"{"command":"new","seed":7}"#,
        ],
    );
    assert_eq!(said[1]["outcomes"].as_array().unwrap().len(), 14);
    assert_eq!(said[2]["view"]["board"], json!([[4, 0, 4], [4, 0, 0], [0, 0, 0]]));
    assert_eq!([&said[3], &said[4], &said[8]], [&said[0], &said[2], &said[0]]);
    assert_eq!(said[5]["advice"]["moves"].as_array().unwrap().len(), 4);
    assert_eq!(said[9], answers("2048 --json --seed 7 --size 3", &[])[0]);
    let record = said[7]["record"].as_str().unwrap();
    assert_eq!(answers(&format!("2048 --resume {record} --json"), &[])[0]["view"], said[6]["view"]);
    assert_eq!(crate::json(&format!("review {record} --json"))["decisions"].as_array().unwrap().len(), 2);
    assert_has(&run(&format!("replay {record}"), ""), "with a position or chance entered");
}

#[test]
fn a_bad_line_gets_one_error_line_and_changes_nothing() {
    let long = format!(r#"{{"move":"{}"}}"#, "x".repeat(5000));
    let bad = [
        ("", "must be a JSON object"),
        ("roll", "must be a JSON object"),
        ("[1]", "must be a JSON object"),
        (r#"{"move":"#, "EOF while parsing"),
        ("{}", "missing field `move`"),
        (r#"{"move":3}"#, "expected a string"),
        (r#"{"move":"roll","dice":[]}"#, "unknown field `dice`"),
        (r#"{"move":"\u001b[2J"}"#, "is not a move"),
        (r#"{"move":"score:fullHouse"}"#, "roll the dice first"),
        (r#"{"move":"roll","chance":{"dice":[1,2,3,4,7]}}"#, "a die shows 1 to 6"),
        (r#"{"move":"roll","chance":{"dice":[1,2,3,4,5],"skipped":3}}"#, "the chance is impossible"),
        (r#"{"command":"fly"}"#, "unknown variant `fly`"),
        (r#"{"command":"undo"}"#, "no move to undo"),
        (r#"{"command":"redo"}"#, "no move to redo"),
        (r#"{"command":"advise","ms":-1}"#, "ms must be"),
        (r#"{"command":"new","seed":1000000000}"#, "seed must be"),
        (r#"{"command":"new","view":{"card":{"ones":6},"dice":[],"rollsLeft":3}}"#, "cannot hold 6"),
        (&long, "under 4096 bytes"),
    ];
    let ending = [r#"{"command":"view"}"#, r#""roll""#];
    let said = answers("yahtzee --json --seed 7", &[&bad.map(|line| line.0)[..], &ending].concat());
    for ((line, cause), answer) in bad.iter().zip(&said[1..]) {
        assert_eq!(answer.as_object().unwrap().len(), 1, "{line}");
        assert_has(answer["error"].as_str().unwrap(), cause);
    }
    assert_eq!(said[bad.len() + 1..], answers("yahtzee --json --seed 7", &ending)[1..]);
}

#[test]
fn a_view_or_a_record_brings_its_own_options() {
    assert_has(&refusal(&format!("2048 --size 3 --view {BOARD}"), 2), "cannot be used with");
    assert_has(&refusal("2048 --seed 3 --resume tg1", 2), "cannot be used with");
    assert_has(
        &refusal(r#"2048 --view {"board":[[0,0,0],[0,0,0],[0,0,0]]}"#, 1),
        "impossible: the board has no tiles",
    );
}
