//! Codebreak by example.

use tinygames_core::{
    Codebreak, Game, Tally,
    codebreak::{Clue, Code},
};
use tinygames_tests::codebreak::all_codes;
use tinygames_text::{Worded, wording};

use crate::{
    support::{brief, played, refusal, start},
    test,
};

/// Its first code is 6353.
const SEED: &str = "seed=2026";

#[test]
fn a_peg_earns_at_most_one_clue_peg_and_black_comes_first() {
    let clues = [
        ("1123", "1222", 2, 0),
        ("1122", "2211", 0, 4),
        ("1234", "5111", 0, 1),
        ("5111", "1234", 0, 1),
        ("1213", "2121", 0, 3),
        ("88812", "18888", 2, 2),
        ("123", "456", 0, 0),
    ];
    for (secret, guess, black, white) in clues {
        let [secret, guess] = [secret, guess].map(|text| text.parse::<Code>().unwrap());
        assert_eq!(secret.clue(&guess), Clue { black, white }, "{secret} {guess}");
    }
}

#[test]
fn cracking_a_code_pays_one_and_the_tries_left_and_deals_the_next() {
    let mut game = start::<Codebreak>(SEED);
    assert_eq!(<Codebreak as Worded>::summary(game.game().summary()).to_string(), "No code cracked.");
    assert_eq!(
        brief(&game.play_text("1122").unwrap()),
        "[{type:guessed,code:1122,black:0,white:0,possible:256}]"
    );
    game.play_text("1122").unwrap();
    assert_eq!(
        brief(&game.play_text("6353").unwrap()),
        "[{type:guessed,code:6353,black:4,white:0,possible:1},{type:cracked,points:8},{type:dealt,possible:1296}]"
    );
    assert!(
        brief(&game.view()).ends_with("guesses:[],possible:1296,cracked:1,score:8,over:false,ending:null}")
    );
    assert_eq!(
        <Codebreak as Worded>::summary(game.game().summary()).to_string(),
        "1 code cracked in 3 guesses."
    );
    assert_eq!(game.game().summary().tally, Tally { amount: 3, out_of: 1 });
}

#[test]
fn the_last_try_can_still_crack_a_code() {
    let view = played::<Codebreak>(&format!("{SEED} tries=6"), "1111 1111 1111 1111 1111 6353").view();
    assert_eq!((view.score, view.over), (1, false));
}

#[test]
fn the_secret_shows_only_when_a_code_has_outlasted_the_tries() {
    let mut game = played::<Codebreak>(&format!("{SEED} tries=6"), "1111 1111 1111 1111 1111");
    assert!(!brief(&game.view()).contains("secret"));
    assert!(brief(&game.play_text("1111").unwrap()).ends_with("{type:over,ending:finished,secret:6353}]"));
    assert!(brief(&game.view()).ends_with("over:true,ending:finished,secret:6353}"));
}

#[test]
fn the_last_board_stays_when_all_the_codes_are_cracked() {
    let view = played::<Codebreak>(&format!("{SEED} codes=1"), "1122 6353").view();
    assert_eq!((view.guesses.len(), view.possible, view.score, view.over), (2, 1, 9, true));
}

#[test]
fn zero_codes_means_no_limit() {
    let codes = |setup| start::<Codebreak>(setup).options().codes();
    assert_eq!(["seed=7 codes=0", "seed=7 codes=1"].map(codes), [None, Some(1)]);
}

#[test]
fn every_code_of_the_board_is_a_move_and_nothing_else_is() {
    let game = start::<Codebreak>("seed=7 pegs=3 colours=5");
    assert_eq!(game.game().legal_moves().iter().map(Code::to_string).collect::<Vec<_>>(), all_codes(3, 5));
    assert_eq!(refusal(&game, "1234"), "a guess needs 3 pegs, not 4");
    assert_eq!(refusal(&game, "156"), "there is no colour 6: this board has 5");
    for text in ["12", "123456", "120", "129", "1 2", "１２３"] {
        assert!(refusal(&game, text).contains("is not a move"), "{text}");
    }
    assert_eq!(brief(&serde_json::from_str::<Code>("\"123\"").unwrap()), "123");
}

#[test]
fn no_two_colours_share_an_initial() {
    let initials: std::collections::BTreeSet<_> = (1..=Code::MOST_COLOURS)
        .map(|colour| wording::codebreak::colour(colour).to_string().remove(0))
        .collect();
    assert_eq!(initials.len(), usize::from(Code::MOST_COLOURS));
}
