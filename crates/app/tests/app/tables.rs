//! Yahtzee at a table: people and computers, our dice and real ones.

use tinygames_app::{
    features,
    kit::{self, BoardInput, Event, Help, Route, settings::Switch},
};
use tinygames_core::{History, Options, Seed, Twenty48, Yahtzee, table::Level};
use tinygames_saves::{Wins, statistics::Group};
use tinygames_text::{page, together, your_games};
use tinygames_ui::{Key, Via};

use crate::harness::{Browser, Doing, Hub, Shown, Tab, elements};

/// Longer than any pause after a move.
const PAUSE: u64 = 1100;

/// Sets a table up in the dialog. A level's name stands for a computer.
fn set_up(browser: &Browser, players: &[&str]) -> Tab<Yahtzee> {
    let mut tab = browser.open::<Yahtzee>("");
    tab.press("Friends");
    tab.press("One device");
    for (place, player) in players.iter().enumerate() {
        if !tab.offers(&format!("Name of player {}", place + 1)) && place > 1 {
            tab.press("Add a player");
        }
        tab.send(features::seats::Msg::Level(place, Level::named(player)));
        tab.send(features::seats::Msg::Name(place, (*player).to_owned()));
    }
    tab.send(features::seats::Msg::Start);
    tab
}

/// Rolls, fills the first open box, and waits for the next person.
fn take_turn(tab: &mut Tab<Yahtzee>) {
    tab.play(2);
    while tab.doing() == Doing::Waiting {
        tab.wait(PAUSE);
    }
}

fn finish(tab: &mut Tab<Yahtzee>) {
    while tab.doing() != Doing::Result {
        take_turn(tab);
    }
    tab.wait(1000);
}

fn names(tab: &Tab<Yahtzee>) -> Vec<String> {
    tab.app.table().unwrap().seats.into_iter().map(|seat| seat.name).collect()
}

#[test]
fn seats_take_turns_with_dice_of_their_own() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=3&seed=7&rules=official");
    assert_eq!(
        tab.history(),
        &History::new(Options::preset(&[("rules", "official")]), Seed::new(7).unwrap())
    );
    let mut seeds = Vec::new();
    for (turn, name) in [(0, "Player 1"), (1, "Player 2"), (2, "Player 3"), (0, "Player 1")] {
        let prompt = format!("Over to you, {name}.");
        assert!(tab.table().0 == turn && tab.says(&prompt) && tab.has_announced(&prompt), "{}", tab.text());
        seeds.push(tab.history().seed());
        tab.effects.clear();
        take_turn(&mut tab);
    }
    assert!(seeds[0] == seeds[3] && seeds[0] != seeds[1] && seeds[1] != seeds[2] && seeds[0] != seeds[2]);
}

#[test]
fn nothing_spends_the_next_players_roll_while_a_score_is_in_sight() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=2");
    let roll = tab.board().into_iter().find(|(_, label)| label.starts_with("Roll")).unwrap().0;
    tab.play(2);
    tab.assert_says("Player 1: Scored");
    tab.wait(400);
    tab.send(BoardInput::Press(roll, Via::Touch));
    tab.send(BoardInput::Key(Key::Space));
    ["Enter", " ", "?", "y"].into_iter().for_each(|key| tab.key(key));
    tab.wait(PAUSE);
    assert_eq!((tab.table().0, tab.moves(), tab.doing()), (1, 0, Doing::Plain));
}

#[test]
fn names_are_text_and_are_remembered() {
    let (browser, marked) = (Browser::new(), "<u>\"Ann\"</u> & 李 #/%41");
    let tab = set_up(&browser, &[marked, "  ليلى\u{202e} ", "hard"]);
    assert_eq!(names(&tab), [marked, "ليلى", "Hard computer"]);
    assert!(tab.panels().iter().flat_map(|panel| elements(&panel.html)).all(|element| element.tag != "u"));
    assert_eq!(names(&browser.open("?players=3")), [marked, "ليلى", "Player 3"]);

    let mut again = browser.open::<Yahtzee>("?rules=official");
    again.press("Friends");
    again.press("One device");
    again.send(features::seats::Msg::Start);
    assert_eq!(names(&again), names(&tab));
}

#[test]
fn a_name_that_will_not_do_is_named_and_stays_in_its_field() {
    let long = "x".repeat(25);
    for (players, fault) in [
        (["Ann", &long], together::name_too_long(2, 24)),
        (["Ann", "ANN"], together::name_taken("ANN")),
        (["Player 2", ""], together::name_taken("Player 2")),
        (["Player 2", "\u{200b}"], together::name_taken("Player 2")),
        (["Zo\u{eb}", "Zoe\u{308}"], together::name_taken("Zoe\u{308}")),
        (["Ann", "A\u{200b}nn"], together::name_taken("A\u{200b}nn")),
    ] {
        let tab = set_up(&Browser::new(), &players);
        tab.assert_says(fault);
        assert_eq!(
            (tab.control("Name of player 2").unwrap().0.get("value"), tab.app.table()),
            (Some(players[1]), None)
        );
    }
    assert_eq!(names(&set_up(&Browser::new(), &[&"語".repeat(24), ""]))[1], "Player 2");
}

