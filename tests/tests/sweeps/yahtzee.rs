//! Every roll of Yahtzee, every card that a joker can meet, and whole games.

use std::collections::{BTreeMap, BTreeSet};

use tinygames_core::{
    Yahtzee,
    yahtzee::{Card, Category, Dice, Die, Rules},
};
use tinygames_tests::{assert_agrees, chance::Stream, second, yahtzee as model};

use crate::{
    lists_of,
    support::{data, start},
};

const RULES: [Rules; 2] = [Rules::House, Rules::Official];

fn rolls() -> Vec<Dice> {
    lists_of(&Die::ALL, 5).into_iter().map(|dice| dice.try_into().unwrap()).collect()
}

fn pay(dice: &Dice, rules: Rules) -> Vec<u64> {
    rules.boxes().iter().map(|&category| Card::blank(rules).offer(dice, category).unwrap().into()).collect()
}

#[test]
fn all_252_hands_pay_as_the_second_implementation_says() {
    let hands: Vec<Dice> = rolls().into_iter().filter(|dice| dice.is_sorted()).collect();
    assert_eq!(hands.len(), 252);
    for (hand, rules) in hands.iter().flat_map(|hand| Rules::ALL.map(|rules| (hand, rules))) {
        let names = model::boxes(rules.name()).into_iter();
        let expected =
            Vec::from_iter(names.map(|name| model::pays(&hand.map(Die::pips), name, rules.name())));
        assert_eq!(pay(hand, rules), expected, "{hand:?} under {rules:?}");
    }
}

#[test]
fn the_7776_rolls_make_each_pattern_as_often_as_arithmetic_says_in_any_order() {
    let lower: [&[u32]; 3] = [
        &[1656, 156, 306, 1200, 240, 6, 7776],
        &[1656, 156, 300, 1200, 240, 6, 7776],
        &[7776 - 720, 1800 + 300, 1656, 156, 120, 120, 300, 7776, 6],
    ];
    for (rules, lower) in Rules::ALL.into_iter().zip(lower) {
        let (mut counts, mut by_hand) = (vec![0; rules.boxes().len()], BTreeMap::new());
        for mut dice in rolls() {
            let pay = pay(&dice, rules);
            counts.iter_mut().zip(&pay).for_each(|(count, &points)| *count += u32::from(points > 0));
            assert_eq!(
                pay[..6].iter().sum::<u64>(),
                dice.iter().map(|die| u64::from(die.pips())).sum::<u64>()
            );
            dice.sort();
            assert_eq!(*by_hand.entry(dice).or_insert(pay.clone()), pay, "the order of {dice:?} matters");
        }
        assert_eq!(counts[..6], [7776 - 3125; 6]);
        assert_eq!(counts[6..], *lower);
    }
}

#[test]
fn five_alike_is_offered_as_the_second_implementation_says_on_every_set_of_open_boxes() {
    let mut choices = BTreeSet::new();
    for (filled, index) in lists_of(&[false, true], 13).iter().zip(0..) {
        // The face, the rules and the Yahtzee box take turns in a cycle of odd length, so each meets every box.
        let face = Die::ALL[index % 7 % 6];
        let (rules, in_yahtzee) = (RULES[usize::from(index % 5 > 0)], if index % 3 > 0 { 50 } else { 0 });
        let (mut card, mut written) = (Card::blank(rules), model::Card::new());
        for (category, _) in Category::ALL.into_iter().zip(filled).filter(|(_, filled)| **filled) {
            let points = if category == Category::Yahtzee { in_yahtzee } else { 0 };
            card.boxes[category] = Some(points);
            written.insert(category.name(), points.into());
        }
        let official = rules == Rules::Official;
        let expected = model::offers(&written, &[face.pips(); 5], rules.name());
        for category in Category::ALL {
            let mut after = card;
            let points = after.fill(&[face; 5], category).ok().map(u64::from);
            assert_eq!(
                points,
                expected.get(category.name()).copied(),
                "{face:?} in {category:?} on {card:?}"
            );
            let earns = points.is_some() && official && written.get("yahtzee") == Some(&50);
            assert_eq!(after.yahtzee_bonus, if earns { 100 } else { 0 });
            if points.is_some() && card.is_joker(&[face; 5]) {
                choices.insert((category.face().map(|counted| counted == face), earns));
            }
        }
    }
    assert_eq!(choices.len(), 6, "its own box, a lower box and another upper box, with and without the 100");
}

/// Mostly keeps a face whose upper box is open, so that the bonus is within reach.
fn choose(view: &tinygames_core::yahtzee::View, player: &mut Stream) -> String {
    let count = |face: &Die| view.dice.iter().filter(|die| *die == face).count();
    let wanted = Die::ALL
        .into_iter()
        .max_by_key(|face| count(face) + usize::from(view.card[Category::upper(*face)].is_none()) * 2);
    let face = wanted.unwrap();
    if view.dice.is_empty() {
        return "roll".to_owned();
    }
    if view.rolls_left > 0 && count(&face) < 5 {
        return view
            .dice
            .iter()
            .fold("roll:".to_owned(), |mv, die| mv + if *die == face { "1" } else { "0" });
    }
    let offered: Vec<_> =
        Category::ALL.into_iter().filter(|&category| view.previews[category].is_some()).collect();
    let liked = [(Category::Yahtzee, 5), (Category::upper(face), 3)];
    let liked =
        liked.into_iter().find(|(category, least)| count(&face) >= *least && offered.contains(category));
    let lower = &offered[offered.iter().position(|category| category.face().is_none()).unwrap_or(0)..];
    format!("score:{}", liked.map_or_else(|| player.pick(lower), |(category, _)| category).name())
}

#[test]
fn random_cards_agree_and_both_reach_the_bonus_and_miss_it() {
    let (mut reached, mut missed, mut extra_yahtzees) = (0, 0, 0);
    for seed in 0..180 {
        let mut game = start::<Yahtzee>(&format!("seed={seed} rules={}", Rules::NAMES[seed as usize % 3]));
        let (mut model, mut player) =
            ((second("yahtzee").start)(&data(&game.options()), seed), Stream::new(!seed));
        while !game.view().over {
            let mv = choose(&game.view(), &mut player);
            assert!(game.play_text(&mv).is_ok() && model.play(&mv), "{mv} after {}", game.record());
            if mv.starts_with("score") {
                assert_agrees(&data(&game.view()), &*model);
            }
        }
        *(if game.view().upper_bonus > 0 { &mut reached } else { &mut missed }) += 1;
        extra_yahtzees += game.view().yahtzee_bonus / 100;
    }
    println!("bonus reached {reached}, missed {missed}; extra Yahtzees {extra_yahtzees}");
    assert!(reached >= 10 && missed >= 10 && extra_yahtzees > 0);
}
