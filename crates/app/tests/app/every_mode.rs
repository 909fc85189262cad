//! Two tabs play every mode at random, while they crash and the stores fail. What a page has shown as done survives a
//! reload, and a seed counts once. `crates/saves/tests/model` does the same one level down, with the jobs interleaved.

use std::collections::BTreeSet;

use tinygames_app::{
    features::{following, pad},
    kit::{Event, Help, NewGame, Route},
};
use tinygames_core::{Codebreak, Game, History, Seed, codebreak::View};
use tinygames_saves::Origin;
use tinygames_text::page;

use crate::harness::{Browser, Dice, Doing, Shown, Tab, Tested};

for_every_game!(what_was_shown_as_done_survives_a_reload_and_a_seed_counts_once);

/// The runs go on past the least number until every case is reached.
const LEAST_RUNS: u64 = 3;
const MOST_RUNS: u64 = 30;
const STEPS: usize = 150;
const CASES: [&str; 6] = [
    "only one store took it",
    "neither store took it",
    "a seed was finished twice",
    "a result was reloaded",
    "an entry was being changed",
    "moves stood undone",
];

/// The ways into each mode, by the origin that it has.
fn modes<G: Tested>() -> Vec<(&'static str, NewGame)> {
    let friend = Browser::new().finished::<G>(&G::short()).history().clone();
    let mut early = friend.clone();
    early.seek(1);
    let position = History::<G>::from_view(&early.view(), early.seed()).unwrap().record();
    let address = |text: String| NewGame::Address(text);
    let mut modes = vec![
        ("Fresh", NewGame::With(format!("?{}", G::SHORT))),
        ("Seed", address(G::short())),
        ("Daily", address("?daily".into())),
        ("Duel", address(format!("#duel={}", friend.record()))),
        (if G::TAKES_TURNS { "Table" } else { "Duel" }, address(format!("?rival=easy{}", G::SHORT))),
        ("Position", NewGame::Position(position.clone(), false)),
        ("Followed", NewGame::Position(position, true)),
        ("Replay", NewGame::TakeOver(early.standing().record())),
    ];
    if G::TAKES_TURNS {
        modes.extend([
            ("Followed", address("?follow".into())),
            ("Followed", address("?players=2&follow".into())),
            ("Pad", address("?players=3&dice=real".into())),
            ("Table", address(Browser::new().open::<G>("?players=2").shared_link())),
        ]);
    }
    if G::SLUG == Codebreak::SLUG {
        let view = History::<Codebreak>::from_record(&friend.part(0..0).to_text()).unwrap().view();
        let code = |seed| {
            History::<Codebreak>::from_view(&View { secret: "123".parse().ok(), ..view.clone() }, seed)
                .unwrap()
                .record()
        };
        modes.extend([
            ("Code", address(format!("#code={}&name=Ann", code(Seed::ZERO)))),
            ("OwnCode", NewGame::OwnCode(code(friend.seed()))),
            ("CoachGuesses", NewGame::Follow(G::short())),
        ]);
    }
    modes
}

/// Takes the game on the board a little further.
fn go_on<G: Tested>(tab: &mut Tab<G>, dice: &Dice) {
    match tab.doing() {
        _ if tab.dialog().is_some() => tab.send(Route::Back),
        _ if tab.view().layout == "pad" => {
            tab.send(pad::Msg::Open(dice.below(3), dice.below(13)));
            tab.send(dice.pick([pad::CellMsg::Write(0), pad::CellMsg::Clear, pad::CellMsg::Dice]).unwrap());
        }
        _ if tab.offers("Play it here") => tab.press("Play it here"),
        Doing::Waiting | Doing::Watching => tab.wait(1500),
        _ if tab.session().is_over() => {}
        _ if tab.own_game().details.origin.is_followed() => {
            tab.follow(dice.pick(tab.history().game().legal_moves()).unwrap(), dice.below(100));
        }
        _ => tab.play(1),
    }
}

