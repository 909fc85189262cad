//! The editor of positions.

use tinygames_app::{
    features,
    kit::{NewGame, form, playback},
};
use tinygames_core::{Chute, Codebreak, Game, Twenty48, Yahtzee};
use tinygames_saves::link::Link;
use tinygames_text::{chute_position, codebreak_position, entry, twenty48_position, yahtzee_position};
use tinygames_ui::{Screen, entry::Values};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_replays_position_is_edited_and_played_on_apart_from_best,
    a_position_is_shared_as_a_link,
    the_coach_is_asked_about_a_position_in_one_press,
    the_editor_opens_by_its_address_and_keeps_what_was_typed_when_it_is_closed,
);

/// The editor, on the position after three moves of someone's game.
fn editing<G: Tested>() -> Tab<G> {
    let record = Browser::new().played::<G>(4).history().record();
    let mut tab = Browser::new().open::<G>(&format!("#replay={record}"));
    tab.steer(playback::Msg::Seek(3));
    tab.press("Edit this position");
    tab
}

fn values_on<G: Tested>(tab: &Tab<G>) -> Values {
    G::Screen::ENTRY.unwrap().values(&tab.history().view())
}

fn invalid<G: Tested>(tab: &Tab<G>) -> Vec<String> {
    let slots = tab.controls().into_iter().filter(|(slot, _)| slot.get("aria-invalid").is_some());
    slots.map(|(slot, _)| slot.get("aria-label").unwrap().to_owned()).collect()
}

fn a_replays_position_is_edited_and_played_on_apart_from_best<G: Tested>() {
    let mut tab = editing::<G>();
    let values = values_on(&tab);
    tab.press("Play on");
    assert_eq!((tab.doing(), tab.app.layers(), values_on(&tab)), (Doing::Plain, 0, values));
    tab.assert_says(entry::from_a_position());
    let position = tab.history().clone();
    tab.reload();
    assert_eq!(tab.history(), &position);
    tab.press("Hint");
    assert_eq!(tab.doing(), Doing::Hinted, "there is no Best to warn of");
    tab.finish();
    tab.assert_says("Best 0 ");
}

fn a_position_is_shared_as_a_link<G: Tested>() {
    let mut tab = editing::<G>();
    let values = values_on(&tab);
    tab.press("Share");
    assert!(tab.says("From a position") && tab.browser.games().is_empty());
    let mut friend = Browser::new().open::<G>(&Link::find(&tab.sent().url).unwrap().rest);
    friend.assert_says(entry::shared_position());
    friend.press("Play on");
    assert_eq!((friend.doing(), values_on(&friend)), (Doing::Plain, values));
}

fn the_editor_opens_by_its_address_and_keeps_what_was_typed_when_it_is_closed<G: Tested>() {
    let browser = Browser::new();
    let game = browser.played::<G>(2).own_game();
    let mut tab = browser.open::<G>("?setup");
    assert!(tab.dialog().as_deref() == Some("editor") && tab.address().ends_with("setup"));
    tab.send(features::editor::Msg::Slots(form::Msg::Type(0, "<b>".to_owned())));
    tab.press("Play on");
    assert!(tab.says("“<b>”") && !invalid(&tab).is_empty());
    tab.key("Escape");
    assert_eq!((tab.app.layers(), tab.own_game()), (0, game));
    tab.key("n");
    tab.press("Set up a position");
    tab.assert_says("“<b>”");
    tab.press("Clear");
    assert!(invalid(&tab).is_empty());
}

#[test]
fn a_board_takes_one_tap_a_cell() {
    let mut tab = Browser::new().open::<Twenty48>("?size=3&setup");
    tab.tap_keys("2 2 Blank Blank 1024 8 Erase 4 Blank Blank 16");
    tab.press("Play on");
    assert_eq!(tab.history().view().board.rows(), [[2, 2, 0], [0, 1024, 4], [0, 0, 16]]);
}

#[test]
fn a_board_is_typed_with_no_key_between_its_tiles() {
    for (typed, cells, cursor) in [
        ("2", "2", "Row 1, column 2"),
        ("248", "2 4 8", "Row 1, column 4"),
        ("2562048", "256 2048", "Row 1, column 3"),
        ("2512816", "2 512 8 16", "Row 2, column 1"),
        ("2004 8  2", "2   4 8  2", "Row 2, column 4"),
        ("۱۶2,048", "16 2048", "Row 1, column 3"),
        ("24<<8", "8", "Row 1, column 2"),
        ("10", "10", "Row 1, column 1"),
    ] {
        let mut tab = Browser::new().open::<Twenty48>("?setup");
        tab.type_keys(typed);
        let shown = Vec::from_iter(tab.slots().into_iter().map(|slot| slot.1)).join(" ");
        assert_eq!((shown.trim_end(), &*tab.cursor(), invalid(&tab).len()), (cells, cursor, 0), "{typed}");
    }
}

