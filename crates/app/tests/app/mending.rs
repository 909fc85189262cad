//! An entry of a followed game is changed in place, and the later ones are kept.

use tinygames_app::kit::{Help, Route};
use tinygames_core::{
    Chute, Codebreak, Game, Twenty48, Yahtzee,
    codebreak::Code,
    yahtzee::{Category, Move},
};
use tinygames_text::entry;
use tinygames_ui::Via;

use crate::harness::{Browser, Doing, Shown, Tab};

type Turn = (&'static str, Category);

const TURNS: [Turn; 4] = [
    ("6 6 6 6 6", Category::Yahtzee),
    ("3 3 3 2 2", Category::Threes),
    ("4 4 4 4 4", Category::Fours),
    ("1 2 3 4 6", Category::SmallStraight),
];

fn enter(tab: &mut Tab<Yahtzee>, (dice, category): Turn) {
    tab.tap_keys(dice);
    let keys = <Yahtzee as crate::harness::Tested>::keys_for(&tab.history().view(), Move::Score(category));
    keys.into_iter().for_each(|key| tab.send(tinygames_app::kit::BoardInput::Key(key)));
}

fn pad(address: &str, turns: &[Turn]) -> Tab<Yahtzee> {
    let mut tab = Browser::new().open::<Yahtzee>(address);
    for &turn in turns {
        enter(&mut tab, turn);
        tab.wait(1000);
    }
    tab
}

const ALONE: &str = "?rules=official&follow";
const TABLE: &str = "?rules=official&follow&players=2";

#[test]
fn undoing_back_to_a_slip_and_entering_it_rightly_changes_only_the_slip() {
    let right = ("6 6 6 6 1", Category::Yahtzee);
    for (address, reloads) in [(ALONE, false), (ALONE, true), (TABLE, false), (TABLE, true)] {
        let mut tab = pad(address, &TURNS);
        for _ in 0..2 * TURNS.len() {
            tab.press("Undo");
            if reloads {
                tab.reload();
            }
        }
        enter(&mut tab, right);
        tab.assert_says(entry::later_entries_kept());
        // The joker's bonus goes with the Yahtzee that earned it.
        let (mended, wanted) =
            (tab.browser.games(), pad(address, &[&[right], &TURNS[1..]].concat()).own_game());
        assert_eq!(
            (mended.len(), &mended[0].record, &mended[0].details.table),
            (1, &wanted.record, &wanted.details.table)
        );
        assert!(mended[0].place == wanted.place && !mended[0].is_assisted());
    }
}

#[test]
fn a_box_is_pressed_to_change_it_and_can_be_left_as_it_was_or_removed() {
    let mut tab = pad(ALONE, &TURNS);
    let whole = tab.history().clone();
    tab.press_on_board("Change: Threes", Via::Touch);
    tab.assert_says(entry::changing(2));
    tab.press("Leave as it was");
    assert_eq!(tab.history(), &whole);

    tab.press_on_board("Change: Threes", Via::Touch);
    enter(&mut tab, ("3 3 3 2 2", Category::FullHouse));
    assert_eq!(tab.history().game().score(), whole.game().score() - 9 + 25);
    tab.press_on_board("Change: Full house", Via::Touch);
    tab.press("Remove it");
    assert_eq!(tab.history(), pad(ALONE, &[TURNS[0], TURNS[2], TURNS[3]]).history());
}

#[test]
fn a_later_entry_that_no_longer_fits_is_named_and_kept_until_the_player_decides() {
    let mut tab = pad(ALONE, &TURNS);
    tab.press_on_board("Change: Threes", Via::Touch);
    enter(&mut tab, ("3 3 4 2 2", Category::Fours));
    tab.assert_says("Entry 3 (Fours) does not fit");
    tab.reload();
    assert!(tab.says("Entry 3 (Fours) does not fit") && tab.says("already filled"), "{}", tab.text());

    let mut moved = Browser::new().open::<Yahtzee>("");
    moved.file = tab.browser.export();
    ["Menu", "Your games", "Data", "Import"].into_iter().for_each(|label| moved.press(label));
    for mut tab in [moved.browser.open("?follow"), tab] {
        enter(&mut tab, ("", Category::LargeStraight));
        assert_eq!(tab.history().game().score(), 50 + 4 + 140 + 30);
    }
}

#[test]
fn any_seats_entry_is_changed_from_the_list() {
    let mut tab = pad(TABLE, &TURNS);
    ["Menu", "Change an entry", "1. Rolled 3 3 3 2 2, Threes"].into_iter().for_each(|label| tab.press(label));
    enter(&mut tab, ("3 3 3 3 2", Category::Threes));
    assert_eq!(tab.table(), (0, vec![50 + 120, 12 + 30]));
}

#[test]
fn a_finished_pad_that_is_mended_is_one_game() {
    for (address, seats) in [(ALONE, 1), (TABLE, 2)] {
        let turns = Vec::from_iter(
            tinygames_core::yahtzee::Rules::House
                .boxes()
                .iter()
                .flat_map(|&each| vec![("1 2 2 4 6", each); seats]),
        );
        let mut tab = pad(address, &turns);
        tab.wait(5000);
        let score = tab.own_game().score;
        (0..2).for_each(|_| tab.press("Undo"));
        enter(&mut tab, ("6 6 6 6 5", Category::Chance));
        tab.wait(5000);
        let games = tab.browser.games();
        assert_eq!(
            (tab.doing(), games.len(), games[0].score, games[0].over),
            (Doing::Result, 1, score + 14, true)
        );
    }
}

#[test]
fn undo_goes_one_step_back_and_nothing_else_is_dropped() {
    let mut tab = pad(ALONE, &TURNS[..2]);
    let dice = |tab: &Tab<Yahtzee>| String::from_iter(tab.slots().into_iter().map(|slot| slot.1));
    tab.tap_keys("1 2");
    tab.send(Route::Ask(Help::Hint));
    tab.assert_says(entry::finish_first());
    tab.reload();
    assert_eq!((dice(&tab), tab.moves()), ("12".to_owned(), 4));
    tab.press("Undo");
    assert_eq!((dice(&tab), tab.moves()), ("1".to_owned(), 4));
    (0..2).for_each(|_| tab.press("Undo"));
    assert_eq!((tab.history().view().rolls_left, tab.moves()), (2, 3));

    tab.key("1");
    tab.key(" ");
    tab.tap_keys("5");
    tab.press("Hint");
    assert_eq!((dice(&tab), tab.doing()), ("5".to_owned(), Doing::Entering));
}

#[test]
fn dice_are_typed_and_erased_wherever_the_focus_is() {
    let mut tab = Browser::new().open::<Yahtzee>(ALONE);
    tab.type_keys("123<<666");
    ["Backspace", "5", "4"].into_iter().for_each(|key| tab.key(key));
    assert_eq!(tab.history().view().rolled().unwrap().map(u8::from), [1, 6, 6, 5, 4]);
}

#[test]
fn a_wrong_clue_is_pressed_and_changed_when_it_is_caught_rows_later() {
    let (mut tab, secret): (_, Code) = (Browser::new().open::<Codebreak>("?follow"), "6354".parse().unwrap());
    let answer = |tab: &mut Tab<Codebreak>| {
        let (guess, _) = tab.session().waiting().unwrap();
        tab.enter(&secret.clue(&guess));
    };
    tab.tap_keys("0 0");
    while !tab.says("contradict") {
        answer(&mut tab);
    }
    let guesses = tab.history().line().to_vec();
    assert!(guesses.len() > 1 && tab.offers("Change an earlier one"), "{}", tab.text());

    tab.press_on_board(&format!("Change: {}", guesses[0]), Via::Touch);
    answer(&mut tab);
    assert_eq!(tab.history().moves(), guesses);
    while tab.doing() == Doing::Entering {
        answer(&mut tab);
    }
    assert_eq!(tab.history().moves().last(), Some(&secret));
}

#[test]
fn a_tile_that_was_put_in_the_wrong_cell_is_moved() {
    let mut tab = Browser::new().open::<Twenty48>("?size=3&setup");
    tab.tap_keys("2 2");
    tab.press("Follow");
    for (key, cell) in
        [("ArrowLeft", "Row 3, column 3"), ("ArrowUp", "Row 2, column 2"), ("ArrowDown", "Row 1, column 1")]
    {
        tab.key(key);
        tab.type_in(cell, "2");
    }
    tab.send(Route::Entry(0, 0));
    tab.type_in("Row 2, column 3", "4");
    assert_eq!(tab.history().view().board.rows(), [[2, 0, 0], [0, 0, 0], [4, 2, 4]]);
}

/// Local storage holds a long game in chunks, which a move never rewrites.
#[test]
fn an_early_entry_of_a_long_game_is_changed_in_both_stores() {
    let mut long = Browser::new().open::<Chute>("?follow");
    long.is_coach_slow = true;
    // Blocks that are all alike join like the digits of a binary counter, so one column holds hundreds.
    for drop in 0..520 {
        long.follow((1 + drop % 5).to_string().parse().unwrap(), 0);
    }
    long.send(Route::Entry(0, 0));
    long.tap_keys("4");
    let mended = long.history().clone();
    long.browser.database.is_blocked.set(true);
    long.reload();
    assert!(long.history() == &mended && mended.moves().len() == 520 && mended.given(0) != mended.given(1));
}
