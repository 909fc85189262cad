//! What each box pays.

use std::{collections::BTreeSet, sync::LazyLock};

use super::{Category, Dice, Die, Points, Rules, dice::throws, five_alike};

impl Category {
    /// What the dice pay here. As a `joker` they count as a full house and as both straights.
    pub fn pays(self, dice: &Dice, rules: Rules, joker: bool) -> Points {
        let counts = Die::ALL.map(|face| dice.iter().filter(|&&die| die == face).count() as u8);
        let sum = dice.iter().map(|die| die.pips()).sum();
        let alike = |least| counts.iter().any(|&count| count >= least);
        let run = |length| counts.windows(length).any(|faces| !faces.contains(&0));
        let all_alike = five_alike(dice).is_some();
        let full_house = counts.contains(&3) && counts.contains(&2) || all_alike && rules == Rules::House;
        // The pips on so many dice of each face that has as many, the highest first.
        let sets = |size: u8| {
            (1..=6)
                .rev()
                .filter(move |&face| counts[usize::from(face - 1)] >= size)
                .map(move |face| size * face)
        };
        let highest = |size| sets(size).next().unwrap_or(0);
        let (met, points) = match (self, rules) {
            (Self::OnePair, _) => (true, highest(2)),
            (Self::TwoPairs, _) => (sets(2).count() == 2, sets(2).sum()),
            (Self::ThreeKind, Rules::Yatzy) => (true, highest(3)),
            (Self::FourKind, Rules::Yatzy) => (true, highest(4)),
            (Self::FullHouse, Rules::Yatzy) => (full_house, sum),
            (Self::SmallStraight, Rules::Yatzy) => (!counts[..5].contains(&0), 15),
            (Self::LargeStraight, Rules::Yatzy) => (!counts[1..].contains(&0), 20),
            (Self::ThreeKind, _) => (alike(3), sum),
            (Self::FourKind, _) => (alike(4), sum),
            (Self::FullHouse, _) => (full_house || joker, 25),
            (Self::SmallStraight, _) => (run(4) || joker, 30),
            (Self::LargeStraight, _) => (run(5) || joker, 40),
            (Self::Yahtzee, _) => (all_alike, 50),
            (Self::Chance, _) => (true, sum),
            (upper, _) => (true, counts[upper as usize] * (upper as u8 + 1)),
        };
        if met { points } else { 0 }
    }

    /// All that some dice pay here, the least first.
    pub fn values(self, rules: Rules) -> &'static [Points] {
        static VALUES: LazyLock<[[Vec<Points>; Category::COUNT]; 3]> = LazyLock::new(|| {
            let hands = Vec::from_iter(throws().filter(|dice| dice.is_sorted()));
            let values = |category: Category, rules| {
                BTreeSet::from_iter(hands.iter().map(|dice| category.pays(dice, rules, false)))
            };
            Rules::ALL.map(|rules| Category::ALL.map(|category| Vec::from_iter(values(category, rules))))
        });
        &VALUES[rules as usize][self as usize]
    }
}
