//! Playing each game, and the many ways to type a move.

use serde_json::Value;
use tinygames_core::{
    Game, History, Options, Seed, Yahtzee, each_game,
    yahtzee::{Category, Rules},
};
use tinygames_text::wording;

use crate::{assert_has, json, record_after, refusal, run};

/// Its first roll is 6 3 5 3 5.
const YAHTZEE: &str = "yahtzee --seed 2026";

/// The last move made, in its public form, when a line is typed after Yahtzee's first roll.
fn yahtzee_move(line: &str) -> String {
    let history = History::<Yahtzee>::from_record(&record_after(YAHTZEE, &format!("\n{line}"))).unwrap();
    history.moves().last().unwrap().to_string()
}

#[test]
fn typing_the_worked_games_reaches_their_last_views() {
    let games: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/vectors/playthroughs.json")).unwrap();
    assert_eq!(games.len(), 18);
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    for game in games {
        let options = game["options"].as_object().unwrap();
        let flags: String =
            options.iter().map(|(name, value)| format!(" --{name} {}", text(value))).collect();
        let moves: Vec<_> = game["moves"].as_array().unwrap().iter().map(text).collect();
        let record = record_after(&(text(&game["game"]) + &flags), &moves.join("\n"));
        let view = json(&format!("replay {record} --json"));
        for (field, expected) in game["end"].as_object().unwrap() {
            assert_eq!(&view[field], expected, "{field} of {}{flags}", game["game"]);
        }
    }
}

fn undoes_redoes_and_resumes<G: Game>() {
    let mut history = History::<G>::new(Options::default(), Seed::new(7).unwrap());
    let mut records = Vec::new();
    for _ in 0..3 {
        history.play(history.game().legal_moves()[0]).unwrap();
        records.push(history.record());
    }
    let [first, second, third] = [0, 1, 2].map(|place| history.moves()[place]);
    let game = format!("{} --seed 7", G::SLUG);
    assert_eq!(record_after(&game, &format!("{first}\n{second}\nundo")), records[0]);
    assert_eq!(record_after(&game, &format!("{first}\n{second}\nundo\nundo\nundo\nredo\nredo")), records[1]);
    for leaving in ["q", "again", "n\n"] {
        let out = run(&game, format!("{first}\n{second}\n{leaving}\n"));
        let command = out.lines().find_map(|line| line.strip_prefix("  tinygames ")).unwrap();
        assert_eq!(record_after(command, &third.to_string()), records[2]);
    }
}

#[test]
fn every_game_undoes_redoes_and_resumes_with_the_command_that_it_prints() {
    each_game!(G => undoes_redoes_and_resumes::<G>());
}

#[test]
fn every_game_names_its_options_in_its_help_and_fits_80_columns() {
    each_game!(G => {
        let help = run(&format!("{} --help", G::SLUG), "");
        G::OPTIONS.iter().for_each(|spec| assert_has(&help, &format!("--{}", spec.name)));
        for line in run(G::SLUG, "help\nzzz\n\n").lines() {
            assert!(line.chars().count() <= 80, "{line}");
        }
    });
}

#[test]
fn a_bad_flag_is_refused_with_what_is_allowed() {
    assert_has(&refusal("chute --rows 13", 2), "rows must be a whole number from 3 to 12");
    assert_has(&refusal("2048 --seed -1", 2), "from 0 to 999999999");
    assert_has(&refusal("2048 --rows 6", 2), "--rows");
    assert_has(&refusal("chute --preset slow", 2), "classic, rush");
    assert_has(&refusal("chess", 2), "chess");
}

#[test]
fn flags_lie_over_a_preset() {
    assert_has(&record_after("chute --columns 4 --preset rush --seed 7", "1"), "tg1.chute.7.4-6-wide.1.");
}

#[test]
fn chute_draws_its_well_and_tells_of_joins_and_the_end() {
    let out = run("chute --seed 7 --columns 2 --rows 3 --deal wide", "column 1\n2\n1\n1\n9\n3\n1\n");
    assert_has(&out, "│  16     .   │\n│  64     .   │\n│   8     2   │\n└─────────────┘\n   !1!    2");
    assert_has(&out, "The columns are 1 to 2.");
    assert_has(&out, "Column 1 was full.\nGame over: 0 points, 4 drops");
    assert_has(&out, "\nRecord: tg1.chute.7.2-3-wide.5.");
    assert_has(&run("chute --seed 7", "1\n".repeat(12)), "A chain of 2 made 4, 8: +12.");
}

