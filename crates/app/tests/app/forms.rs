//! Every form is typed in, erased, cleared and sent at random, by keys and by keypad. What it showed is what starts.

use std::collections::BTreeSet;

use tinygames_app::{
    features::new_game::{self, Way},
    kit::{Route, playback},
    page::Command,
};
use tinygames_core::{
    Codebreak, History, Options, Seed, Yahtzee,
    table::{Level, Name},
    yahtzee::Category,
};
use tinygames_ui::{
    Screen,
    entry::{Group, Values},
};

use crate::harness::{Browser, Dice, Doing, Shown, Tab, Tested, elements};

for_every_game!(the_editor, the_slots_for_chance, the_options_of_a_new_game);

const RUNS: u64 = 60;

/// Does one thing to the slots, and says what kind of thing it was.
fn meddle<G: Tested>(tab: &mut Tab<G>, dice: &Dice) -> &'static str {
    let is_key = |command: &Command| {
        format!("{command:?}").contains("Pick(") || format!("{command:?}").contains("Erase")
    };
    let kind = dice.pick(["keypad", "keypad", "typed", "backspace", "on the board", "pasted"]).unwrap();
    match kind {
        "keypad" => {
            tab.send(dice.pick(tab.controls().into_iter().map(|control| control.1).filter(is_key)).unwrap())
        }
        "typed" => tab.type_keys(dice.pick(["0", "1", "2", "3", "4", "6", "8", " ", "x"]).unwrap()),
        "backspace" => tab.type_keys("<"),
        "on the board" => tab.key(dice.pick(["2", "4", "Backspace"]).unwrap()),
        _ => tab.type_in(&dice.pick(tab.slots()).unwrap().0, dice.pick(["", "2", "4", "2 4", "16"]).unwrap()),
    }
    kind
}

/// The numbers that a reader sees in these slots.
fn shown<G: Tested>(tab: &Tab<G>, groups: &[Group]) -> Values {
    let (texts, slots) = (tab.slots(), groups.iter().flat_map(|group| &group.slots));
    let number = |label: String| texts.iter().find(|text| text.0 == label)?.1.trim().parse().ok();
    Values(slots.filter_map(|slot| Some((slot.field.clone(), number(slot.label.to_string())?))).collect())
}

/// The options that the open dialog's lists show, over these.
fn shown_options<G: Tested>(tab: &Tab<G>, mut options: Options<G>) -> Options<G> {
    let mut name = None;
    for element in elements(&tab.html()) {
        match &*element.tag {
            "select" => name = element.get("id").and_then(|id| id.strip_prefix("option-")).map(str::to_owned),
            "option" if element.get("selected").is_some() => {
                name.iter().for_each(|name| options.set(name, element.get("value").unwrap()).unwrap());
            }
            _ => {}
        }
    }
    options
}

fn choose_an_option<G: Tested>(tab: &mut Tab<G>, dice: &Dice) {
    let choices =
        tab.controls().into_iter().filter(|(_, command)| format!("{command:?}").contains("Options("));
    tab.send(dice.pick(choices).unwrap().1);
}

fn the_editor<G: Tested>() {
    let (entry, mut reached) = (G::Screen::ENTRY.unwrap(), BTreeSet::new());
    let played = Browser::new().played::<G>(3).history().clone();
    for dice in (0..RUNS).map(Dice::new) {
        let mut tab = Browser::new().open::<G>(&format!("#replay={}", played.record()));
        tab.steer(playback::Msg::Seek(3));
        tab.press("Edit this position");
        let mut kinds = Vec::new();
        while tab.dialog().is_some() && kinds.len() < 8 {
            match dice.below(12) {
                0 => tab.press("Clear"),
                1 => choose_an_option(&mut tab, &dice),
                2 => tab.refresh(),
                _ => kinds.push(meddle(&mut tab, &dice)),
            }
            let options = shown_options(&tab, played.options());
            let wanted = entry.position(options, &shown(&tab, &entry.position_slots(options)));
            if dice.below(2) == 0 {
                tab.press("Play on");
                if tab.dialog().is_none() {
                    assert_eq!(
                        Some(tab.history().view()),
                        History::<G>::from_view(&wanted.unwrap(), Seed::ZERO)
                            .ok()
                            .map(|history| history.view())
                    );
                    reached.extend(kinds.iter().copied());
                } else {
                    reached.insert("refused");
                }
            }
        }
    }
    assert_eq!(reached.len(), 6, "{reached:?}");
}

fn the_slots_for_chance<G: Tested>() {
    let (entry, mut reached) = (G::Screen::ENTRY.unwrap(), BTreeSet::new());
    for dice in (0..RUNS / 2).map(Dice::new) {
        let mut tab = Browser::new().open::<G>("?follow");
        if tab.doing() != Doing::Entering {
            tab.play(1);
        }
        let (view, (mv, _)) = (tab.history().view(), tab.session().waiting().unwrap());
        let group = [entry.chance_slots(&view, mv)];
        for _ in 0..60 {
            let before = shown(&tab, &group);
            let kind = meddle(&mut tab, &dice);
            if tab.moves() == 0 {
                continue;
            }
            // The last key sends the form, so it alone is not seen: it may fill one slot, and a paste two.
            let keys = || {
                group[0].slots.iter().flat_map(|slot| slot.keys.iter().map(|&key| (slot.field.clone(), key)))
            };
            let second = || keys().map(Some).filter(|_| kind == "pasted").chain([None]);
            let with = |last: Vec<_>| entry.chance(&view, mv, &Values([last, before.0.clone()].concat()));
            let mut lasts = keys().flat_map(|key| {
                second().map(move |other| Vec::from_iter(other.into_iter().chain([key.clone()])))
            });
            assert!(
                lasts.any(|last| with(last) == tab.history().given(0)),
                "{before:?} gave {:?}",
                tab.history().given(0)
            );
            reached.insert(kind);
            break;
        }
    }
    assert!(reached.len() >= 3, "{reached:?}");
}

