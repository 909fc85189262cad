//! A table that is played turn by turn, on several devices.

use tinygames_app::{
    features::seats,
    kit::{self, Event, Help, Route},
};
use tinygames_core::{
    Yahtzee,
    table::Level,
    yahtzee::{Category, Move},
};
use tinygames_saves::link::LONGEST_IN_CHAT;
use tinygames_text::{together, your_games};

use crate::harness::{Browser, Dice, Doing, Hub, Shown, Tab};

fn start(browser: &Browser, query: &str, names: &[&str]) -> Tab<Yahtzee> {
    let mut tab = browser.open::<Yahtzee>(query);
    ["Friends", "Turn by turn"].into_iter().for_each(|label| tab.press(label));
    for (place, name) in names.iter().enumerate() {
        if place > 1 {
            tab.press("Add a player");
        }
        tab.send(seats::Msg::Name(place, (*name).to_owned()));
        tab.send(seats::Msg::Level(place, Level::named(name)));
    }
    tab.send(seats::Msg::Start);
    tab
}

/// Takes a turn of three rolls, and gives the link that one press then sends.
fn take_turn(tab: &mut Tab<Yahtzee>) -> String {
    tab.make(Move::Roll);
    (0..2).for_each(|_| tab.make("roll:00000".parse().unwrap()));
    let card = tab.history().view().previews;
    tab.make(Move::Score(card.written().next().unwrap().0));
    tab.wait(10_000);
    let send = tab
        .controls()
        .into_iter()
        .find(|(control, _)| control.text.starts_with("Send to") || control.is_called("Share"));
    tab.send(send.unwrap().1);
    assert_eq!(Some(tab.sent()), tab.app.shared());
    assert!(tab.sent().url.len() < LONGEST_IN_CHAT);
    tab.shared_link()
}

#[test]
fn four_with_the_longest_names_finish_a_game_and_each_device_keeps_one() {
    let names = ["語", "😀", "ß", "_"].map(|letter| letter.repeat(24));
    let browsers = [(); 4].map(|()| Browser::new());
    let mut links =
        vec![take_turn(&mut start(&browsers[0], "?rules=yatzy", &names.each_ref().map(String::as_str)))];
    for turn in 1..60 {
        let mut tab = browsers[turn % 4].open::<Yahtzee>(&links[turn - 1]);
        assert!(
            tab.table().0 == turn % 4
                && tab.is_live()
                && tab.says(format!("Over to you, {}.", names[turn % 4]))
        );
        assert_eq!(
            tab.html()
                .split_once("id=\"since\"")
                .unwrap()
                .1
                .split_once("</ul>")
                .unwrap()
                .0
                .matches("<li>")
                .count(),
            turn.min(3)
        );
        links.push(take_turn(&mut tab));
    }
    let (dice, end) = (Dice::new(1), Browser::new().open::<Yahtzee>(&links[59]).table().1);
    for browser in browsers.iter().chain([&Browser::new()]) {
        let mut furthest = 0;
        for link in (0..6).map(|_| dice.pick(&links).unwrap()).chain([&links[59], &links[3]]) {
            let turns = browser.open::<Yahtzee>(link).own_game().table::<Yahtzee>().unwrap().peoples_turns();
            assert!(turns >= furthest);
            furthest = turns;
        }
        let tab = browser.open::<Yahtzee>(&links[0]);
        assert!(tab.says(together::old_link()) && tab.doing() == Doing::Result);
        assert_eq!((tab.table().1, browser.games().len()), (end.clone(), 1));
    }
}

#[test]
fn a_device_waits_after_its_turn_and_says_whose_it_is() {
    let (ann, bo) = (Browser::new(), Browser::new());
    let mut first = start(&ann, "", &["Ann", "easy", "Bo"]);
    let link = take_turn(&mut first);
    first.on_event(Event::Copied(true));
    assert!(first.says(your_games::copied()) && link.starts_with("#turn=table1."));
    first.reload();
    assert!(
        !first.is_live()
            && first.says("It is Bo's turn.")
            && ann.on_hub("play-yahtzee").contains("Bo's turn")
    );
    Hub::your_games(&ann, kit::Tab::Games).assert_says("Bo's turn");

    let mut second = bo.open::<Yahtzee>(&link);
    assert!(second.says(", Ones") && second.says("Easy +"));
    second.insist(Help::Undo);
    assert!(second.says(together::others_turn()) && second.table().0 == 2);
    first.send(Route::Paste(format!(
        "Your go! https://x.example/yahtzee/index.html{}.",
        take_turn(&mut second)
    )));
    assert!(first.is_live() && first.table() == second.table() && ann.games().len() == 1);
    second.press("Play it here");
    assert!(second.is_live());
}

#[test]
fn any_table_is_sent_on_with_one_press() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=2");
    assert!(tab.shared_link().starts_with("#turn=") && !tab.says("Send to"));
    let link = take_turn(&mut tab);
    assert!(!tab.is_live() && Browser::new().open::<Yahtzee>(&link).table() == tab.table());
    tab.on_event(Event::Copied(false));
    assert_eq!(tab.dialog().as_deref(), Some("share"));
}

#[test]
fn two_continuations_are_both_kept_and_each_link_finds_its_own() {
    let ann = Browser::new();
    let first = take_turn(&mut start(&ann, "", &["Ann", "Bo"]));
    let ways = [Category::Chance, Category::Yahtzee].map(|category| {
        let mut tab = Browser::new().open::<Yahtzee>(&first);
        [Move::Roll, Move::Score(category)].into_iter().for_each(|mv| tab.make(mv));
        (tab.shared_link(), tab.table().1)
    });
    for (round, (link, scores)) in ways.iter().cycle().take(4).enumerate() {
        let tab = ann.open::<Yahtzee>(link);
        assert_eq!((&tab.table().1, tab.says(together::two_continuations())), (scores, round == 1));
        assert_eq!(ann.games().len(), 1 + usize::from(round > 0));
    }
}

#[test]
fn a_bad_link_names_its_cause_and_changes_nothing() {
    let browser = Browser::new();
    let link = take_turn(&mut start(&browser, "", &["Ann", "Bo"]));
    let pad = Browser::new().open::<Yahtzee>("?dice=real").shared_link();
    let stored = browser.games();
    for (bad, cause) in [
        (link[..link.len() - 9].to_owned(), "cut short"),
        ("#turn=".to_owned(), "cut short"),
        (link.replacen("/0.", "/1.", 1), "checksum"),
        (link.replacen("table1", "table2", 1), "newer release"),
        (pad[..pad.len() - 2].to_owned(), "cut short"),
        (pad.replacen("house", "yatzy", 1), "checksum"),
    ] {
        let tab = browser.open::<Yahtzee>(&bad);
        assert!(tab.says(together::link_not_opened()) && tab.says(cause), "{bad}: {}", tab.text());
        assert_eq!(browser.games(), stored);
    }
}

#[test]
fn an_unfinished_table_gets_no_verdict() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=2");
    let link = take_turn(&mut tab).replace("#turn=", "#table=");
    tab.press("Menu");
    assert!(!tab.says("Review"));
    let other = Browser::new().open::<Yahtzee>(&link);
    assert!(other.says(together::no_verdict_yet()) && !other.says("Review") && other.offers("Play on here"));
}
