//! The score pad.

use tinygames_app::{
    features::pad::PlayersMsg,
    kit::{self, NewGame, Route},
};
use tinygames_core::{
    Yahtzee,
    pad::Pad,
    yahtzee::{Category, Move, Rules},
};
use tinygames_text::{together, wording};

use crate::harness::{Browser, Dice, Doing, Hub, Shown, Tab, elements};

fn start(browser: &Browser, query: &str, names: &[&str]) -> Tab<Yahtzee> {
    let mut tab = browser.open::<Yahtzee>(query);
    ["Friends", "Score pad"].into_iter().for_each(|label| tab.press(label));
    for (name, number) in names.iter().zip(1..) {
        if !tab.offers(&format!("Name of player {number}")) {
            tab.press("Add a player");
        }
        tab.type_in(&format!("Name of player {number}"), name);
    }
    tab.send(tinygames_app::features::seats::Msg::Start);
    tab
}

fn pad(tab: &Tab<Yahtzee>) -> Pad {
    tab.own_game().details.pad.unwrap()
}

#[track_caller]
fn open(tab: &mut Tab<Yahtzee>, cell: &str) {
    let is_it = |label: &str| label.starts_with(&format!("{cell},"));
    let (_, command) = tab
        .controls()
        .into_iter()
        .find(|(control, _)| control.get("aria-label").is_some_and(is_it))
        .expect(cell);
    tab.send(command);
}

#[track_caller]
fn write(tab: &mut Tab<Yahtzee>, cell: &str, presses: &[&str]) {
    open(tab, cell);
    presses.iter().for_each(|label| tab.press(label));
    assert_eq!(tab.dialog(), None);
}

fn offered(tab: &Tab<Yahtzee>) -> Vec<u8> {
    tab.controls().iter().filter_map(|(control, _)| control.text.trim().parse().ok()).collect()
}

/// Fills a player's open boxes with the least that each holds.
fn fill(tab: &mut Tab<Yahtzee>, name: &str) {
    let place = pad(tab).columns().iter().position(|column| column.name.as_str() == name).unwrap();
    for category in pad(tab).card(place).open() {
        let rules = pad(tab).rules();
        write(
            tab,
            &format!("{name}: {}", wording::yahtzee::category(rules, category)),
            &[&category.values(rules)[0].to_string()],
        );
    }
}

#[test]
fn four_people_finish_with_slips_and_a_late_joiner_and_play_again() {
    let browser = Browser::new();
    let mut tab = start(&browser, "", &["Margaret", "Marcus", "<b>Li</b>"]);
    assert!(tab.app.keeps_awake() && tab.says("Margaret's turn"));
    write(&mut tab, "Margaret: Sixes", &["24"]);
    write(&mut tab, "Marcus: Fives", &["15"]);
    write(&mut tab, "<b>Li</b>: Chance", &["22"]);
    write(&mut tab, "Margaret: Sixes", &["30"]);
    write(&mut tab, "Marcus: Fives", &["Clear the box"]);
    assert_eq!(tab.table(), (0, vec![30, 0, 22]), "mending does not move the turn");
    tab.press("Undo");
    assert_eq!(tab.table(), (0, vec![30, 15, 22]));

    ["Players", "Add a player"].into_iter().for_each(|label| tab.press(label));
    tab.type_in("Name of player 4", "Zoë ");
    ["Move Zoë earlier", "Done"].into_iter().for_each(|label| tab.press(label));
    write(&mut tab, "Margaret: Fives", &["25"]);
    write(&mut tab, "Margaret: Fours", &["8"]);
    tab.reload();
    assert_eq!(tab.table().1, [98, 15, 0, 22], "with the bonus");
    assert!(elements(&tab.html()).iter().all(|element| element.tag != "b"));

    ["Margaret", "Marcus", "<b>Li</b>"].into_iter().for_each(|name| fill(&mut tab, name));
    assert!(tab.says("Zoë's turn") && !tab.offers("Rematch"));
    fill(&mut tab, "Zoë");
    assert!(tab.says("Margaret wins") && !tab.app.keeps_awake());
    write(&mut tab, "Zoë: Yahtzee", &["50"]);
    write(&mut tab, "Zoë: Large straight", &["40"]);
    write(&mut tab, "Zoë: Chance", &["30"]);
    tab.assert_says("Zoë wins");

    tab.press("Rematch");
    assert_eq!(tab.table().1, [0; 4]);
    write(&mut tab, "Zoë: Ones", &["1"]);
    ["Margaret", "Marcus", "<b>Li</b>", "Zoë"].into_iter().for_each(|name| fill(&mut tab, name));
    tab.assert_says("Wins so far: Zoë (2), ");
    let mut other = start(&browser, "", &["Margaret", "Marcus", "<b>Li</b>", "Ann"]);
    ["Margaret", "Marcus", "<b>Li</b>", "Ann"].into_iter().for_each(|name| fill(&mut other, name));
    assert!(other.says("It's a tie") && !other.says("Wins so far"), "these four have not met before");
}

