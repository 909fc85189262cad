//! Codes, and the clue that one gives about another: the part of a guess that has no chance in it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Malformed;

/// A row of coloured pegs. Its text is each peg's colour as a digit from 1, such as `1122`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CodebreakCode", type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Code {
    /// Unused places hold 0.
    pegs: [u8; Self::LONGEST],
    length: u8,
}

impl Code {
    /// The fewest pegs.
    pub const SHORTEST: usize = 3;
    /// The most pegs.
    pub const LONGEST: usize = 5;
    /// The most colours.
    pub const MOST_COLOURS: u8 = 8;

    /// The code with these colours, each from 1, if some board has it.
    pub fn new(colours: &[u8]) -> Option<Self> {
        let fits = (Self::SHORTEST..=Self::LONGEST).contains(&colours.len())
            && colours.iter().all(|colour| (1..=Self::MOST_COLOURS).contains(colour));
        fits.then(|| Self::from_fn(colours.len(), |place| colours[place]))
    }

    pub(super) fn from_fn(length: usize, mut colour: impl FnMut(usize) -> u8) -> Self {
        let pegs = std::array::from_fn(|place| if place < length { colour(place) } else { 0 });
        Self { pegs, length: length as u8 }
    }

    /// Each peg's colour, from 1.
    pub fn pegs(&self) -> &[u8] {
        &self.pegs[..self.length.into()]
    }

    /// Every code of a board, lowest first.
    pub(super) fn all(pegs: usize, colours: u8) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::from_fn(pegs, |_| 1)), move |code| {
            let mut next = *code;
            let place = code.pegs().iter().rposition(|&colour| colour < colours)?;
            next.pegs[place] += 1;
            next.pegs[place + 1..pegs].fill(1);
            Some(next)
        })
    }

    /// The clue that `guess` earns when this code is the secret.
    pub fn clue(&self, guess: &Self) -> Clue {
        // For each colour, the secret's unmatched pegs so far less the guess's. A peg that brings its
        // colour's balance toward zero has found a partner in another place.
        let mut balance = [0i8; Self::MOST_COLOURS as usize + 1];
        let mut clue = Clue { black: 0, white: 0 };
        for (&mine, &theirs) in self.pegs().iter().zip(guess.pegs()) {
            if mine == theirs {
                clue.black += 1;
                continue;
            }
            let (mine, theirs) = (usize::from(mine), usize::from(theirs));
            clue.white += u8::from(balance[mine] < 0) + u8::from(balance[theirs] > 0);
            balance[mine] += 1;
            balance[theirs] -= 1;
        }
        clue
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.pegs().iter().try_for_each(|colour| colour.fmt(f))
    }
}

impl FromStr for Code {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let colours: Vec<u8> = text.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
        Self::new(&colours)
            .ok_or_else(|| Malformed::new(text, "one digit from 1 to 8 for each peg, such as 1122"))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        text.parse()
    }
}

/// The answer to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Clue {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Further pegs of a right colour in a wrong place.
    pub white: u8,
}

/// A guess with its clue: one row of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CodebreakGuess"))]
#[serde(deny_unknown_fields)]
pub struct Guess {
    /// What was guessed.
    pub code: Code,
    /// See [`Clue::black`].
    pub black: u8,
    /// See [`Clue::white`].
    pub white: u8,
}

impl Guess {
    /// The row that guessing `code` makes.
    pub fn against(secret: &Code, code: Code) -> Self {
        let Clue { black, white } = secret.clue(&code);
        Self { code, black, white }
    }

    /// The row's clue.
    pub fn clue(&self) -> Clue {
        Clue { black: self.black, white: self.white }
    }

    /// Whether `code`, as the secret, would have given this clue.
    pub fn allows(&self, code: &Code) -> bool {
        code.clue(&self.code) == self.clue()
    }

    /// Whether the guess was the secret.
    pub fn cracks(&self) -> bool {
        self.black == self.code.length
    }
}
