//! What the screen of Codebreak remembers between frames, and what a player can ask of it.

use tinygames_core::codebreak::{Code, Guess, View};

use super::{layout, row::Row};
use crate::{ColourScheme, input::Side, motion::Millis};

pub(super) type Scene = crate::Scene<Action>;

/// The time from one clue peg to the next.
pub(super) const BEAT: Millis = 110.0;

/// What a player of Codebreak can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Places a peg of this colour, from 1.
    Place(u8),
    /// Takes the peg out of this hole, from 0, or picks the hole if it is empty.
    Hole(usize),
    /// Picks the hole to the left or right, or steps the picked hole's colour up or down.
    Arrow(Side),
    /// Takes out the picked peg, or else the one placed last.
    TakeBack,
    /// Fills the row with this code.
    Copy(Code),
    /// Makes the guess.
    Check,
    /// Leaves a cracked board.
    NextCode,
    /// Lists the possible codes.
    List,
    /// Tells which clue the row, or else the last guess, contradicts.
    Fit,
    /// Has the colours be crossed out or brought back instead of placed, or ends that.
    CrossOut,
}

/// The last thing that happened, for the picture.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Cue {
    #[default]
    None,
    Placed(usize),
    Copied,
    Refused,
    Dealt,
    /// The guess at this index rules out the row.
    Contradicted(usize),
}

/// The screen of Codebreak.
#[derive(Debug, Default)]
pub struct CodebreakScreen {
    pub(super) row: Row,
    /// The guesses at a code just cracked. The rules have dealt the next, but this board stays in sight.
    pub(super) cracked: Option<Vec<Guess>>,
    /// When the last guess was made.
    pub(super) guessed_at: Option<Millis>,
    /// The colours that the player has ruled out of this code, a bit each. They can still be placed.
    pub(super) crossed: u16,
    pub(super) is_crossing: bool,
    pub(super) cue: Cue,
    pub(super) cued_at: Millis,
}

impl CodebreakScreen {
    pub(super) fn is_crossed(&self, colour: u8) -> bool {
        self.crossed >> colour & 1 == 1
    }
}

/// The board in sight, which after a crack is not the view's.
pub(super) struct ShownBoard<'a> {
    pub(super) view: &'a View,
    pub(super) guesses: &'a [Guess],
    /// Whether the last guess was the code.
    pub(super) won: bool,
    /// The code, once it is known.
    pub(super) secret: Option<Code>,
    pub(super) guessed_at: Option<Millis>,
}

impl ShownBoard<'_> {
    /// The code's number in the run, from 1.
    pub(super) fn number(&self) -> u32 {
        self.view.cracked + u32::from(!self.won)
    }

    /// What cracking the code with the last guess pays.
    pub(super) fn points(&self) -> usize {
        1 + self.view.options.tries() - self.guesses.len()
    }
}

/// How long after a guess its whole clue is in sight.
pub(super) fn reveal_time(guess: &Guess) -> Millis {
    BEAT * f64::from(guess.black + guess.white + 1)
}

/// What every part of one frame's drawing needs.
pub(super) struct Board<'a> {
    pub(super) screen: &'a CodebreakScreen,
    pub(super) shown: &'a ShownBoard<'a>,
    pub(super) layout: &'a layout::Layout,
    pub(super) scheme: &'a ColourScheme,
}