fn the_options_of_a_new_game<G: Tested>() {
    let (entry, mut reached) = (G::Screen::ENTRY.unwrap(), BTreeSet::new());
    for dice in (0..RUNS / 2).map(Dice::new) {
        let mut tab = Browser::new().open::<G>("");
        tab.is_coach_slow = true;
        tab.press("Play");
        (0..dice.below(4)).for_each(|_| choose_an_option(&mut tab, &dice));
        let seed = dice.pick([None, Some(7), Some(1234)]).unwrap();
        tab.send(new_game::Msg::Seed(
            seed.map(|seed| format!(" {seed}").replace("12", "1,2")).unwrap_or_default(),
        ));
        let mut options = shown_options(&tab, Options::default());
        let way = dice.pick([Way::Alone, Way::Duel(Level::Easy), Way::Position, Way::Followed]).unwrap();
        tab.send(new_game::Msg::Start(way.clone()));
        reached.insert(format!("{way:?}"));
        match (way, entry.followed_from_the_start()) {
            (Way::Position, _) => {
                assert_eq!(shown_options(&tab, options), options);
                continue;
            }
            (Way::Followed, start) => start
                .iter()
                .flat_map(|start| start.options)
                .for_each(|(name, value)| options.set(name, value).unwrap()),
            (way, _) => {
                if way != Way::Alone {
                    options = if options == Options::default() { Options::preset(G::DAILY) } else { options };
                }
                assert!(seed.is_none_or(|seed| seed == tab.history().seed().get()));
            }
        }
        assert_eq!(tab.history().options(), options);
    }
    assert_eq!(reached.len(), 4);
}

#[test]
fn real_dice_have_the_rules_that_were_chosen_and_show_them() {
    let mut tab = Browser::new().open::<Yahtzee>("");
    tab.press("Play");
    tab.send(new_game::Msg::Options("?rules=official".into()));
    tab.press("Real dice");
    for (dice, category) in [("6 6 6 6 6", Category::Yahtzee), ("4 4 4 4 4", Category::Fours)] {
        tab.tap_keys(dice);
        tab.make(tinygames_core::yahtzee::Move::Score(category));
    }
    assert!(tab.says("Real dice · Official") && tab.says("Score 170"));
}

#[test]
fn the_seats_of_a_table() {
    let mut reached = BTreeSet::new();
    for dice in (0..RUNS).map(Dice::new) {
        let mut tab = Browser::new().open::<Yahtzee>("");
        tab.send(Route::Seats(tinygames_app::kit::Seats::OneDevice));
        for _ in 0..dice.below(16) {
            let tag = dice.pick(["input", "input", "option", "button"]).unwrap();
            let (control, command) =
                dice.pick(tab.controls().into_iter().filter(|(control, _)| control.tag == tag)).unwrap();
            match control.get("aria-label") {
                Some(label) if control.tag == "input" => {
                    tab.type_in(label, dice.pick(["", "Ann", "ANN", " Bo  b "]).unwrap())
                }
                _ if control.tag == "option" || format!("{command:?}").contains("Seat") => tab.send(command),
                _ => {}
            }
        }
        let fields = Vec::from_iter(tab.controls().into_iter().filter(|(control, _)| control.tag == "input"));
        let seat = |(field, _): &(crate::harness::Element, _)| {
            (Name::shortened(field.get("value").unwrap()), field.get("disabled").is_some())
        };
        let (seats, options) =
            (Vec::from_iter(fields.iter().map(seat)), shown_options(&tab, Options::default()));
        let has_real_dice = tab.control("Real dice").is_some_and(|choice| choice.0.get("selected").is_some());
        tab.is_coach_slow = true;
        tab.send(tinygames_app::features::seats::Msg::Start);
        reached.insert((tab.dialog().is_some(), seats.len() > 2));
        if let Some(table) = tab.own_game().table::<Yahtzee>() {
            let started =
                table.seats().iter().map(|seat| (seat.player.name.clone(), seat.player.level.is_some()));
            assert_eq!((Vec::from_iter(started), table.options()), (seats, options));
            assert_eq!(tab.own_game().details.origin.is_followed(), has_real_dice);
        }
    }
    assert!(reached.len() >= 3, "{reached:?}");
}

#[test]
fn the_pegs_of_a_code() {
    let mut started = 0;
    for dice in (0..RUNS).map(Dice::new) {
        let mut tab = Browser::new().open::<Codebreak>("");
        tab.send(Route::Secret(String::new()));
        (0..14).for_each(|_| _ = meddle(&mut tab, &dice));
        let pegs = String::from_iter(tab.slots().into_iter().map(|slot| slot.1));
        tab.press("Hand over");
        if tab.dialog().is_none() {
            tab.make(pegs.parse().unwrap());
            assert_eq!(tab.doing(), Doing::Result);
            started += 1;
        }
    }
    assert!((1..RUNS).contains(&started), "{started}");
}
