//! The outcomes of a move, held to the second implementations and to what seeds really give.

use std::{cell::RefCell, collections::BTreeMap};

use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::Value;
use tinygames_core::{Chance, Game, History, Options, Seed, each_entered_game, outcomes};
use tinygames_tests::{Model, assert_agrees, second};

use crate::{any_start, for_all, support::data};

/// A chance's name, which rolls with the same faces share.
fn name(chance: &Value) -> String {
    let mut chance = chance.clone();
    if let Some(dice) = chance.get_mut("dice").and_then(Value::as_array_mut) {
        dice.sort_by_key(Value::as_u64);
    }
    chance.to_string()
}

/// A model picks its own secret, and an outcome shows one only if the clues leave no other.
fn assert_agrees_but_for_the_secret(view: &Value, model: &dyn Model) {
    let mut view = view.clone();
    if let Some(secret) = model.view().get("secret").filter(|_| view["possible"] != 1) {
        view["secret"] = secret.clone();
    }
    assert_agrees(&view, model);
}

/// Compares a move's outcomes with the model's ways, and gives the chance of each.
fn compare<G: Game>(view: &G::View, mv: G::Move, model: &dyn Model) -> Vec<Option<G::Chance>> {
    let (listed, ways) = (outcomes::<G>(view, mv).unwrap(), model.ways(&mv.to_string()));
    let mut counts = BTreeMap::<String, f64>::new();
    ways.iter().for_each(|way| *counts.entry(name(way)).or_default() += 1.0);
    for (place, outcome) in listed.iter().enumerate() {
        let (chance, after) = (data(&outcome.chance), data(&outcome.view));
        let count = counts.remove(&name(&chance)).unwrap_or_else(|| panic!("{chance} cannot follow {mv}"));
        assert!((outcome.probability - count / ways.len() as f64).abs() < 1e-12, "{chance} after {mv}");
        assert!(after.get("secret").is_none() || after["possible"] == 1, "{after} tells a secret");
        if place % listed.len().div_ceil(16) == 0 {
            assert_agrees_but_for_the_secret(&after, &*model.after(&mv.to_string(), &chance));
        }
    }
    assert_eq!(counts, BTreeMap::new(), "these can follow {mv} too");
    listed.iter().map(|outcome| outcome.chance.clone()).collect()
}

/// Every chance of these games is given, so they also go where no seed would soon lead.
fn agrees_with_its_second_implementation<G: Game>() {
    let (given, ended) = (RefCell::new(0), RefCell::new(0));
    for_all(7, (any_start::<G>(), vec(any::<(Index, Index)>(), 65)), |(mut game, steps)| {
        let second = second(G::SLUG);
        let mut model = (second.start)(&data(&game.options()), game.seed().get().into());
        for (pick, way) in steps {
            let (before, moves) = (game.view(), game.game().legal_moves());
            if moves.is_empty() {
                return *ended.borrow_mut() += 1;
            }
            let mv = *pick.get(&moves);
            let chance = way.get(&compare::<G>(&before, mv, &*model)).clone();
            let (events, after) = (data(&game.play_given(mv, chance.clone()).unwrap()), data(&game.view()));
            model = model.after(&mv.to_string(), &data(&chance));
            assert_agrees_but_for_the_secret(&after, &*model);
            assert_eq!(second.after(&data(&before), &events), after);
            *given.borrow_mut() += usize::from(chance.is_some());
        }
    });
    let surprises = second(G::SLUG).surprises;
    assert!(ended.take() > 0 && (given.take() > 0) == surprises, "what {} reached", G::SLUG);
}

#[test]
fn outcomes_and_given_chance_agree_with_the_second_implementation() {
    each_entered_game!(G => agrees_with_its_second_implementation::<G>());
}

/// For each chance: how often it came, how often it should have, and the variance of that.
type Tally = BTreeMap<String, [f64; 3]>;

/// Plays a few moves with each of many seeds, and sets what came beside what was foretold.
fn tally<G: Game>(start: impl Fn(Seed) -> History<G>) -> Tally {
    let (mut tally, mut foretold) = (Tally::new(), BTreeMap::<String, Vec<(String, f64)>>::new());
    for number in 0..1200 {
        let mut game = start(Seed::new(Seed::ZERO.draw_among(number, Seed::MAX)).unwrap());
        for _ in 0..2 {
            let (view, moves) = (game.view(), game.game().legal_moves());
            let Some(&mv) = moves.get(moves.len() / 2) else { break };
            let odds = foretold.entry(format!("{mv} {view:?}")).or_insert_with(|| {
                let listed = outcomes::<G>(&view, mv).unwrap().into_iter();
                listed.map(|outcome| (name(&data(&outcome.chance)), outcome.probability)).collect()
            });
            let mut twin = game.game().clone();
            let events = data(&game.play(mv).unwrap());
            let came = events.as_array().unwrap().iter().find_map(second(G::SLUG).chance_in);
            assert_eq!(came.is_some(), G::Chance::follows(&twin, mv));
            if let Some(chance) = &came {
                let told = twin.play_given(mv, &serde_json::from_value(chance.clone()).unwrap()).unwrap();
                assert_eq!(
                    (&twin, data(&told)),
                    (game.game(), events),
                    "the seed's own chance changed the game"
                );
            }
            let came = name(&came.unwrap_or_default());
            assert!(odds.iter().any(|(chance, _)| *chance == came), "{came} was not foretold");
            for (chance, odds) in odds.iter() {
                let figures = [f64::from(*chance == came), *odds, odds * (1.0 - odds)];
                let sums = tally.entry(chance.clone()).or_default();
                sums.iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
            }
        }
    }
    tally
}

fn assert_fits(tally: &Tally, slug: &str) {
    // Rare chances are pooled, because the test is sound only for those that should come often.
    let (common, rare): (Vec<[f64; 3]>, Vec<_>) = tally.values().partition(|figures| figures[2] >= 10.0);
    let pooled = [0, 1, 2].map(|place| rare.iter().map(|figures| figures[place]).sum::<f64>());
    assert!(common.len() >= 2 || !second(slug).surprises || pooled[2] > 10.0, "{slug} met too little chance");
    for [came, expected, variance] in common.into_iter().chain([pooled]) {
        assert!((came - expected).abs() <= 4.0 * variance.sqrt() + 1.0, "{slug}: {came} for {expected}");
    }
}

#[test]
fn seeds_give_each_outcome_as_often_as_it_says() {
    each_entered_game!(G => assert_fits(&tally::<G>(|seed| History::new(Options::default(), seed)), G::SLUG));
}

#[test]
fn they_do_so_from_a_position_too() {
    each_entered_game!(G => {
        let mut game = History::<G>::new(Options::default(), Seed::new(7).unwrap());
        let moves = game.game().legal_moves();
        game.play(moves[moves.len() / 25]).unwrap();
        let view = game.view();
        assert_fits(&tally::<G>(|seed| History::from_view(&view, seed).unwrap()), G::SLUG);
    });
}