#[test]
fn yahtzee_holds_are_read_by_face_or_by_place() {
    let ways = [
        (
            "roll:00101",
            &["keep 5 5", "k55", "55", "5, 5", "hold fives", "Keep the fives", "keep 5s", "r 633"][..],
        ),
        ("roll:11100", &["Keep 3-5-6", "11100", "roll:11100", "keep 1 1 1 0 0"]),
        ("roll:01000", &["Keep one 3", "3"]),
        ("roll:01111", &["reroll 6", "roll the 6"]),
        ("roll:00000", &["Roll all five", "roll all", "keep none"]),
    ];
    for (expected, lines) in ways {
        lines.iter().for_each(|line| assert_eq!(yahtzee_move(line), expected, "{line}"));
    }
}

#[test]
fn yahtzee_boxes_are_read_by_name_by_its_start_or_in_short() {
    let shorts = ["1s", "2s", "3s", "4s", "5s", "6s", "3k", "4k", "fh", "ss", "ls", "y", "c"];
    for (category, short) in Category::ALL.into_iter().zip(shorts) {
        let label = wording::yahtzee::category(Rules::House, category).to_string();
        for line in [category.name(), &label, short, &format!("Score 0 in {label}")] {
            assert_eq!(yahtzee_move(line), format!("score:{}", category.name()), "{line}");
        }
    }
    for (line, name) in
        [("full", "fullHouse"), ("sm", "smallStraight"), ("score 3", "threes"), ("4 of a kind", "fourKind")]
    {
        assert_eq!(yahtzee_move(line), format!("score:{name}"), "{line}");
    }
}

#[test]
fn yatzy_has_its_own_card_and_reads_its_pairs() {
    for (line, name) in [
        ("pair", "onePair"),
        ("p", "onePair"),
        ("Two pairs", "twoPairs"),
        ("2p", "twoPairs"),
        ("yatzy", "yahtzee"),
    ] {
        let history = History::<Yahtzee>::from_record(&record_after(
            "yahtzee --seed 7 --rules yatzy",
            &format!("\n{line}"),
        ))
        .unwrap();
        assert_eq!(history.moves()[1].to_string(), format!("score:{name}"));
    }
    let out = run("yahtzee --seed 7 --rules yatzy", "\n");
    ["One pair", "y  Yatzy", "turn 1 of 15"].iter().for_each(|words| assert_has(&out, words));
}

#[test]
fn yahtzee_says_why_a_line_is_not_a_move_and_plays_nothing() {
    for (before, line, cause) in [
        ("", "keep 1", "Roll the dice first."),
        ("", "chance", "Roll the dice first."),
        ("r\n", "keep 4", "No die shows 4."),
        ("r\n", "555", "Only 2 dice show 5."),
        ("r\n", "keep 7", "1 to 6, not \"7\"."),
        ("r\n", "keep all", "nothing to roll"),
        ("r\n", "roll", "Say which dice"),
        ("r\n", "", "Or type help"),
        ("r\n", "three", "Threes (3s) or Three of a kind (3k)"),
        ("r\nr all\nr all\n", "3", "No roll is left"),
        ("r\nc\nr\n", "chance", "already filled"),
    ] {
        assert_has(&run(YAHTZEE, format!("{before}{line}\n")), cause);
        assert_eq!(
            record_after(YAHTZEE, &format!("{before}{line}")),
            record_after(YAHTZEE, &format!("{before}help"))
        );
    }
}

#[test]
fn yahtzee_shows_the_dice_and_what_they_would_score() {
    let out = run(YAHTZEE, "roll\nfives\n");
    assert_has(&out, "    6         3         5         3         5");
    assert_has(&out, "5s Fives             (10) │");
    assert_has(&out, "5s Fives              10  │");
}

#[test]
fn codebreak_reads_digits_initials_and_names() {
    let record = |line| record_after("codebreak --seed 7", line);
    assert_has(&record("1123"), "4-6-10-0.1.");
    for line in ["RRYG", "r r y g", "1,1,2,3", "1r2g", "red red yel green", "Guess RRYG (1123)"] {
        assert_eq!(record(line), record("1123"), "{line}");
    }
    let out = run("codebreak --seed 7", "112\nrrtt\n1190\n");
    assert_has(&out, "A guess needs 4 pegs, not 3.");
    assert_eq!(out.matches("use 1 to 6, or RYGBPO.").count(), 2);
}

#[test]
fn codebreak_answers_questions_for_free_and_shows_the_secret_only_at_the_end() {
    let game = "codebreak --seed 7 --codes 1";
    let out = run(game, "1122\n1344\npossible\ncheck 1111\ncheck grob\n");
    assert_has(&out, "●○○·  1 black, 2 white");
    assert_has(&out, "21 codes fit every clue:\n  RBGG ");
    assert_has(&out, "RRRR cannot be the code: guess 1 would have earned 2 black");
    assert_has(&out, "GROB fits every clue.");
    assert!(!out.contains("was the code") && !out.contains("7 tries left"));
    assert_has(&run(game, "1122\n1344\ngrob\n"), "Cracked GROB in 3 guesses: +8.\nGame over");
    assert_has(&run(game, "1111\n".repeat(10)), " G   R   O   B   was the code");
}