#[test]
fn a_bad_number_of_players_or_level_is_named() {
    Browser::new().open::<Yahtzee>("?players=7").assert_says("players must be a whole number from 2 to 6");
    Browser::new().open::<Yahtzee>("?rival=best").assert_says("rival must be easy, medium or hard");
    Browser::new().open::<Twenty48>("?players=2").assert_says("\"players\" is not an option of 2048");
}

#[test]
fn a_computers_turn_can_be_followed_or_skipped_and_ends_alike() {
    let open = || Browser::new().open::<Yahtzee>("?rival=easy&seed=7");
    let (mut followed, mut skipped) = (open(), open());
    assert_eq!(names(&followed), ["You", "Easy computer"]);
    followed.play(2);
    followed.wait(PAUSE + 500);
    followed.assert_says("Easy computer: Rolled");
    assert!(followed.board().is_empty() && followed.has_announced("Easy computer is playing."));
    followed.press("Menu");
    followed.wait(20_000);
    assert_eq!((followed.table().0, followed.moves()), (1, 1), "a dialog pauses it");
    followed.send(Route::Back);
    followed.wait(20_000);

    skipped.play(2);
    skipped.wait(PAUSE);
    skipped.press("Skip the computer's turn");
    assert_eq!((skipped.doing(), skipped.table()), (Doing::Plain, followed.table()));
    assert_eq!(skipped.own_game().record, followed.own_game().record);
    assert!(!skipped.is_assisted());
}

#[test]
fn a_computer_whose_coach_fails_waits_to_be_asked_again() {
    let mut tab = Browser::new().open::<Yahtzee>("?rival=hard");
    tab.is_coach_slow = true;
    tab.play(2);
    tab.wait(PAUSE);
    tab.questions.clear();
    tab.on_event(Event::CoachFailed);
    tab.wait(10_000);
    assert!(tab.says(page::coach_not_loaded()) && tab.questions.is_empty());
    tab.is_coach_slow = false;
    tab.press("Try again");
    tab.wait(20_000);
    assert_eq!((tab.doing(), tab.table().0), (Doing::Plain, 0));
    assert!(!tab.says(page::coach_not_loaded()));
}

#[test]
fn undo_goes_back_past_the_computer_to_the_last_person_and_marks_only_them() {
    let mut tab = set_up(&Browser::new(), &["Ann", "easy", "Bob"]);
    take_turn(&mut tab);
    let (before, scores) = (tab.own_game().details.table, tab.table().1);
    tab.press("Undo");
    assert_eq!((tab.table(), tab.moves(), tab.doing()), ((0, vec![0; 3]), 1, Doing::Plain));
    tab.press("Redo");
    tab.wait(20_000);
    assert_eq!(tab.table(), (2, scores));
    assert_eq!(
        (tab.own_game().details.table, tab.is_assisted()),
        (before.clone(), false),
        "nothing has changed"
    );
    tab.press("Undo");
    tab.reload();
    tab.play(1);
    tab.wait(20_000);
    assert_eq!(tab.own_game().details.table, before.replacen("/0.", "/1.", 1));
}

#[test]
fn the_grade_of_a_turns_last_move_is_shown_before_the_board_is_handed_on() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=2&seed=7");
    tab.toggle(Switch::Grading);
    tab.play(2);
    tab.wait(PAUSE);
    assert!(tab.says(", cost ") && tab.table().0 == 0, "{}", tab.text());
    tab.wait(PAUSE);
    assert_eq!(tab.table().0, 1);
}

#[test]
fn a_table_is_kept_at_every_move_and_leaves_solo_games_alone() {
    let browser = Browser::new();
    let solo = browser.played::<Yahtzee>(2).own_game();
    let looked = browser.open::<Yahtzee>("?players=4");
    assert!(looked.app.table().is_some() && browser.open::<Yahtzee>("").own_game().id == solo.id);

    let mut tab = browser.open::<Yahtzee>("?players=2&seed=20261225");
    for _ in 0..6 {
        tab.play(1);
        tab.wait(PAUSE);
        let state = (tab.table(), tab.history().clone());
        tab.reload();
        assert_eq!((tab.table(), tab.history().clone()), state);
        for address in ["", "?players=2", "?players=2&seed=20261225"] {
            let other = browser.open::<Yahtzee>(address);
            assert_eq!((other.table(), other.history().clone()), state, "{address}");
        }
    }
    finish(&mut tab);
    assert_eq!(browser.open::<Yahtzee>("?daily").app.table(), None);
    let (stored, group) = (browser.stored_games(), Group { options: String::new(), assisted: false });
    let statistics = stored.statistics("yahtzee", &group);
    assert!(statistics.finished.is_empty() && statistics.best.unwrap_or(0) == solo.score);
}

