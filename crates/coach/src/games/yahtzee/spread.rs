//! How a card's final score is spread, under the play that has the best mean.

use std::collections::BTreeMap;

use tinygames_core::yahtzee::{Card, Category, Hold, Move, ROLLS, Rules};

use super::{
    endgame,
    lattice::LATTICE,
    turn::Turn,
    value_table::{State, ValueTable},
};

/// The standard deviation of each box over whole games of perfect play, and that of the further Yahtzees' bonuses.
const DEVIATIONS: [f64; 13] = [1.2, 2.0, 2.7, 3.3, 3.9, 4.6, 5.6, 11.1, 7.4, 4.0, 15.4, 23.6, 2.5];
const BONUSES_DEVIATION: f64 = 34.0;
const YATZY_DEVIATIONS: [f64; Category::COUNT] =
    [1.3, 1.9, 2.3, 2.8, 3.2, 3.8, 4.1, 9.7, 7.7, 6.6, 10.0, 24.2, 2.3, 1.2, 3.4];
/// Good luck in one box saves another, so the total varies more than its boxes would apart.
const TOGETHER: f64 = 1.1;

/// The chance of each score, from 0.
pub type Spread = Vec<f64>;

/// One rule set's spreads of the points to come, as far as they have been needed.
#[derive(Default)]
pub struct Spreads(BTreeMap<State, Spread>);

fn add(sum: &mut Spread, part: &[f64], shift: usize, weight: f64) {
    sum.resize(sum.len().max(shift + part.len()), 0.0);
    sum[shift..].iter_mut().zip(part).for_each(|(sum, chance)| *sum += weight * chance);
}

impl Spreads {
    /// It is exact in the [endgame](endgame::covers), and before it a bell with the exact mean. The table must be solved.
    pub fn of(&mut self, table: &ValueTable, card: &Card) -> Spread {
        let mut spread = Spread::new();
        let to_come =
            if endgame::covers(card) { self.exactly(table, card).clone() } else { bell(table, card) };
        add(&mut spread, &to_come, card.total() as usize, 1.0);
        spread
    }

    fn exactly(&mut self, table: &ValueTable, card: &Card) -> &Spread {
        let state = State::of(card);
        if !self.0.contains_key(&state) {
            let spread = if card.is_full() { vec![1.0] } else { self.after_a_turn(table, card) };
            self.0.insert(state, spread);
        }
        &self.0[&state]
    }

    fn after_a_turn(&mut self, table: &ValueTable, card: &Card) -> Spread {
        let mut spread = Spread::new();
        let throw = Move::Reroll(Hold::from_bits(0));
        for ending in Turn::new(table, *card).endings(table, &LATTICE.rolls[0].dice, ROLLS, throw) {
            let mut after = *card;
            if after.fill(&ending.dice, ending.category).is_ok() {
                add(
                    &mut spread,
                    self.exactly(table, &after),
                    (after.total() - card.total()) as usize,
                    ending.chance,
                );
            }
        }
        spread
    }
}

fn bell(table: &ValueTable, card: &Card) -> Spread {
    let (state, deviations) =
        (State::of(card), if card.rules == Rules::Yatzy { &YATZY_DEVIATIONS[..] } else { &DEVIATIONS });
    let boxes: f64 = card.open().map(|category| deviations[category as usize].powi(2)).sum();
    let worth = f64::from(table.bonus_worth(state));
    let bonus = (worth * (f64::from(card.rules.upper_bonus()) - worth)).max(0.0);
    let may_earn_more = card.rules == Rules::Official && card.boxes[Category::Yahtzee] != Some(0);
    let turns = card.open().count() as f64 / deviations.len() as f64;
    let more = if may_earn_more { turns * BONUSES_DEVIATION.powi(2) } else { 0.0 };
    let (mean, deviation) = (f64::from(table.to_come(state)), TOGETHER * (boxes + bonus + more).sqrt());
    let height = |points: usize| (-0.5 * ((points as f64 - mean) / deviation).powi(2)).exp();
    let heights: Spread = (0..(mean + 5.0 * deviation) as usize).map(height).collect();
    let area: f64 = heights.iter().sum();
    heights.iter().map(|height| height / area).collect()
}

/// The chance that each final score beats all of these, up to one that always does. A tie counts as half.
pub fn wins_against(rivals: &[&Spread]) -> Vec<f64> {
    let mut wins = vec![1.0; 1 + rivals.iter().map(|rival| rival.len()).max().unwrap_or(0)];
    for rival in rivals {
        let mut below = 0.0;
        for (win, level) in wins.iter_mut().zip(*rival) {
            *win *= below + level / 2.0;
            below += level;
        }
    }
    wins
}