#[test]
fn a_longer_tile_that_is_typed_over_a_position_spoils_no_other_cell() {
    let mut tab = Browser::new().open::<Twenty48>("?setup");
    tab.type_in("Row 1, column 1", "4 8 16");
    tab.type_in("Row 1, column 1", "2");
    tab.type_keys("048");
    assert_eq!(Vec::from_iter(tab.slots().into_iter().take(4).map(|slot| slot.1)), ["2048", "8", "16", ""]);
}

#[test]
fn a_score_may_have_its_thousands_marked() {
    for (typed, score) in
        [("5,120", 5120), ("5.120", 5120), ("1 00 000", 100_000), ("12'345", 12_345), ("5,12", 0)]
    {
        let mut tab = Browser::new().open::<Twenty48>("?setup");
        tab.tap_keys("2 2");
        tab.type_in("Score, if you like", typed);
        tab.press("Play on");
        assert_eq!(
            (tab.history().game().score(), tab.says("is not a whole number")),
            (score, score == 0),
            "{typed}"
        );
    }
}

#[test]
fn the_rolls_left_that_a_message_asks_for_can_be_entered() {
    let mut tab = Browser::new().open::<Yahtzee>("?setup");
    tab.type_in("Rolls left", "2");
    tab.assert_says(yahtzee_position::wrong_rolls_left(false));
    tab.type_in("Rolls left", "3");
    tab.press("Play on");
    assert!(tab.history().is_from_a_position());
}

#[test]
fn what_is_impossible_is_named_at_its_field_and_other_options_lose_nothing() {
    let mut tab = Browser::new().open::<Twenty48>("?setup");
    tab.press("Follow");
    tab.assert_says(twenty48_position::no_tiles());
    tab.type_in("Row 1, column 2", "2048");
    tab.type_in("Row 4, column 4", "8");
    tab.press("3 × 3");
    assert!(tab.says(twenty48_position::tile_too_large(2048, 3)) && invalid(&tab) == ["Row 1, column 2"]);
    tab.press("4 × 4");
    tab.press("Play on");
    let rows = tab.history().view().board.rows();
    assert_eq!((rows[0][1], rows[3][3]), (2048, 8));
}

#[test]
fn a_well_is_entered_column_by_column() {
    let mut tab = Browser::new().open::<Chute>("?columns=3&setup");
    tab.tap_keys("2 4 16 8 Blank 16");
    assert!(tab.says(chute_position::would_join(16)) && invalid(&tab).len() == 2);
    tab.tap_keys("Erase 32");
    tab.type_in("Row 2, column 3", "2");
    tab.press("Play on");
    assert!(tab.says(chute_position::floating(3)) && invalid(&tab) == ["Row 2, column 3"]);
    tab.tap_keys("Blank");
    tab.press("Play on");
    let view = serde_json::to_value(tab.history().view()).unwrap();
    assert_eq!(format!("{} {} {}", view["well"], view["hand"], view["next"]), "[[16,8],[32],[]] 2 4");
}

#[test]
fn a_card_offers_only_what_each_box_can_hold() {
    let mut tab = Browser::new().open::<Yahtzee>("?setup");
    tab.tap_keys("3 Blank");
    assert!(tab.offers("9") && !tab.offers("4"));
    tab.type_in("Full house", "24");
    tab.type_in("Die 1", "6");
    tab.press("Play on");
    assert!(tab.says("Full house cannot be “24”.") && tab.says(yahtzee_position::dice_count()));
    tab.type_in("Full house", "25");
    tab.type_in("Die 2", "6");
    tab.tap_keys("6 1 2 1");
    tab.press("Play on");
    let view = tab.history().view();
    assert_eq!((view.score, view.dice.len(), view.rolls_left), (28, 5, 1));
}

#[test]
fn clues_that_contradict_each_other_are_named_by_their_rows() {
    let mut tab = Browser::new().open::<Codebreak>("?setup");
    tab.tap_keys("1 1 1 1 0 0  2 3 4 5 1 1  1 1 2 2 3 0");
    assert!(tab.says("rows 1 and 3 contradict"), "{}", tab.text());
    assert!(invalid(&tab).len() == 12 && invalid(&tab).iter().all(|slot| !slot.starts_with("Row 2")));
    tab.type_in("Row 3, black", "1");
    tab.type_in("Row 4, peg 1", "5");
    tab.press("Play on");
    tab.assert_says(codebreak_position::row_unfinished(4));
    tab.type_in("Row 4, peg 1", "");
    tab.press("Play on");
    assert_eq!((tab.doing(), tab.history().view().guesses.len()), (Doing::Plain, 3));
}

#[test]
fn a_game_that_is_over_cannot_be_played_on() {
    let mut tab = Browser::new().finished::<Twenty48>(&Twenty48::short());
    tab.send(NewGame::Address("#review".to_owned()));
    while tab.session().can_redo() {
        tab.press("Step");
    }
    tab.press("Edit this position");
    tab.press("Play on");
    tab.assert_says(entry::already_over());
}

fn the_coach_is_asked_about_a_position_in_one_press<G: Tested>() {
    let mut tab = editing::<G>();
    let values = values_on(&tab);
    tab.press("Ask the coach");
    assert_eq!((tab.doing(), values_on(&tab)), (Doing::Hinted, values));
}