#[test]
fn the_end_names_the_winner_compares_the_seats_and_offers_a_rematch() {
    let browser = Browser::new();
    let mut tab = set_up(&browser, &["Ann", "hard"]);
    finish(&mut tab);
    tab.assert_says("Hard computer wins");
    tab.press("Review");
    tab.assert_says("Hard computer decided best.");
    assert!(tab.says("luckiest") || tab.says("least bad luck"));
    for (seat, has_puzzles) in [("Hard computer", false), ("Ann", true)] {
        tab.press(&format!("Review: {seat}"));
        assert_eq!(
            (tab.doing(), browser.stored_games().puzzles().count() > 0),
            (Doing::Reviewing, has_puzzles)
        );
        assert!(tab.back() && tab.dialog().as_deref() == Some("comparison"));
    }
    assert!(tab.back());
    tab.press("Rematch");
    assert_eq!((tab.table(), names(&tab)), ((1, vec![0, 0]), vec!["Ann".into(), "Hard computer".into()]));
}

#[test]
fn wins_are_tallied_by_name_and_a_mended_table_counts_once() {
    let browser = Browser::new();
    let mut tab = set_up(&browser, &["hard", "Ann"]);
    tab.wait(20_000);
    finish(&mut tab);
    tab.press("Undo");
    tab.assert_says(page::plays_on_in_copy());
    tab.press("Undo");
    finish(&mut tab);
    finish(&mut set_up(&browser, &["ANN", "hard"]));
    let stored = browser.stored_games();
    let tally = Wins::of(&stored.of_game("yahtzee"));
    let tally = tally.iter().map(|wins| (wins.player.name.as_str().to_lowercase(), wins.won, wins.played));
    assert_eq!(Vec::from_iter(tally), [(String::new(), 2, 2), ("ann".to_owned(), 0, 2)]);
    tab.choose_from_menu("Your games");
    tab.assert_says("Hard computer wins");
    tab.press("Statistics");
    tab.assert_says(together::wins_heading());
}

#[test]
fn a_table_travels_by_link_and_by_export() {
    let browser = Browser::new();
    let mut tab = set_up(&browser, &["Ann", "Bob", "Cy"]);
    let export = |tab: &mut Tab<Yahtzee>| {
        take_turn(tab);
        browser.export()
    };
    let [earlier, later] = [export(&mut tab), export(&mut tab)];
    tab.choose_from_menu("Share");

    let mut guest = Browser::new()
        .played::<Yahtzee>(3)
        .browser
        .open::<Yahtzee>(&tab.shared_link().replace("#turn=", "#table="));
    guest.reload();
    assert!(guest.says(together::no_verdict_yet()) && guest.says("Bob") && guest.moves() == 3);
    guest.press("Play on here");
    assert_eq!(guest.app.table(), tab.app.table());

    let other = Browser::new();
    let mut dialog = Hub::your_games(&other, kit::Tab::Data);
    for (file, said) in [
        (&earlier, your_games::added(1, vec![your_games::of_game(1, tinygames_text::yahtzee::title())])),
        (&later, your_games::brought_up_to_date(1)),
        (&earlier, your_games::already_here(1)),
    ] {
        dialog.file.clone_from(file);
        dialog.press("Import");
        dialog.assert_says(said);
    }
    assert_eq!((other.games().len(), other.open::<Yahtzee>("").app.table()), (1, tab.app.table()));
}

#[test]
fn real_dice_are_asked_of_people_and_not_of_computers() {
    let mut tab = Browser::new().open::<Yahtzee>("?rival=medium&follow");
    tab.tap_keys("6 6 6 6 6");
    tab.press_on_board("Score Yahtzee", Via::Mouse);
    assert!(tab.doing() == Doing::Waiting && tab.app.keeps_awake());
    tab.wait(20_000);
    let (turn, scores) = tab.table();
    assert_eq!((tab.doing(), turn, scores[0]), (Doing::Entering, 0, 50));
    tab.reload();
    assert_eq!((tab.doing(), tab.table()), (Doing::Entering, (turn, scores)));
    tab.send(Route::Ask(Help::Undo));
    assert_eq!(
        (tab.table(), tab.history().view().dice.len(), tab.is_assisted()),
        ((0, vec![0, 0]), 5, false)
    );
}

#[test]
fn a_table_with_the_default_names_is_counted_in_the_statistics() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=2");
    finish(&mut tab);
    tab.choose_from_menu("Your games");
    tab.press("Statistics");
    assert!(tab.says(together::wins_heading()) && tab.says("Player 2") && !tab.says("Nothing to count yet"));
}
