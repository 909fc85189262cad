//! Games that are played elsewhere: a position that is followed, the score pad, and a code that the player thinks of.

use tinygames_app::{
    kit::{BoardInput, Event, Route, playback},
    page::{Focused, KeyUse},
};
use tinygames_core::{
    Chance, Codebreak, Game, Twenty48, Yahtzee,
    codebreak::Code,
    yahtzee::{Category, Move},
};
use tinygames_text::{codebreak_position, entry, review};

use crate::harness::{Browser, Doing, Shown, Tab, Tested, elements};

for_every_game!(
    each_move_waits_for_its_chance_and_then_gets_the_next_hint,
    a_move_that_waits_can_be_taken_back,
    a_followed_game_is_still_followed_on_another_device,
);

/// Someone's position after a move, being followed, with its first hint.
fn following<G: Tested>() -> Tab<G> {
    let record = Browser::new().played::<G>(1).history().record();
    let mut tab = Browser::new().open::<G>(&format!("#replay={record}"));
    tab.steer(playback::Msg::Step);
    tab.press("Edit this position");
    tab.press("Follow");
    assert_eq!(tab.doing(), Doing::Hinted);
    tab
}

/// Makes a move that meets chance, as far as its slots.
fn choose<G: Tested>(tab: &mut Tab<G>) {
    let game = tab.history().game();
    let mv = game.legal_moves().into_iter().find(|&mv| G::Chance::follows(game, mv)).unwrap();
    G::keys_for(&game.view(), mv).into_iter().for_each(|key| tab.send(BoardInput::Key(key)));
    assert_eq!(tab.doing(), Doing::Entering);
}

/// Presses the keypad's values, in every pair, until the move is made.
fn enter_any<G: Tested>(tab: &mut Tab<G>) {
    for taps in 0..40 {
        let keys = tab
            .controls()
            .into_iter()
            .filter(|(key, _)| key.get("data-style").is_some() && key.tag == "button");
        let Some((_, key)) = keys.take(1 + [taps / 8, taps / 2 % 4][taps % 2]).last() else { return };
        tab.send(key);
    }
    panic!("no chance was taken: {}", tab.text());
}

fn each_move_waits_for_its_chance_and_then_gets_the_next_hint<G: Tested>() {
    let mut tab = following::<G>();
    tab.assert_says(entry::following());
    choose(&mut tab);
    assert!(tab.moves() == 0 && tab.board().is_empty());
    enter_any(&mut tab);
    assert_eq!((tab.moves(), tab.doing(), tab.history().given(0).is_some()), (1, Doing::Hinted, true));
    tab.reload();
    choose(&mut tab);
    assert_eq!(tab.browser.places(), [1]);
}

fn a_move_that_waits_can_be_taken_back<G: Tested>() {
    let mut tab = following::<G>();
    choose(&mut tab);
    assert_eq!(tab.read_key("2", false, Focused::Slot), KeyUse::Pass);
    assert_eq!(tab.read_key("Escape", false, Focused::Slot), KeyUse::Do(Route::Back.into()));
    tab.press("Cancel");
    assert_eq!((tab.doing(), tab.history().line().len()), (Doing::Hinted, 0));
    choose(&mut tab);
    assert!(tab.back() && tab.doing() == Doing::Hinted, "Back does the same");
    assert!(!tab.back());
}

fn a_followed_game_is_still_followed_on_another_device<G: Tested>() {
    let mut tab = following::<G>();
    choose(&mut tab);
    enter_any(&mut tab);
    tab.choose_from_menu("Your games");
    assert_eq!(
        tab.text().matches(&entry::following().to_string()).count(),
        2,
        "in the header and in its row"
    );
    ["Data", "Export"].into_iter().for_each(|label| tab.press(label));
    let mut other = Browser::new().open::<G>("");
    other.choose_from_menu("Your games");
    other.file = tab.file.clone();
    ["Data", "Import"].into_iter().for_each(|label| other.press(label));
    choose(&mut other.browser.open::<G>(""));
}

#[test]
fn a_new_tile_goes_where_it_is_put() {
    let mut tab = Browser::new().open::<Twenty48>("?size=3&setup");
    tab.tap_keys("2 2");
    tab.press("Follow");
    tab.key("ArrowLeft");
    assert!(tab.control("Row 1, column 1").is_none(), "the slide has filled it");
    tab.type_in("Row 3, column 2", "8");
    assert!(tab.moves() == 0 && tab.says("8"));
    tab.tap_keys("4");
    assert_eq!(tab.history().view().board.rows(), [[4, 0, 0], [0, 0, 0], [0, 4, 0]]);
}

fn score(tab: &mut Tab<Yahtzee>, dice: &str, category: Category) {
    tab.tap_keys(dice);
    tab.make(Move::Score(category));
}

