//! A run of Codebreak as it stands, what a player sees of it, and what happens in a guess.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Code, Guess};
use crate::{Ending, Game, Options, Seed};

/// A run of Codebreak.
#[derive(Debug, Clone, PartialEq)]
pub struct Codebreak {
    pub(super) options: Options<Self>,
    pub(super) seed: Seed,
    pub(super) secret: Code,
    pub(super) guesses: Vec<Guess>,
    pub(super) cracked: u32,
    /// The guesses that the cracked codes took.
    pub(super) spent: u32,
    /// The fewest that one of them took, since the game or its position began.
    pub(super) quickest: Option<usize>,
    pub(super) score: u64,
    pub(super) ending: Option<Ending>,
}

impl Options<Codebreak> {
    /// The pegs in a code.
    pub fn pegs(&self) -> usize {
        self.value(0) as usize
    }

    /// The colours that a peg may have.
    pub fn colours(&self) -> u8 {
        self.value(1) as u8
    }

    /// The guesses allowed for each code.
    pub fn tries(&self) -> usize {
        self.value(2) as usize
    }

    /// The codes in a run, if there is a limit.
    pub fn codes(&self) -> Option<u32> {
        Some(self.value(3)).filter(|&codes| codes > 0)
    }

    /// Every code of this board, lowest first.
    pub fn all_codes(&self) -> impl Iterator<Item = Code> + use<> {
        Code::all(self.pegs(), self.colours())
    }

    /// Fails unless this board has the code.
    pub fn check(&self, code: &Code) -> Result<(), Illegal> {
        let (given, pegs, colours) = (code.pegs().len(), self.pegs(), self.colours());
        if given != pegs {
            return Err(Illegal::WrongLength { given, pegs });
        }
        match code.pegs().iter().find(|&&colour| colour > colours) {
            Some(&colour) => Err(Illegal::NoSuchColour { colour, colours }),
            None => Ok(()),
        }
    }
}

/// What a player of Codebreak sees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "game", rename = "codebreak")]
pub struct View {
    /// The game's options.
    #[serde(default)]
    pub options: Options<Codebreak>,
    /// The guesses at the current code.
    pub guesses: Vec<Guess>,
    /// How many codes fit every clue.
    pub possible: u32,
    /// The codes cracked.
    pub cracked: u32,
    /// For each cracked code, 1 and the tries left.
    pub score: u64,
    /// Whether the run has ended.
    pub over: bool,
    /// Why it ended.
    #[serde(default)]
    pub ending: Option<Ending>,
    /// The last code, once the run is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub secret: Option<Code>,
}

/// One thing that happens in a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// A guess earned its clue, which leaves `possible` codes.
    Guessed { code: Code, black: u8, white: u8, possible: u32 },
    /// The guess was the secret.
    Cracked { points: u64 },
    /// The board was cleared for a new code.
    Dealt { possible: u32 },
    /// The run ended.
    Over { ending: Ending, secret: Code },
}

/// Why a code is not a guess on this board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Illegal {
    #[error("a guess needs {pegs} pegs, not {given}")]
    WrongLength { given: usize, pegs: usize },
    #[error("there is no colour {colour}: this board has {colours}")]
    NoSuchColour { colour: u8, colours: u8 },
}

impl Codebreak {
    /// Code number `index`, from 0.
    pub(super) fn deal(options: &Options<Self>, seed: Seed, index: u32) -> Code {
        let first_draw = u64::from(index) * options.pegs() as u64;
        Code::from_fn(options.pegs(), |place| 1 + seed.draw(first_draw + place as u64, options.colours()))
    }

    /// The secret to play on with, among the codes that fit the first `rows` guesses, of which there is at
    /// least one. It is the present one if that fits. Either way each of them is equally likely.
    pub(super) fn secret_among(&self, fitting: &[Code], rows: usize) -> Code {
        /// Beyond all the draws that deal codes.
        const FIRST_DRAW: u64 = 1 << 40;
        if fitting.contains(&self.secret) {
            return self.secret;
        }
        let draw = FIRST_DRAW + 16 * u64::from(self.cracked) + rows as u64;
        fitting[self.seed.draw_among(draw, fitting.len() as u32) as usize]
    }

    pub(super) fn has_cracked_within(&self, guesses: u64) -> bool {
        self.quickest.is_some_and(|fewest| fewest as u64 <= guesses)
    }

    pub(super) fn count_possible(&self) -> u32 {
        possible(&self.options, &self.guesses).count() as u32
    }

    /// Makes a guess. Counting the possible codes is nearly all of the cost, so the caller supplies it.
    pub(super) fn guess(&mut self, code: Code, count: fn(&Self) -> u32) -> Result<Vec<Event>, Illegal> {
        self.options.check(&code)?;
        let guess = Guess::against(&self.secret, code);
        self.guesses.push(guess);
        let mut events =
            vec![Event::Guessed { code, black: guess.black, white: guess.white, possible: count(self) }];
        let tries_left = self.options.tries() - self.guesses.len();
        if guess.cracks() {
            let points = 1 + tries_left as u64;
            self.score += points;
            self.cracked += 1;
            self.spent += self.guesses.len() as u32;
            self.quickest = self.quickest.into_iter().chain([self.guesses.len()]).min();
            events.push(Event::Cracked { points });
            if self.options.codes() == Some(self.cracked) {
                events.push(self.end(Ending::Finished));
            } else {
                self.secret = Self::deal(&self.options, self.seed, self.cracked);
                self.guesses.clear();
                events.push(Event::Dealt { possible: count(self) });
            }
        } else if tries_left == 0 {
            events.push(self.end(Ending::Finished));
        }
        Ok(events)
    }
}

/// The codes that fit every clue, lowest first.
pub fn possible<'a>(
    options: &Options<Codebreak>,
    guesses: &'a [Guess],
) -> impl Iterator<Item = Code> + use<'a> {
    options.all_codes().filter(move |code| guesses.iter().all(|guess| guess.allows(code)))
}