#[test]
fn a_box_offers_only_what_it_can_hold() {
    for (rules, name, points) in [
        ("house", "Threes", &[0, 3, 6, 9, 12, 15][..]),
        ("house", "Full house", &[0, 25]),
        ("yatzy", "Small straight", &[0, 15]),
        ("yatzy", "Two pairs", &[0, 6, 8, 10, 12, 14, 16, 18, 20, 22]),
        (
            "yatzy",
            "Full house",
            &[0, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 27, 28],
        ),
    ] {
        let mut tab = Browser::new().open::<Yahtzee>(&format!("?players=8&dice=real&rules={rules}"));
        open(&mut tab, &format!("Player 8: {name}"));
        assert_eq!(offered(&tab), points);
    }
    Browser::new().open::<Yahtzee>("?players=9&dice=real").assert_says("from 1 to 8");
}

#[test]
fn jokers_earn_their_bonus_for_as_long_as_the_yahtzee_box_holds_50() {
    const JOKER: &str = "It was five alike: a joker";
    let mut tab = start(&Browser::new(), "?rules=official", &["Ann", "Bo"]);
    write(&mut tab, "Ann: Twos", &["10"]);
    write(&mut tab, "Ann: Yahtzee", &["50"]);
    write(&mut tab, "Ann: Ones", &["5"]);
    assert_eq!(tab.table().1[0], 165, "only the five alike that came after it");
    open(&mut tab, "Ann: Chance");
    tab.send(tinygames_app::features::pad::CellMsg::Joker(true));
    assert!(tab.says(JOKER) && offered(&tab) == [5, 10, 15, 20, 25, 30]);
    tab.press("10");
    assert_eq!(tab.table().1[0], 275);
    write(&mut tab, "Ann: Yahtzee", &["0"]);
    assert_eq!(tab.table().1[0], 25);
    write(&mut tab, "Ann: Yahtzee", &["50"]);
    assert_eq!(tab.table().1[0], 275);
    open(&mut tab, "Bo: Chance");
    assert!(!tab.says(JOKER));
}

#[test]
fn one_who_leaves_keeps_a_column_and_cannot_win() {
    let mut tab = start(&Browser::new(), "", &["Ann", "Bo", "Cy"]);
    write(&mut tab, "Ann: Yahtzee", &["50"]);
    ["Players", "Leaves: Ann", "Remove player 3", "Done"].into_iter().for_each(|label| tab.press(label));
    fill(&mut tab, "Bo");
    assert!(tab.says("Bo wins") && tab.table().1 == [50, 5]);
    ["Players", "Back in: Ann", "Done"].into_iter().for_each(|label| tab.press(label));
    tab.assert_says("Ann's turn");
}

#[test]
fn the_keys_reach_every_cell_and_type_its_points() {
    let mut tab = Browser::new().open::<Yahtzee>("?players=2&dice=real");
    ["ArrowUp", "Enter", "2", "3"].into_iter().for_each(|key| tab.key(key));
    ["Enter", "9"].into_iter().for_each(|key| tab.key(key));
    assert_eq!(tab.table(), (0, vec![23, 9]));
    ["Enter", "Backspace", "z", "z"].into_iter().for_each(|key| tab.key(key));
    assert_eq!(tab.table(), (1, vec![23, 0]));
}

#[test]
fn dice_are_entered_only_by_who_wants_them_and_are_reviewed_only_at_the_end() {
    let mut tab = start(&Browser::new(), "", &["Ann", "Bo"]);
    write(&mut tab, "Ann: Ones", &["2"]);
    for &category in Rules::House.boxes() {
        write(
            &mut tab,
            &format!("Bo: {}", wording::yahtzee::category(Rules::House, category)),
            &["Enter the dice, for advice or a review"],
        );
        tab.tap_keys("2 3 4");
        tab.reload();
        tab.tap_keys("5 5");
        tab.press("Hint");
        assert!(tab.doing() == Doing::Hinted && tab.says("Bo's turn"));
        tab.send(kit::BoardInput::Key(tinygames_ui::Key::Arrow(tinygames_ui::input::Side::Down)));
        tab.press_on_board(
            &format!("Score {}", wording::yahtzee::category(Rules::House, category)),
            tinygames_ui::Via::Mouse,
        );
        assert_eq!(tab.view().layout, "pad");
    }
    assert_eq!(tab.table().1, [2, 19 + 30 + 19]);
    open(&mut tab, "Bo: Chance");
    assert!(!tab.says("Review"));
    tab.press("Close");
    tab.key("3");
    assert_eq!((tab.slots()[0].1.as_str(), tab.history().view().card[Category::Ones]), ("3", Some(2)));
    ["Undo", "Undo"].into_iter().for_each(|label| tab.press(label));
    fill(&mut tab, "Ann");
    open(&mut tab, "Bo: Chance");
    tab.press("Review this player's game");
    assert_eq!(
        (tab.doing(), tab.history().line().last()),
        (Doing::Reviewing, Some(&Move::Score(Category::Chance)))
    );
}

