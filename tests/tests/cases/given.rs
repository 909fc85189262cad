//! Chance that a player gives.

use std::collections::BTreeMap;

use tinygames_core::{Chute, Codebreak, Game, History, Twenty48, Yahtzee, json, outcomes};
use tinygames_text::Worded;

use crate::{
    support::{brief, played, set_up, start},
    test,
};

fn chance<G: Game>(text: &str) -> Option<G::Chance> {
    Some(json::read(&text.replace('\'', "\""), "the chance").unwrap())
}

fn give<G: Game>(game: &mut History<G>, mv: &str, text: &str) {
    game.play_given(mv.parse().unwrap(), chance::<G>(text)).unwrap();
}

/// What a program and a player are told of a chance that is refused, once it has been seen to change nothing.
fn refusal<G: Worded>(game: &History<G>, mv: &str, text: &str) -> [String; 2] {
    let mut after = game.clone();
    let error = after.play_given(mv.parse().unwrap(), chance::<G>(text)).unwrap_err();
    assert!(after == *game, "{text} was refused, but changed the game");
    [error.to_string().replace("the chance is impossible: ", ""), G::chance_refused(&error).to_string()]
}

#[test]
fn a_new_tile_goes_only_where_the_slide_leaves_room() {
    let mut game = set_up::<Twenty48>("{'board':[[0,2,2],[0,4,0],[0,0,0]]}", 7);
    for (mv, text, expected) in [
        (
            "left",
            "{'row':1,'column':0,'value':2}",
            [
                "the cell at row 1, column 0 is full after the slide",
                "After the slide there is already a tile in row 2, column 1.",
            ],
        ),
        (
            "left",
            "{'row':3,'column':0,'value':2}",
            [
                "row 3 and column 0 are not on this board, where both run from 0 to 2",
                "That cell is not on the board.",
            ],
        ),
        (
            "left",
            "{'row':2,'column':0,'value':8}",
            ["a new tile is 2 or 4, not 8", "A new tile is 2 or 4, not 8."],
        ),
    ] {
        assert_eq!(refusal(&game, mv, text), expected);
    }
    assert_eq!(refusal(&game, "up", "{'row':2,'column':0,'value':2}")[0], "nothing can slide up");
    give(&mut game, "left", "{'row':0,'column':2,'value':4}");
    assert_eq!(game.view().board.rows(), [[4, 0, 4], [4, 0, 0], [0, 0, 0]]);
}

#[test]
fn a_move_that_meets_no_chance_has_one_outcome_and_takes_none() {
    let full = set_up::<Chute>("{'well':[[16,8,4],[]],'hand':2,'next':4,'options':{'rows':3}}", 7);
    let expected = ["this move meets no chance, so none can be given", "Chance has no say in this move."];
    assert_eq!(refusal(&full, "1", "{'next':2}"), expected);
    assert_eq!(
        refusal(&played::<Yahtzee>("seed=7", "roll"), "score:chance", "{'dice':[1,1,1,1,1]}"),
        expected
    );
    let listed = outcomes::<Chute>(&full.view(), "1".parse().unwrap()).unwrap();
    assert!(
        brief(&listed).starts_with("[{chance:null,probability:1.0,")
            && listed.len() == 1
            && listed[0].view.over
    );
    assert_eq!(refusal(&full, "2", "{'next':8}")[0], "next is 8, and this deal stops at 4");
}

#[test]
fn a_kept_die_cannot_change() {
    let mut game = start::<Yahtzee>("seed=7");
    give(&mut game, "roll", "{'dice':[1,2,3,4,5]}");
    assert_eq!(
        refusal(&game, "roll:10100", "{'dice':[1,6,6,6,6]}"),
        ["die 3 was kept as a 3, and cannot show 6", "Die 3 was kept, so it still shows 3."]
    );
    give(&mut game, "roll:10100", "{'dice':[1,6,3,6,6]}");
    assert_eq!((brief(&game.view().dice).as_str(), game.view().rolls_left), ("[1,6,3,6,6]", 1));
}

#[test]
fn a_score_pad_needs_only_the_last_dice_of_a_turn() {
    let mut game = start::<Yahtzee>("seed=7 rules=official");
    assert!(refusal(&game, "roll", "{'dice':[6,6,6,6,6],'skipped':3}")[0].starts_with("skipped is 3"));
    for category in ["yahtzee", "sixes"] {
        give(&mut game, "roll", "{'dice':[6,6,6,6,6],'skipped':2}");
        assert_eq!(game.view().rolls_left, 0);
        game.play_text(&format!("score:{category}")).unwrap();
    }
    give(&mut game, "roll", "{'dice':[1,2,3,4,6],'skipped':1}");
    assert!(refusal(&game, "roll:11110", "{'dice':[1,2,3,4,5],'skipped':1}")[0].starts_with("skipped is 1"));
    assert_eq!((game.view().score, game.view().rolls_left), (180, 1));
    assert_eq!(History::from_record(&game.record()), Ok(game));
}

#[test]
fn a_clue_that_no_code_fits_names_the_rows_that_it_contradicts() {
    let mut game = start::<Codebreak>("seed=7");
    give(&mut game, "1111", "{'black':0,'white':0}");
    give(&mut game, "3456", "{'black':1,'white':1}");
    assert_eq!(
        refusal(&game, "1122", "{'black':3,'white':0}"),
        [
            "the clues of guesses 1 and 3 contradict each other: no code fits them all",
            "The clues in rows 1 and 3 contradict each other: no code fits them all."
        ]
    );
    let cause = &refusal(&game, "2234", "{'black':255,'white':255}")[0];
    assert_eq!(cause, "no code gives 255 black and 255 white to guess 3 (2234)");
}

#[test]
fn playing_on_after_given_clues_finds_each_code_that_fits_about_as_often() {
    let mut secrets = BTreeMap::<String, u32>::new();
    for seed in 0..900 {
        let mut game = start::<Codebreak>(&format!("seed={seed} pegs=3 colours=4 tries=6"));
        give(&mut game, "111", "{'black':1,'white':0}");
        give(&mut game, "122", "{'black':2,'white':0}");
        (0..4).for_each(|_| drop(game.play_text("444").unwrap()));
        let view = game.view();
        let secret = view.secret.unwrap();
        assert!(view.guesses.iter().all(|guess| guess.allows(&secret)));
        *secrets.entry(secret.to_string()).or_default() += 1;
    }
    assert_eq!(secrets.keys().collect::<Vec<_>>(), ["123", "124", "132", "142"]);
    assert!(secrets.values().all(|count| (180..270).contains(count)), "{secrets:?}");
}

#[test]
fn a_game_goes_back_to_format_1_once_its_given_chance_is_undone() {
    let mut game = played::<Chute>("seed=7", "1 2");
    let before = game.record();
    give(&mut game, "3", "{'next':4}");
    assert!(before.starts_with("tg1.") && game.record().starts_with("tg2.chute.7.5-8-classic.3.AIS.."));
    game.undo();
    assert_eq!(game.record(), before);
}
