//! One turn in detail: what each move is worth, and where the best ones lead.

use std::{cell::OnceCell, sync::LazyLock};

use tinygames_core::yahtzee::{Card, Category, Dice, Hold, Move};

use super::{
    lattice::{FIRST_ROLL, KEEPS, LATTICE, Values},
    value_table::{State, ValueTable},
};
use crate::Ranked;

/// One way that a turn can end.
#[derive(Clone, Copy)]
pub struct Ending {
    pub dice: Dice,
    /// The box that they go in.
    pub category: Category,
    pub chance: f64,
}

/// The holds that leave a die to roll. Of those that keep the same faces, the one that keeps the leftmost dice is listed.
fn holds(dice: &Dice) -> impl Iterator<Item = Hold> {
    let skips_a_twin = |hold: &Hold| {
        (0..5).any(|place| hold.0[place] && (0..place).any(|left| !hold.0[left] && dice[left] == dice[place]))
    };
    (0..31).rev().map(Hold::from_bits).filter(move |hold| !skips_a_twin(hold))
}

/// Each roll's [`holds`], with the number of the set that each keeps.
static HOLDS: LazyLock<Vec<Vec<(Hold, usize)>>> = LazyLock::new(|| {
    let of = |dice| holds(dice).map(|hold| (hold, LATTICE.keep(dice, hold))).collect();
    LATTICE.rolls.iter().map(|roll| of(&roll.dice)).collect()
});

/// The points to come from each keep of one card's turn, with one roll left and with two.
pub struct Turn {
    pub card: Card,
    keeps: [[f32; KEEPS]; 2],
    /// The best move for each roll, by the rolls left, as far as they have been needed.
    best: [[OnceCell<Ranked<Move>>; KEEPS - FIRST_ROLL]; 3],
}

impl Turn {
    /// The table must be solved for the card, which must have an open box.
    pub fn new(table: &ValueTable, card: Card) -> Self {
        let mut values = Values::<1>::new();
        table.score(&[State::of(&card)], &mut values);
        let keeps = LATTICE.keeps(&mut values);
        Self { card, keeps, best: [const { [const { OnceCell::new() }; KEEPS - FIRST_ROLL] }; 3] }
    }

    /// The expected final score after a move. `None` if the rules forbid it.
    pub fn value(&self, table: &ValueTable, dice: &Dice, rolls_left: u8, mv: Move) -> Option<f64> {
        match mv {
            Move::Roll | Move::Reroll(Hold::ALL) => None,
            Move::Reroll(hold) => {
                let keeps = self.keeps.get(usize::from(rolls_left.checked_sub(1)?))?;
                Some(f64::from(self.card.total()) + f64::from(keeps[LATTICE.keep(dice, hold)]))
            }
            Move::Score(category) => {
                let mut card = self.card;
                card.fill(dice, category).ok()?;
                Some(expected(table, &card))
            }
        }
    }

    /// Every move, best first.
    pub fn rank(&self, table: &ValueTable, dice: &Dice, rolls_left: u8) -> Vec<Ranked<Move>> {
        let moves = self.card.open().map(Move::Score).chain(holds(dice).map(Move::Reroll));
        let mut ranked: Vec<_> = moves
            .filter_map(|mv| Some(Ranked { mv, value: self.value(table, dice, rolls_left, mv)? }))
            .collect();
        ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
        ranked
    }

    /// The first move that [`Turn::rank`] gives for a roll of the lattice, found far sooner.
    fn best(&self, table: &ValueTable, roll: usize, rolls_left: u8) -> Ranked<Move> {
        let better =
            |best: Ranked<Move>, other: Ranked<Move>| if other.value > best.value { other } else { best };
        *self.best[usize::from(rolls_left)][roll].get_or_init(|| match rolls_left.checked_sub(1) {
            None => {
                let scored =
                    |mv| Some(Ranked { mv, value: self.value(table, &LATTICE.rolls[roll].dice, 0, mv)? });
                let boxes = self.card.open().map(Move::Score).filter_map(scored);
                boxes.reduce(better).expect("the card has an open box")
            }
            Some(later) => {
                let (total, keeps) = (f64::from(self.card.total()), &self.keeps[usize::from(later)]);
                let held = |&(hold, keep): &(Hold, usize)| Ranked {
                    mv: Move::Reroll(hold),
                    value: total + f64::from(keeps[keep]),
                };
                HOLDS[roll].iter().map(held).fold(self.best(table, roll, 0), better)
            }
        })
    }

    /// How the turn can end if this move is followed by the best ones.
    pub fn endings(&self, table: &ValueTable, dice: &Dice, rolls_left: u8, mv: Move) -> Vec<Ending> {
        let hold = match mv {
            Move::Roll => return Vec::new(),
            Move::Score(category) => return vec![Ending { dice: *dice, category, chance: 1.0 }],
            Move::Reroll(hold) => hold,
        };
        let mut endings = Vec::new();
        let mut chances = [0.0; KEEPS];
        chances[LATTICE.keep(dice, hold)] = 1.0;
        for left in (0..rolls_left).rev() {
            for (keep, more) in LATTICE.more.iter().enumerate() {
                let share = chances[keep] / 6.0;
                more.iter().for_each(|&larger| chances[usize::from(larger)] += share);
            }
            let rolled = std::mem::replace(&mut chances, [0.0; KEEPS]);
            let rolls = LATTICE.rolls.iter().enumerate().zip(&rolled[FIRST_ROLL..]);
            for ((number, roll), &chance) in rolls.filter(|(_, chance)| **chance > 0.0) {
                match self.best(table, number, left).mv {
                    Move::Reroll(hold) => chances[LATTICE.keep(&roll.dice, hold)] += chance,
                    Move::Score(category) => endings.push(Ending { dice: roll.dice, category, chance }),
                    Move::Roll => {}
                }
            }
        }
        endings
    }
}

/// The expected final score of a card between turns.
pub fn expected(table: &ValueTable, card: &Card) -> f64 {
    f64::from(card.total()) + f64::from(table.to_come(State::of(card)))
}
