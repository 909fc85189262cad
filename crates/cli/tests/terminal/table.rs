//! Yahtzee at a table.

use tinygames_core::yahtzee::Category;

use crate::{assert_has, refusal, run};

#[test]
fn people_and_computers_play_to_a_verdict_a_comparison_and_a_rematch() {
    let turns: String =
        Category::ALL.map(Category::name).map(|name| format!("roll\nscore:{name}\n").repeat(2)).concat();
    let out = run("yahtzee --players Ann,hard,李 --seed 7", turns + "review\nroll\nagain\n");
    for part in [
        "a table of 3",
        "Over to you, Ann.",
        "Over to you, 李.",
        "Hard computer wins.",
        "Hard computer played best.",
        "Flawless",
        "This game has ended.",
    ] {
        assert_has(&out, part);
    }
    let rematch = out.rsplit_once("a table of 3").unwrap().1;
    assert!(
        rematch.contains("Hard computer: ")
            && rematch.contains("Over to you, 李.")
            && !rematch.contains("Over to you, Ann.")
    );
}

#[test]
fn a_table_that_is_left_can_be_resumed_and_undo_goes_back_a_seat() {
    let out = run("yahtzee --players 2 --seed 7", "roll\nscore:chance\nq\n");
    let command = out.lines().last().unwrap().trim().strip_prefix("tinygames ").unwrap();
    let out = run(command, "undo\n");
    let (before, after) = out.split_once("Took back a move.").unwrap();
    assert!(before.contains("Over to you, Player 2.") && after.contains("Over to you, Player 1."), "{out}");
    assert_has(&refusal(&command[..command.len() - 4], 1), "cut short");
    assert_has(&refusal(&command.replace("yahtzee --resume", "review"), 1), "a table of several games");
}

#[test]
fn players_that_make_no_table_are_refused() {
    assert_has(&refusal("yahtzee --players 7", 2), "from 2 to 6 seats");
    assert_has(&refusal("yahtzee --players Ann", 2), "from 2 to 6 seats");
    assert_has(&refusal(&format!("yahtzee --players Ann,{}", "x".repeat(25)), 2), "at most 24 characters");
    assert_has(&refusal("yahtzee --players Ann,hard,ANN", 2), "Two players are called ANN");
    assert_has(&refusal("chute --players 2", 2), "--players");
}
