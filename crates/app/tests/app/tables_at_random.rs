//! A table under commands in any order, with what must hold after each.

use std::collections::BTreeSet;

use tinygames_app::{
    features,
    kit::{Event, Help, Route},
    page::Command,
};
use tinygames_core::{Yahtzee, table::Table};

use crate::harness::{Browser, Dice, Doing, Shown, Tab};

const ADDRESSES: [&str; 4] =
    ["?players=3", "?rival=easy", "?rival=hard&follow", "?players=2&follow&rules=official"];
const CASES: [&str; 6] = [
    "an undo changed seats",
    "an undo came after the end",
    "a computer's turn was reloaded",
    "a computer's turn was skipped",
    "a seat was reviewed in play",
    "the coach failed a computer",
];

fn table(tab: &Tab<Yahtzee>) -> Table<Yahtzee> {
    tab.own_game().table().expect("play has led to a table that cannot be read")
}

fn go_on(tab: &mut Tab<Yahtzee>) {
    match tab.doing() {
        _ if tab.dialog().is_some() || !tab.shows_own_game() => drop(tab.back()),
        Doing::Entering if tab.history().view().dice.is_empty() => tab.tap_keys("1 2 3 4 6"),
        Doing::Entering => tab.key("Escape"),
        Doing::Waiting if tab.offers("Try again") => tab.press("Try again"),
        Doing::Waiting | Doing::Watching => tab.wait(1000),
        Doing::Result => tab.key("z"),
        _ => tab.play(1),
    }
    tab.answer_all();
}

/// Takes a step, and gives the rare case that it was, if it was one.
fn step(tab: &mut Tab<Yahtzee>, dice: &Dice) -> Option<&'static str> {
    let (before, doing, turn) = (table(tab), tab.doing(), tab.table().0);
    let is_computers = doing == Doing::Waiting && before.seats()[turn].player.level.is_some();
    match dice.below(40) {
        _ if doing == Doing::Result && tab.dialog().is_none() => {
            tab.send(Route::Ask(Help::Undo));
            return Some(CASES[1]);
        }
        0 | 1 => {
            tab.send(Route::Ask(Help::Undo));
            return (tab.table().0 != turn).then_some(CASES[0]);
        }
        2 => {
            tab.reload();
            assert_eq!(table(tab).to_text(), before.to_text());
            return is_computers.then_some(CASES[2]);
        }
        3 | 4 => {
            tab.send(features::table::Skip);
            return is_computers.then_some(CASES[3]);
        }
        5 if dice.below(4) == 0 => {
            // A skip that is under way runs to its end, whatever is on top.
            tab.answer_all();
            let before = table(tab);
            tab.send(Route::OwnReview);
            tab.send(features::comparison::Msg::Review(dice.below(2)));
            tab.answer_all();
            tab.wait(5000);
            assert_eq!(table(tab), before);
            return (tab.doing() == Doing::Reviewing).then_some(CASES[4]);
        }
        6 => {
            tab.wait(1000);
            tab.questions.clear();
            tab.on_event(Event::CoachFailed);
            return tab.offers("Try again").then_some(CASES[5]);
        }
        7 => {
            let hinted = tab
                .controls()
                .into_iter()
                .map(|(_, command)| command)
                .find(|command| matches!(command, Command::Hint(_)));
            let others = [
                features::play::Msg::Redo.into(),
                Route::Ask(Help::Hint).into(),
                Route::Ask(Help::Watch).into(),
            ];
            tab.send(dice.pick(others.into_iter().chain(hinted))?);
        }
        8 => tab.wait(600),
        _ => go_on(tab),
    }
    None
}

#[test]
fn only_the_person_whose_turn_it_is_can_move_and_every_move_is_kept() {
    let mut reached = BTreeSet::new();
    for (seed, address) in (1..).zip(ADDRESSES) {
        let (dice, mut tab) = (Dice::new(seed), Browser::new().open::<Yahtzee>(address));
        tab.is_coach_slow = true;
        for number in 0..400 {
            // The test runner shows this only on a failure.
            println!("{address}, step {number}: {:?}", tab.doing());
            reached.extend(step(&mut tab, &dice));
            let (table, on_board) = (table(&tab), tab.table().0);
            if tab.is_live() {
                let is_person = table.seats()[on_board].player.level.is_none();
                assert!(table.is_over() || on_board == table.turn() && is_person);
                assert_eq!(tab.history().record(), table.seats()[on_board].history.record());
            }
            assert!(tab.doing() != Doing::Result || table.is_over());
        }
    }
    assert_eq!(reached, CASES.into());
}