fn step<G: Tested>(tab: &mut Tab<G>, modes: &[(&str, NewGame)], dice: &Dice) {
    let Browser { device, database, .. } = tab.browser.clone();
    match dice.below(24) {
        0..4 => tab.send(dice.pick(modes).unwrap().1.clone()),
        4 => tab.send(NewGame::Restart),
        5 | 6 => tab.insist(Help::Undo),
        7 => tab.key("y"),
        8 => tab.send(Route::Entry(0, 0)),
        9 => tab.send(dice.pick([following::Msg::Keep, following::Msg::Remove]).unwrap()),
        10 if tab.doing() == Doing::Entering => tab.key("2"),
        11 => device.writes_left.set(Some(0)),
        12 => database.is_full.set(true),
        13 => tab.wait(4000),
        14..17 => (0..40).for_each(|_| go_on(tab, dice)),
        _ => go_on(tab, dice),
    }
}

/// All that a player would miss.
fn shown<G: Tested>(tab: &Tab<G>) -> String {
    let own = tab.own_game();
    let seats = own.standings().filter(|standings| !standings.is_duel || own.over);
    let slots = Vec::from_iter(
        tab.slots().into_iter().filter(|slot| slot.1.parse::<u8>().is_ok_and(|_| !tab.says("cannot be"))),
    );
    let kind = (
        own.details.origin.clone(),
        own.details.practice,
        own.is_assisted(),
        &own.details.pad,
        own.details.turn_here,
    );
    format!("{} at {}, {kind:?}, {seats:?}, {slots:?}", own.record, own.place)
}

fn crash<G: Tested>(tab: &mut Tab<G>, reached: &mut BTreeSet<String>) {
    let Browser { device, database, .. } = tab.browser.clone();
    let was_failing = device.writes_left.take().is_some() != database.is_full.take();
    tab.on_event(Event::StorageChanged);
    let (own, before, is_losing) = (tab.own_game(), shown(tab), tab.says(page::not_being_saved()));
    let is_changing = own.details.origin.is_followed() && own.place < own.length;
    let cases = [was_failing, is_losing, false, own.over, is_changing, own.place < own.length];
    reached.extend(CASES.into_iter().zip(cases).filter(|case| case.1).map(|case| case.0.to_owned()));
    tab.reload();
    // A game with nothing in it is not stored.
    if !is_losing && (own.is_listed() || own.details.origin == Origin::Duel) {
        assert_eq!(shown(tab), before);
        reached.insert(format!("{:?}", own.details.origin).split('(').next().unwrap().to_owned());
    }
}

fn what_was_shown_as_done_survives_a_reload_and_a_seed_counts_once<G: Tested>() {
    let (modes, mut reached) = (modes::<G>(), BTreeSet::new());
    let mut missed = Vec::from_iter(modes.iter().map(|mode| mode.0).chain(CASES));
    for seed in 1..=MOST_RUNS {
        let (dice, browser) = (Dice::new(seed), Browser::new());
        let mut tabs = [(); 2].map(|()| browser.open::<G>(&G::short()));
        for number in 0..STEPS {
            let tab = &mut tabs[dice.below(2)];
            // The test runner shows this only on a failure.
            println!("seed {seed}, step {number}: {:?} in {}", tab.doing(), shown(tab));
            step(tab, &modes, &dice);
            if dice.below(5) == 0 && tab.dialog().is_none() {
                crash(tab, &mut reached);
            }
        }
        let results = Vec::from_iter(
            browser.games().into_iter().filter(|save| save.over && save.details.origin.can_count()),
        );
        for save in &results {
            let goes = Vec::from_iter(results.iter().filter(|other| other.seed == save.seed));
            assert!(goes.iter().filter(|other| other.counts()).count() <= 1, "seed {seed}: {goes:?}");
            reached.extend((goes.len() > 1).then(|| CASES[2].to_owned()));
        }
        missed.retain(|name| !reached.contains(*name));
        if missed.is_empty() && seed >= LEAST_RUNS {
            return;
        }
    }
    panic!("never reached {missed:?}");
}