#[test]
fn real_dice_take_five_faces_and_a_box_and_the_card_does_the_sums() {
    let mut tab = Browser::new().open::<Yahtzee>("?rules=official&follow");
    assert!(tab.says("Real dice") && tab.app.keeps_awake() && tab.browser.games().is_empty());
    score(&mut tab, "6 6 6 6 6", Category::Yahtzee);
    score(&mut tab, "6 6 6 6 6", Category::Sixes);
    tab.reload();
    score(&mut tab, "6 6 6 6 6", Category::LargeStraight);
    for (dice, category) in [("5 5 5 5 1", Category::Fives), ("4 4 4 4 1", Category::Fours)] {
        score(&mut tab, dice, category);
    }
    assert_eq!(tab.history().game().score(), 50 + 130 + 140 + 20 + 16 + 35);
    while let Some(open) = {
        let card = tab.history().view().score_card();
        card.open().next()
    } {
        score(&mut tab, "1 2 2 4 6", open);
    }
    assert!(
        tab.doing() == Doing::Result && !tab.app.keeps_awake() && !tab.is_assisted() && tab.says("Best 0 ")
    );
    tab.press("Review");
    assert!(tab.has_announced(review::ready()));
    tab.press("Close");
    tab.press("Play again");
    assert!(
        tab.says("Real dice") && tab.doing() == Doing::Entering && tab.address() == "?rules=official&follow"
    );
}

#[test]
fn earlier_rolls_may_be_entered_and_only_then_are_they_judged() {
    let mut tab = Browser::new().open::<Yahtzee>("?follow");
    score(&mut tab, "1 2 3 4 6", Category::SmallStraight);
    tab.tap_keys("5 5 5 1 2");
    tab.press("Hint");
    tab.assert_says("Keep the fives");
    tab.key(" ");
    tab.tap_keys("5 3");
    assert_eq!(tab.doing(), Doing::Hinted);
    let rolls = [0, 2, 3].map(|place| tab.history().given(place).unwrap());
    assert_eq!(rolls.map(|roll| roll.skipped), [2, 0, 0]);
    assert_eq!(rolls[2].dice.map(u8::from), [5, 5, 5, 5, 3]);
}

#[test]
fn undo_mends_a_slip_on_a_score_pad_and_is_no_help() {
    let mut tab = Browser::new().open::<Yahtzee>("?follow");
    score(&mut tab, "3 3 3 2 2", Category::Threes);
    tab.key("z");
    tab.make(Move::Score(Category::FullHouse));
    assert_eq!(tab.history().game().score(), 25);
    (0..2).for_each(|_| tab.press("Undo"));
    score(&mut tab, "3 3 3 3 2", Category::FourKind);
    assert_eq!((tab.history().game().score(), tab.is_assisted(), tab.browser.places()), (14, false, vec![2]));
}

#[test]
fn a_pad_and_an_ordinary_game_each_open_by_their_own_address() {
    let browser = Browser::new();
    let game = browser.played::<Yahtzee>(3).own_game();
    let mut pad = browser.open::<Yahtzee>("?follow");
    assert_eq!((pad.moves(), browser.open::<Yahtzee>("").own_game()), (0, game));
    score(&mut pad, "1 1 1 1 2", Category::Ones);
    assert_eq!(browser.open::<Yahtzee>("?follow").moves(), 2);
    pad.on_event(Event::Visible(false));
    assert!(!pad.app.keeps_awake());
}

/// Gives the clue to the guess that waits, as one who is thinking of this code would.
fn answer(tab: &mut Tab<Codebreak>, secret: &Code) {
    let html: String = tab.html();
    let pegs = elements(&html)
        .into_iter()
        .filter(|slot| slot.get("aria-label").is_some_and(|label| label.contains(", peg ")));
    let clue = secret.clue(&pegs.map(|peg| peg.text.trim().to_owned()).collect::<String>().parse().unwrap());
    tab.tap_keys(&clue.black.to_string());
    if clue.black < 4 {
        tab.tap_keys(&clue.white.to_string());
    }
}

fn thinking_of_a_code() -> Tab<Codebreak> {
    let mut tab = Browser::new().open::<Codebreak>("");
    tab.key("n");
    tab.press("Think of a code");
    tab
}

#[test]
fn the_coach_cracks_a_code_that_the_player_thinks_of() {
    let (mut tab, secret) = (thinking_of_a_code(), "6354".parse().unwrap());
    tab.assert_says(codebreak_position::think_of(4));
    while tab.doing() == Doing::Entering {
        answer(&mut tab, &secret);
    }
    assert_eq!((tab.doing(), tab.history().moves().last()), (Doing::Result, Some(&secret)));
    assert!(tab.moves() <= 6);
    let verdict = codebreak_position::coach_cracked(tab.moves());
    assert!(
        tab.says(&verdict)
            && tab.has_announced(&verdict)
            && !tab.says("You cracked")
            && !tab.offers("Review")
    );
    tab.choose_from_menu("Your games");
    assert_eq!(tab.text().matches(&verdict.to_string()).count(), 2, "in the result and in its row");
}

#[test]
fn a_clue_that_no_code_fits_is_refused_and_stays_to_be_mended() {
    let mut tab = thinking_of_a_code();
    tab.tap_keys("3 1");
    assert!(tab.moves() == 0 && tab.says(codebreak_position::no_such_clue(3, 1, 1)));
    tab.tap_keys("0 0");
    while !tab.says("contradict") {
        assert_eq!(tab.doing(), Doing::Entering);
        tab.tap_keys("0 0");
    }
    assert!(tab.says(format!("and {} contradict", tab.moves() + 1)));
}
