//! Chance in Codebreak: the clue that a guess earns. To a player, each code that fits is as likely a secret.

use std::collections::BTreeMap;

use super::{Clue, Code, Codebreak, Event, Guess, Impossible, impossible::row_faults, possible};
use crate::{Chance, Game};

/// How many counts of black, or of white, there can be.
const COUNTS: u16 = Code::LONGEST as u16 + 1;

impl Chance<Codebreak> for Clue {
    const COUNT: u16 = COUNTS * COUNTS;

    fn follows(_: &Codebreak, _: Code) -> bool {
        true
    }

    fn odds(game: &Codebreak, code: Code) -> Vec<(Self, f64)> {
        let mut ways = BTreeMap::<Self, u32>::new();
        possible(&game.options, &game.guesses)
            .for_each(|secret| *ways.entry(secret.clue(&code)).or_default() += 1);
        let codes = f64::from(ways.values().sum::<u32>());
        ways.into_iter().map(|(clue, ways)| (clue, f64::from(ways) / codes)).collect()
    }

    /// The secret gives way to one that earns this clue, and the guess is then made as any other.
    fn apply(&self, game: &mut Codebreak, code: Code) -> Result<Vec<Event>, Impossible> {
        if game.secret.clue(&code) != *self {
            let rows = [&game.guesses[..], &[Guess { code, black: self.black, white: self.white }]].concat();
            let fitting: Vec<_> = possible(&game.options, &rows).collect();
            if fitting.is_empty() {
                return Err(row_faults(&game.options, &rows).remove(0));
            }
            game.secret = game.secret_among(&fitting, rows.len());
        }
        Ok(game.apply(code).unwrap_or_default())
    }

    fn pack(&self) -> u16 {
        COUNTS * u16::from(self.black) + u16::from(self.white)
    }

    fn unpack(number: u16) -> Option<Self> {
        Some(Self { black: (number / COUNTS) as u8, white: (number % COUNTS) as u8 })
    }
}
