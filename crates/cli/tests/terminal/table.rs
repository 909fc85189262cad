//! Yahtzee at a table.

use tinygames_coach::{games::yahtzee::YahtzeeCoach, opponent};
use tinygames_core::{
    Game, Options, Seed, Yahtzee,
    table::{Level, Player, Table},
    yahtzee::Rules,
};

use crate::{assert_has, refusal, run};

#[test]
fn people_and_computers_play_to_a_verdict_a_comparison_and_a_rematch() {
    let turns: String = String::from_iter(
        Rules::House.boxes().iter().map(|each| format!("roll\nscore:{}\n", each.name()).repeat(2)),
    );
    let out = run("yahtzee --players Ann,hard,李 --seed 7", turns + "review\nroll\nagain\n");
    for part in [
        "a table of 3",
        "Over to you, Ann.",
        "Over to you, 李.",
        "Hard computer wins.",
        "Hard computer decided best.",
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

#[test]
fn hard_plays_to_win_as_on_the_page() {
    let mut coach = YahtzeeCoach::default();
    // The first seat makes the best moves, typed as a person's. It gives them, and the computer's score.
    let mut play = |seed, heeds_rivals: bool| {
        let players = vec![Player::default(), Player::computer(Level::Hard)];
        let mut table = Table::<Yahtzee>::in_turns(Options::default(), Seed::new(seed).unwrap(), players, 0);
        while !table.is_over() {
            let (place, seat) = (table.turn(), &table.seats()[table.turn()]);
            let rivals =
                if heeds_rivals && place == 1 { table.rivals_in(seat.round(), 1) } else { Vec::new() };
            let mv =
                opponent::choose_against(&mut coach, &seat.history.view(), &rivals, Level::Hard).unwrap();
            table.seat_mut(place).history.play(mv).unwrap();
        }
        let typed = String::from_iter(table.seats()[0].history.moves().iter().map(|mv| format!("{mv}\n")));
        (typed, table.seats()[1].history.game().score())
    };
    let seed =
        (0..30).find(|&seed| play(seed, true) != play(seed, false)).expect("some table calls for a gamble");
    let (typed, score) = play(seed, true);
    let out = run(&format!("yahtzee --players Ann,hard --seed {seed}"), typed);
    let standing =
        out.lines().rfind(|line| line.contains("Hard computer") && line.contains(char::is_numeric));
    assert_has(standing.unwrap(), &score.to_string());
}
