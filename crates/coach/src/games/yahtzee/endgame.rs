//! The last turns, played for the best chance of winning and not for the best mean.

use std::collections::BTreeMap;

use tinygames_core::yahtzee::{Card, Category, Dice, Move};

use super::{
    lattice::{FIRST_ROLL, LATTICE, Values},
    value_table::State,
};

/// How many turns from the end it is solved.
const TURNS: usize = 3;

/// Whether a card is that near its end.
pub fn covers(card: &Card) -> bool {
    card.open().count() <= TURNS
}

/// A solver for one set of rivals.
pub struct Endgame {
    /// The chance that each final score wins. The last stands for all that are higher.
    wins: Vec<f64>,
    /// By what bears on the points to come, and the points so far.
    known: BTreeMap<(State, u32), f32>,
}

impl Endgame {
    pub fn new(wins: Vec<f64>) -> Self {
        Self { wins, known: BTreeMap::new() }
    }

    /// The best chance of a card between turns.
    pub fn chance(&mut self, card: &Card) -> f32 {
        let (last, total) = (self.wins.len() - 1, card.total());
        if card.is_full() || total as usize >= last {
            return self.wins[last.min(total as usize)] as f32;
        }
        let key = (State::of(card), total);
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let mut values = self.scored(card);
        LATTICE.keeps(&mut values);
        let [chance] = LATTICE.throw(&values);
        *self.known.entry(key).or_insert(chance)
    }

    /// The best chance after each of these legal moves.
    pub fn chances(&mut self, card: &Card, dice: &Dice, rolls_left: u8, moves: &[Move]) -> Vec<f32> {
        let keeps = LATTICE.keeps(&mut self.scored(card));
        let chance = |&mv| match mv {
            Move::Roll => self.chance(card),
            Move::Reroll(hold) => keeps[usize::from(rolls_left - 1)][LATTICE.keep(dice, hold)],
            Move::Score(category) => self.after(card, dice, category).unwrap_or(0.0),
        };
        moves.iter().map(chance).collect()
    }

    fn after(&mut self, card: &Card, dice: &Dice, category: Category) -> Option<f32> {
        let mut filled = *card;
        filled.fill(dice, category).ok()?;
        Some(self.chance(&filled))
    }

    /// Each roll's chance in its best box.
    fn scored(&mut self, card: &Card) -> Box<Values<1>> {
        let open: Vec<_> = card.open().collect();
        let mut values = Box::new(Values::<1>::new());
        for (value, roll) in values.0[FIRST_ROLL..].iter_mut().zip(&LATTICE.rolls) {
            *value = [open
                .iter()
                .filter_map(|&category| self.after(card, &roll.dice, category))
                .fold(0.0, f32::max)];
        }
        values
    }
}
