//! `tinygames replay`, and what chat programs do to a record.

use tinygames_core::{Chute, History, Options, Seed, record};

use crate::{assert_has, feed, json, program, record_after, refusal, run};

/// A finished game whose record has dashes to break at.
fn game() -> History<Chute> {
    let mut history =
        History::new(Options::parse([("rows", "6"), ("deal", "wide")]).unwrap(), Seed::new(7).unwrap());
    while history.play_text(&(1 + history.moves().len() % 5).to_string()).is_ok() {}
    history
}

#[test]
fn replay_prints_the_result_or_the_view() {
    let (record, view) = (game().record(), game().view());
    let out = run(&format!("replay {record}"), "");
    assert_has(&out, "Chute (Rush), seed 7");
    assert_has(&out, &format!("Game over: {} points, {} drops", view.score, view.drops));
    for args in [format!("replay {record} --json"), format!("replay --json {record}")] {
        assert_eq!(json(&args), serde_json::to_value(&view).unwrap());
    }
}

#[test]
fn a_record_may_be_split_anywhere() {
    let record = game().record();
    let expected = json(&format!("replay {record} --json"));
    for at in 1..record.len() {
        assert_eq!(json(&format!("replay {} {} --json", &record[..at], &record[at..])), expected, "{at}");
    }
    let letters: String = record.chars().flat_map(|letter| [letter, ' ']).collect();
    assert_eq!(json(&format!("replay {letters} --json")), expected);
    // A record's moves can hold two dashes together, which would otherwise end the flags.
    let dashes = record::seal("tg1.codebreak.7.4-8-10-0.1.--");
    assert_eq!(
        json(&format!("replay {} --json", dashes.replace("--", " -- ")))["guesses"][0]["code"],
        "8787"
    );
}

#[test]
fn a_link_survives_a_chat_program_as_arguments_or_on_standard_input() {
    let record = game().record();
    let expected = run(&format!("replay {record}"), "");
    let (start, end) = record.split_at(30);
    let message = format!("Look: <https://example.org/chute/?seed=1#replay={start}\r\n  \u{200b}{end}>!\n");
    assert_eq!(run(&format!("replay {message}"), ""), expected);
    assert_eq!(run("replay -", &message), expected);
    assert_eq!(run("replay -", [b"\xff", message.as_bytes()].concat()), expected);
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let record = game().record();
    for (text, cause) in [
        (&record[..record.len() - 9], "cut short"),
        (&record.replace(".7.", ".8."), "altered"),
        (&record.replace("tg1", "tg3"), "newer release"),
        ("hello", "\"hello\" is not a game record"),
        ("-", "empty"),
        (&record::seal("tg1.chess.7..0."), "no game called \"chess\""),
        (&record::seal("tg1.chute.7.5-6-wide.1.4"), "move 1 of the record is not allowed"),
        (&record::seal("tg1.chute.7.5-6-wide.1000001.A"), "limit of 1,000,000"),
    ] {
        for command in ["replay", "replay --json", "review"] {
            assert_has(&refusal(&format!("{command} {text}"), 1), cause);
        }
    }
    assert_has(&refusal(&format!("yahtzee --resume {record}"), 1), "of the game \"chute\"");
}

#[test]
fn input_past_the_limit_is_refused() {
    let refused = feed(program("replay -"), vec![b'A'; 50_000_001]);
    assert_eq!(refused.code, Some(1));
    assert_has(&refused.err, "over the limit of 10 MB");
}

#[test]
fn a_record_may_be_in_utf16_and_an_export_is_not_taken_for_one_of_its_games() {
    let record = record_after("chute --seed 7", "1\n2");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(format!("\u{feff}{record}\r\n").encode_utf16().flat_map(unit));
        assert_eq!(run("replay -", bytes), run("replay -", &record));
    }
    for command in ["replay -", "review -", "advise -", "chute --resume -"] {
        assert_has(
            &feed(program(command), include_str!("../../../../tests/samples/export-1.json")).err,
            "an export",
        );
    }
}

#[test]
fn no_error_echoes_a_control_character() {
    for args in
        ["ESC", "--ESC", "chute --rows ESC", "chute --preset ESC", "yahtzee --players ESC", "replay ESC"]
    {
        let refused = feed(program(&args.replace("ESC", "a\x1b]0;b\x07\u{9b}2J")), "");
        assert!(
            refused.err.contains("error") && !refused.err.contains(['\x1b', '\x07', '\u{9b}']),
            "{:?}",
            refused.err
        );
    }
}
