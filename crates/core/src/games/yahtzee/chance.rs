//! Chance in Yahtzee: the dice after a roll.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Dice, Event, Hold, Impossible, Move, ROLLS, Yahtzee,
    dice::{THROWS, throw},
};
use crate::Chance;

/// The dice after a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Roll {
    /// All five, each in its place, those that were kept too.
    pub dice: Dice,
    /// For a turn's first `roll`: how many rolls came before these dice, and are not told. They are spent.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u8>", optional))]
    pub skipped: u8,
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}

fn hold_of(mv: Move) -> Hold {
    if let Move::Reroll(hold) = mv { hold } else { Hold::default() }
}

/// Why these dice cannot follow the move, if they cannot.
fn changed_die(game: &Yahtzee, mv: Move, dice: &Dice) -> Option<Impossible> {
    let before = game.dice?;
    let place = (0..5).find(|&place| hold_of(mv).0[place] && before[place] != dice[place])?;
    Some(Impossible::KeptDieChanged { place, kept: before[place], given: dice[place] })
}

impl Chance<Yahtzee> for Roll {
    const COUNT: u16 = ROLLS as u16 * THROWS;

    fn follows(_: &Yahtzee, mv: Move) -> bool {
        !matches!(mv, Move::Score(_))
    }

    /// Rolls with the same faces are listed once, as the one whose rolled dice rise from the left.
    fn odds(game: &Yahtzee, mv: Move) -> Vec<(Self, f64)> {
        let rolled: Vec<_> = (0..5).filter(|&place| !hold_of(mv).0[place]).collect();
        let throws = 6u16.pow(rolled.len() as u32);
        let mut ways = BTreeMap::<Dice, u16>::new();
        for mut thrown in (0..throws).map(throw) {
            let (mut dice, faces) = (game.dice.unwrap_or(thrown), &mut thrown[5 - rolled.len()..]);
            faces.sort_unstable();
            rolled.iter().zip(faces).for_each(|(&place, face)| dice[place] = *face);
            *ways.entry(dice).or_default() += 1;
        }
        let roll = |(dice, ways)| (Self { dice, skipped: 0 }, f64::from(ways) / f64::from(throws));
        ways.into_iter().map(roll).collect()
    }

    fn apply(&self, game: &mut Yahtzee, mv: Move) -> Result<Vec<Event>, Impossible> {
        if self.skipped >= if mv == Move::Roll { ROLLS } else { 1 } {
            return Err(Impossible::Skipped(self.skipped));
        }
        if let Some(fault) = changed_die(game, mv, &self.dice) {
            return Err(fault);
        }
        game.rolls_left -= self.skipped;
        Ok(vec![game.show(self.dice, hold_of(mv))])
    }

    /// Dice that go straight into a box are taken for the turn's last. A review then judges only the choice of box.
    fn in_hindsight(self, mv: Move, next: Option<Move>) -> Self {
        let is_last = matches!((mv, next), (Move::Roll, Some(Move::Score(_))));
        Self { skipped: if is_last { ROLLS - 1 } else { 0 }, ..self }
    }

    fn pack(&self) -> u16 {
        self.dice.iter().fold(self.skipped.into(), |number, die| 6 * number + die.index() as u16)
    }

    fn unpack(number: u16) -> Option<Self> {
        Some(Self { dice: throw(number), skipped: (number / THROWS) as u8 })
    }
}
