//! What an address opens, and what is said of one that is wrong.

use tinygames_app::{
    features,
    kit::{NewGame, Route},
};
use tinygames_core::{Chute, Codebreak, Game, History, Seed, Twenty48};
use tinygames_text::page;

use crate::harness::{Browser, Doing, Shown, Tab, Tested, elements};

for_every_game!(
    a_bad_part_of_an_address_is_named_and_the_rest_is_used,
    other_sites_tags_are_passed_over_in_silence,
    a_bad_replay_names_its_cause_and_leaves_the_players_game,
    a_game_that_is_not_stored_gives_way_to_the_last_one_played,
    a_stored_game_opens_by_its_id_with_its_replay_or_not,
    text_from_a_link_or_a_field_stays_text,
);

fn a_bad_part_of_an_address_is_named_and_the_rest_is_used<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?seed=7&flavour=mint");
    tab.assert_says(page::address_ignored());
    tab.assert_says(format!("\"flavour\" is not an option of {}", G::TITLE));
    assert_eq!(tab.address(), "?seed=7");
    tab.play(1);
    tab.assert_says(page::address_ignored());
    tab.press("Dismiss");
    assert!(!tab.says(page::address_ignored()));

    Browser::new().open::<G>("?seed=seven").assert_says("The seed must be a whole number");
}

fn other_sites_tags_are_passed_over_in_silence<G: Tested>() {
    let tab = Browser::new().open::<G>("?seed=7&ref=feed&igshid=abc");
    assert_eq!((tab.history().seed().get(), tab.offers("Dismiss")), (7, false));
}

fn a_bad_replay_names_its_cause_and_leaves_the_players_game<G: Tested>() {
    let browser = Browser::new();
    let record = browser.played::<G>(2).history().record();
    let seed = Seed::new(7).unwrap();
    let foreign = match G::SLUG {
        Chute::SLUG => History::<Twenty48>::new(Default::default(), seed).record(),
        _ => History::<Chute>::new(Default::default(), seed).record(),
    };
    for (record, cause) in
        [(&record[..record.len() - 2], "cut"), (&foreign, "is of the game"), ("hello", "not a game record")]
    {
        let tab = browser.open::<G>(&format!("#replay={record}"));
        tab.assert_says(page::replay_not_opened());
        tab.assert_says(cause);
        assert_eq!((tab.doing(), tab.moves()), (Doing::Plain, 2));
    }
}

fn a_game_that_is_not_stored_gives_way_to_the_last_one_played<G: Tested>() {
    let tab = Browser::new().played::<G>(2).browser.open::<G>("?resume=123-456#review");
    tab.assert_says(page::no_such_game());
    assert_eq!((tab.doing(), tab.moves()), (Doing::Plain, 2));
}

fn a_stored_game_opens_by_its_id_with_its_replay_or_not<G: Tested>() {
    let browser = Browser::new();
    let finished = browser.finished::<G>(&G::short()).own_game();
    browser.played::<G>(1);
    let tab = browser.open::<G>(&format!("?resume={}", finished.id));
    assert_eq!((tab.doing(), &tab.own_game()), (Doing::Result, &finished));
    let tab = browser.open::<G>(&format!("?resume={}#replay", finished.id));
    assert_eq!((tab.doing(), tab.history().line().len()), (Doing::Replaying, finished.length));
}

fn text_from_a_link_or_a_field_stays_text<G: Tested>() {
    const MARKUP: &str = "\"><u>&";
    let encoded = "a%22%3E%3Cu%3Eb";
    let mut tab = Browser::new().open::<G>(&format!("?seed={encoded}&{encoded}=1#replay={encoded}"));
    tab.assert_says("<u>");
    tab.send(Route::NewGame);
    tab.send(features::new_game::Msg::Seed(MARKUP.to_owned()));
    tab.send(features::new_game::Msg::Start(features::new_game::Way::Alone));
    tab.assert_says(MARKUP);
    let all: Vec<_> = tab.panels().iter().flat_map(|panel| elements(&panel.html)).collect();
    assert!(all.iter().all(|element| element.tag != "u"));
    assert!(all.iter().any(|element| element.get("value") == Some(MARKUP)));
}

#[test]
fn an_option_out_of_range_is_named_with_its_limits() {
    let tab = Browser::new().open::<Codebreak>("?seed=7&tries=99&pegs=3");
    tab.assert_says("The option tries must be a whole number from 6 to 12, not \"99\".");
    assert_eq!(tab.address(), "?seed=7&pegs=3");
}

#[test]
fn a_seed_left_to_chance_stays_out_of_the_address_and_changes_on_starting_over() {
    let mut tab = Browser::new().open::<Twenty48>("?size=3");
    let seed = tab.history().seed();
    tab.reload();
    assert_eq!((tab.history().seed(), tab.address().as_str()), (seed, "?size=3"));
    tab.send(NewGame::Restart);
    assert_ne!(tab.history().seed(), seed);
}

#[test]
fn a_search_that_is_answered_late_does_not_take_the_board_from_a_newer_game() {
    let mut tab = Browser::new().played::<Twenty48>(2);
    let late = tab.with_slow_database(|app, now| app.on_command(NewGame::Address("?size=5".to_owned()), now));
    tab.send(NewGame::Again);
    tab.play(1);
    late.into_iter().for_each(|event| tab.on_event(event));
    assert_eq!((tab.moves(), tab.address().as_str()), (1, "?size=3"));
}

#[test]
fn a_goal_that_the_board_cannot_reach_is_warned_of() {
    for (address, is_warned) in [("?size=3", true), ("?size=3&goal=1024", false), ("?goal=65536", false)] {
        let mut tab = Browser::new().open::<Twenty48>(address);
        tab.press("Play");
        assert_eq!(tab.says("No tile on a 3 × 3 board can pass 1024"), is_warned, "{address}");
    }
}

#[test]
fn an_embedded_page_has_no_way_to_the_hub_whatever_it_goes_on_to() {
    let has_way_out =
        |tab: &Tab<Chute>| tab.panels().iter().any(|panel| panel.html.contains("../index.html"));
    assert!(has_way_out(&Browser::new().open("?seed=7")));
    for address in ["?embed&seed=7", "?embed=1&rival=easy"] {
        let mut tab = Browser::new().open::<Chute>(address);
        tab.play(1);
        tab.send(NewGame::Address("?rows=5".to_owned()));
        tab.reload();
        assert!(
            !has_way_out(&tab) && tab.address() == "?rows=5&embed" && !tab.offers("Dismiss"),
            "{address}"
        );
    }
}