#[test]
fn a_pad_is_listed_exported_and_sent_on_as_one_game() {
    let (browser, other) = (Browser::new(), Browser::new());
    let mut tab = start(&browser, "?rules=yatzy", &["Ann", "Bo"]);
    write(&mut tab, "Ann: One pair", &["12"]);
    let early = tab.shared_link();
    write(&mut tab, "Bo: Yatzy", &["50"]);
    assert!(early.starts_with("#turn=pad1.") && browser.on_hub("play-yahtzee").contains("Ann's turn"));
    Hub::your_games(&browser, kit::Tab::Games).assert_says("Score pad · Yatzy");
    assert_eq!(pad(&browser.open("?dice=real")), pad(&tab));
    assert_eq!(browser.open::<Yahtzee>("?follow").own_game().details.pad, None);

    let mut moved = other.open::<Yahtzee>(&early);
    moved.file = browser.export();
    let again = other.open::<Yahtzee>(&tab.shared_link());
    assert_eq!((pad(&again), other.games().len()), (pad(&tab), 1));
    assert!(other.open::<Yahtzee>(&early).says(together::old_link()));

    let mut third = Browser::new().open::<Yahtzee>("");
    third.file = browser.export();
    ["Menu", "Your games", "Data", "Import", "Import"].into_iter().for_each(|label| third.press(label));
    assert_eq!(
        Vec::from_iter(third.browser.games().into_iter().map(|save| save.details.pad)),
        [Some(pad(&tab))]
    );
}

#[test]
fn names_outlast_a_closed_form() {
    let mut tab = Browser::new().open::<Yahtzee>("");
    ["Friends", "One device"].into_iter().for_each(|label| tab.press(label));
    tab.type_in("Name of player 2", "Marcus");
    tab.back();
    tab.press("Score pad");
    assert_eq!(tab.control("Name of player 2").unwrap().0.get("value"), Some("Marcus"));
}

#[test]
fn whatever_is_pressed_the_totals_add_up_and_survive_a_reload() {
    let (mut ended, mut rolled, mut left) = (0, 0, 0);
    for dice in (0..12).map(Dice::new) {
        let mut tab = Browser::new().open::<Yahtzee>("?players=2&dice=real&rules=official");
        tab.is_coach_slow = true;
        for _ in 0..260 {
            let open = pad(&tab)
                .turn()
                .and_then(|place| Some(Route::Cell(place, pad(&tab).card(place).open().next()?)));
            let own = tab.controls().into_iter().map(|(_, command)| command).filter(|command| {
                use tinygames_app::page::Command::*;
                matches!(command, Pad(_) | Cell(_) | Following(_) | Go(Route::Players | Route::Back))
                    || matches!(command, Players(msg) if *msg != PlayersMsg::Join || dice.below(9) == 0)
            });
            match (dice.pick(own), open.filter(|_| tab.dialog().is_none() && dice.below(2) == 0)) {
                (_, Some(cell)) => tab.send(cell),
                (Some(command), None) => tab.send(command),
                (None, None) => tab.send(NewGame::Again),
            }
            let now = pad(&tab);
            for (column, score) in now.columns().iter().zip(tab.table().1) {
                let sum = |is_upper: bool| {
                    column
                        .cells()
                        .filter(|cell| cell.category.face().is_some() == is_upper)
                        .map(|cell| u64::from(cell.points))
                        .sum::<u64>()
                };
                let jokers = column
                    .cells()
                    .filter(|cell| {
                        cell.is_joker && column.cell(Category::Yahtzee).is_some_and(|own| own.points == 50)
                    })
                    .count();
                assert_eq!(
                    score,
                    sum(true) + sum(false) + 35 * u64::from(sum(true) > 62) + 100 * jokers as u64
                );
            }
            assert_eq!(Pad::parse(&now.to_text()).as_ref(), Ok(&now));
            (ended, rolled, left) = (
                ended + usize::from(now.is_over()),
                rolled + usize::from(now.rolling().is_some()),
                left + now.columns().len() - now.present().count(),
            );
        }
        let before = pad(&tab);
        tab.reload();
        assert_eq!(pad(&tab), before);
    }
    assert!(ended > 0 && rolled > 0 && left > 0, "{ended} {rolled} {left}");
}
