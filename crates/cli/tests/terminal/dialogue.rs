//! The dialogue of 2048, which scripts rely on.

use serde::Deserialize;

use crate::{assert_has, run};

const GAME: &str = "2048 --seed 2026";

#[derive(Deserialize)]
struct Vector {
    name: String,
    input: String,
    boards: Vec<Board>,
}

#[derive(Deserialize)]
struct Board {
    board: Vec<Vec<u64>>,
    score: u64,
    moves: u64,
    largest: u64,
}

impl Board {
    fn lines(&self) -> Vec<String> {
        let cell = |&tile: &u64| format!("{:>6}", if tile == 0 { ".".to_owned() } else { tile.to_string() });
        let score = format!("Score {}, moves {}, largest tile {}.", self.score, self.moves, self.largest);
        self.board.iter().map(|row| row.iter().map(cell).collect()).chain([score]).collect()
    }
}

fn vectors() -> [Vector; 2] {
    serde_json::from_str(include_str!("../../../../tests/vectors/2048-terminal.json")).unwrap()
}

/// Every line that a script could take for part of a board.
fn board_lines(out: &str) -> Vec<&str> {
    let is_row = |line: &str| !line.is_empty() && line.chars().all(|c| " .0123456789".contains(c));
    out.lines().filter(|line| is_row(line) || line.contains("Score ")).collect()
}

fn boards(out: &str) -> usize {
    out.matches(", largest tile ").count() - out.matches("Game over").count()
}

#[test]
fn the_original_inputs_print_exactly_the_original_boards() {
    for Vector { name, input, boards } in vectors() {
        let expected: Vec<_> = boards.iter().flat_map(Board::lines).collect();
        assert_eq!(board_lines(&run(GAME, input)), expected, "{name}");
    }
}

#[test]
fn case_spaces_and_crlf_make_no_difference() {
    for Vector { input, .. } in vectors() {
        let untidy: String = input.lines().map(|line| format!(" \t{}  \r\n", line.to_uppercase())).collect();
        assert_eq!(run(GAME, format!("\u{feff}{untidy}")), run(GAME, input));
    }
}

#[test]
fn anything_unknown_gets_a_hint_and_no_board() {
    let opening = run(GAME, "");
    let letters = ('a'..='z').filter(|letter| !"wasdnq".contains(*letter)).map(String::from);
    for line in letters.chain(["", "ww", "w a", "2", "upp"].map(String::from)) {
        let out = run(GAME, format!("{line}\n"));
        let answer = out.strip_prefix(&opening).unwrap();
        assert!(
            answer.starts_with("Slide with w, a, s, d") && answer.lines().count() == 1,
            "{line}: {answer}"
        );
    }
}

#[test]
fn help_hints_and_records_print_no_board() {
    assert_eq!(board_lines(&run(GAME, "help\n?\nhint\nrecord\nundo\nredo\n")), board_lines(&run(GAME, "")));
}

#[test]
fn a_slide_that_changes_nothing_gets_a_hint_and_no_board() {
    let out = run(GAME, "w\nw\nw\n");
    assert_has(&out, "Nothing can slide up.");
    assert_eq!(boards(&out), 3);
}

#[test]
fn the_goal_and_game_over_are_each_announced_once() {
    let [to_the_end, _] = vectors();
    let out = run(GAME, to_the_end.input);
    assert_eq!(out.matches("You reached the goal of 8!").count(), 1);
    assert_eq!(out.matches("Game over: 72 points").count(), 1);
    assert_has(&out, "This game has ended.");
}

#[test]
fn a_bad_answer_is_asked_again_and_an_empty_one_cancels() {
    let out = run(GAME, "w\nn\n7\n3\n12\n16\n-1\n\nw\n");
    for question in ["Board size (", "Goal (", "Seed ("] {
        assert_eq!(out.matches(question).count(), 2, "{question}");
    }
    assert_has(&out, "Size must be a whole number from 3 to 6, not \"7\".");
    assert_eq!(board_lines(&out), board_lines(&run(GAME, "w\nw\n")));
}

#[test]
fn nothing_is_read_after_q() {
    assert_eq!(run(GAME, "q\nw\n"), run(GAME, ""));
}
