//! Hints, self-play and reviews.

use serde_json::Value;
use tinygames_coach::each_coached_game;
use tinygames_core::Game;
use tinygames_text::PublishedReview;

use crate::{assert_has, json, record_after, refusal, run};

fn numbers(report: &Value, field: &str) -> Vec<f64> {
    report["results"].as_array().unwrap().iter().map(|game| game[field].as_f64().unwrap()).collect()
}

#[test]
fn a_hint_makes_no_move_and_its_best_move_can_be_typed() {
    for (game, opening) in [("2048", "w"), ("chute", "1"), ("yahtzee", "roll"), ("codebreak", "1122")] {
        let game = format!("{game} --seed 2026");
        let before = record_after(&game, opening);
        let out = run(&game, format!("{opening}\nhint\nrecord\n"));
        assert_has(&out, &format!("\n{before}\n"));
        let best = out.lines().skip_while(|line| !line.ends_with(':')).nth(1).unwrap();
        let label = best.trim().split("  ").next().unwrap().trim_start_matches("Slide ");
        assert_has(&record_after(&game, &format!("{opening}\n{label}")), ".2.");
    }
}

#[test]
fn selfplay_reports_real_games_in_every_game() {
    for slug in each_coached_game!(G => G::SLUG) {
        let report = json(&format!("selfplay {slug} --games 2 --ms 0.1 --max-moves 60 --threads 1 --json"));
        assert_eq!(numbers(&report, "seed"), [1.0, 2.0]);
        for game in report["results"].as_array().unwrap() {
            let view = json(&format!("replay {} --json", game["record"].as_str().unwrap()));
            assert_eq!((&view["score"], &view["over"]), (&game["score"], &game["over"]));
            assert!(game["score"].as_u64().unwrap() > 0);
        }
    }
}

#[test]
fn selfplay_sums_up_its_games_and_repeats_on_any_number_of_threads() {
    let args = "selfplay chute --columns 2 --rows 4 --games 4 --nodes 200 --seed 50 --json --threads";
    let report = json(&format!("{args} 3"));
    assert_eq!(report["results"], json(&format!("{args} 1"))["results"]);
    assert_eq!(numbers(&report, "seed"), [50.0, 51.0, 52.0, 53.0]);
    assert_eq!((&report["options"]["rows"], &report["stopped"]), (&4.into(), &0.into()));
    for field in ["score", "moves"] {
        let mut values = numbers(&report, field);
        values.sort_by(f64::total_cmp);
        let mean = values.iter().sum::<f64>() / 4.0;
        let variance = (values.iter().map(|value| value * value).sum::<f64>() - 4.0 * mean * mean) / 3.0;
        assert!(variance > 0.0);
        let expected = [
            ("mean", mean),
            ("standardError", variance.sqrt() / 2.0),
            ("median", (values[1] + values[2]) / 2.0),
        ];
        for (name, value) in expected {
            assert!((report[field][name].as_f64().unwrap() - value).abs() < 1e-6, "{name} of {field}");
        }
    }
}

#[test]
fn selfplay_stops_a_game_that_never_ends_and_says_so() {
    let args = "selfplay codebreak --pegs 3 --colours 4 --games 1 --nodes 100";
    let report = json(&format!("{args} --json"));
    assert_eq!(numbers(&report, "moves"), [1000.0]);
    assert!(report["score"]["standardError"].is_null());
    assert_has(&run(&format!("{args} --max-moves 9"), ""), "1 game was stopped unfinished at move 9.");
}

#[test]
fn selfplay_refuses_a_plan_that_makes_no_sense() {
    for flags in
        ["--games 0", "--ms 0", "--ms nan", "--nodes 0", "--threads 0", "--max-moves 0", "--ms 1 --nodes 1"]
    {
        assert_has(&refusal(&format!("selfplay 2048 {flags}"), 2), flags.split(' ').next().unwrap());
    }
    assert_has(&refusal("selfplay 2048 --games 2 --seed 999999999", 1), "would pass the last seed");
}

#[test]
fn a_yahtzee_review_balances() {
    let boxes = "1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y c".split(' ');
    let record =
        record_after("yahtzee --seed 7", &boxes.map(|name| format!("r\n{name}\n")).collect::<String>());
    let review: PublishedReview = serde_json::from_value(json(&format!("review {record} --json"))).unwrap();
    let score = json(&format!("replay {record} --json"))["score"].as_f64().unwrap();
    assert!(review.exact && review.decisions.len() == 13 && review.mistakes > 50.0);
    assert!((review.baseline + review.luck - review.mistakes - score).abs() < 0.01);
}

#[test]
fn a_review_for_people_shows_each_lesson_with_its_reason() {
    let record = record_after("codebreak --seed 7 --codes 2", "1111\n1111\n1111\ngrob\n1123\n1123");
    let review: PublishedReview = serde_json::from_value(json(&format!("review {record} --json"))).unwrap();
    let out = run("review -", &record);
    review.summary.split_inclusive(". ").for_each(|sentence| assert_has(&out.replace('\n', " "), sentence));
    assert_has(
        &out,
        "Habits kept:\n  1 of 4: guess a code that fits the latest clue\n    Work on this next.",
    );
    assert_has(&out, "Of 6 decisions");
    assert_has(&out, "Played: Guess RRRR (1111)\nBetter: Guess ");
    assert_eq!((review.lessons.len(), out.matches("\nTheme: ").count()), (2, 2));
    for &index in &review.lessons {
        assert_has(&out.replace('\n', " "), review.decisions[index].why.as_ref().unwrap());
    }
}

#[test]
fn a_review_in_play_leaves_out_moves_taken_back_and_keeps_them_for_redo() {
    let out = run("chute --seed 7", "review\n1\n1\n2\nundo\nreview\nredo\nrecord\n");
    assert_has(&out, "nothing to review");
    assert_has(&out, "Of 2 decisions");
    assert_has(&out, &record_after("chute --seed 7", "1\n1\n2"));
}

#[test]
fn a_program_gets_the_hint_that_a_person_is_given() {
    let said = run("2048 --seed 7 --json", r#"{"command":"hint"}"#);
    let hint = serde_json::from_str::<Value>(said.lines().last().unwrap()).unwrap()["hint"].take();
    assert_has(&run("2048 --seed 7", "hint\n").replace('\n', " "), hint["why"].as_str().unwrap());
    assert!(["up", "down", "left", "right"].contains(&hint["move"].as_str().unwrap()));
}

#[test]
fn a_level_comes_from_finished_games_with_one_set_of_options() {
    let turns = "1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y c".split(' ').map(|name| format!("r\n{name}\n"));
    let turns = String::from_iter(turns);
    let [first, second] = [7, 8].map(|seed| record_after(&format!("yahtzee --seed {seed}"), &turns));
    let level = json(&format!("level {first} {second} --json"));
    let [low, value, high] = ["low", "value", "high"].map(|name| level[name].as_f64().unwrap());
    assert!(level["unit"] == "points" && level["games"] == 2 && low < value && value < high && value < 100.0);
    let said = run("level -", format!("My games\n\n{first}\r\n{second}\r\n"));
    assert!(said.starts_with("You play like a") && said == run(&format!("level {first} {second}"), ""));

    let (unfinished, other) = (record_after("yahtzee", "r"), record_after("chute", "1"));
    assert_has(
        &refusal(&format!("level {first} {unfinished}"), 1),
        "record 2 is of a game that is not finished",
    );
    assert_has(&refusal(&format!("level {first} {other}"), 1), "record 2");
}
