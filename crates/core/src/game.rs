//! What every game provides, and the ways a move can fail.

use std::{
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use thiserror::Error;

use crate::{
    AnyIllegal, Chance, ChanceError, Excerpt, GivenError, Impossibility, Options, Position, Seed, spec::Spec,
};

/// A game ends after this many moves, which bounds the time to load any record.
pub const MOVE_LIMIT: usize = 1_000_000;

/// A game's rules. A value of the type is one position, hidden parts included.
pub trait Game: Clone + Debug + PartialEq + Sized + Send + Sync + 'static {
    /// The name in addresses, records and views.
    const SLUG: &'static str;
    /// The name for people.
    const TITLE: &'static str;
    /// The options, in the order that records hold them. A new option goes at the end.
    const OPTIONS: &'static [Spec];
    /// Named sets of options. The first is the defaults.
    const PRESETS: &'static [Preset];
    /// How the daily game differs from the defaults.
    const DAILY: &'static [(&'static str, &'static str)];
    /// How the tallies of many games make the game's own statistic.
    const FIGURE: FigureKind;
    /// Whether players at one table can take turns, a [round](Game::round) each.
    const TAKES_TURNS: bool = false;

    /// A player's choice. Its text form is the public one.
    type Move: Copy + Debug + Eq + Display + FromStr<Err = Malformed> + Send + Sync;
    /// Why a well-formed move is not allowed now.
    type Illegal: Error + Into<AnyIllegal> + Clone + PartialEq + Send + Sync + 'static;
    /// One thing that happened during a move.
    type Event: Clone + Debug + PartialEq + Serialize;
    /// All that a player may know.
    type View: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// A view as it is set up by hand.
    type Position: Position<Self>;
    /// What chance decides in one move.
    type Chance: Chance<Self>;
    /// Why a position or a chance could not be.
    type Impossible: Impossibility;

    /// The opening position.
    fn new(options: Options<Self>, seed: Seed) -> Self;

    /// Makes a move in a game that is not over. On an error nothing has changed. Call [`Game::play`].
    fn apply(&mut self, mv: Self::Move) -> Result<Vec<Self::Event>, Self::Illegal>;

    /// [`Game::apply`] for a caller that wants no events. Override it where they cost a lot to make.
    fn apply_quietly(&mut self, mv: Self::Move) -> Result<(), Self::Illegal> {
        self.apply(mv).map(drop)
    }

    /// Ends the game, and gives the event that says so.
    fn end(&mut self, ending: Ending) -> Self::Event;

    /// Why the game is over, if it is.
    fn ending(&self) -> Option<Ending>;

    /// The moves that [`Game::apply`] accepts. Call [`Game::legal_moves`].
    fn moves(&self) -> Vec<Self::Move>;

    /// What the player sees.
    fn view(&self) -> Self::View;

    /// The points so far.
    fn score(&self) -> u64;

    /// How many turns or codes are done, in a game that has such rounds. Players are compared round for round.
    fn round(&self) -> Option<usize> {
        None
    }

    /// The figures that sum up the play and spoil nothing.
    fn summary(&self) -> Summary;

    /// How many bits [`Game::pack`] needs, from 1 to 16.
    fn move_bits(options: &Options<Self>) -> u32;

    /// A legal move's number in records. Records are kept for ever, so this never changes.
    fn pack(options: &Options<Self>, mv: Self::Move) -> u16;

    /// The move with this number, if there is one.
    fn unpack(options: &Options<Self>, number: u16) -> Option<Self::Move>;

    /// Makes a move and gives its events in order. A refused move changes nothing and uses no chance.
    fn play(&mut self, mv: Self::Move) -> Result<Vec<Self::Event>, Refusal<Self::Illegal>> {
        match self.ending() {
            Some(ending) => Err(Refusal::Over(ending)),
            None => self.apply(mv).map_err(Refusal::Illegal),
        }
    }

    /// [`Game::play`] for a caller that wants no events.
    fn play_quietly(&mut self, mv: Self::Move) -> Result<(), Refusal<Self::Illegal>> {
        match self.ending() {
            Some(ending) => Err(Refusal::Over(ending)),
            None => self.apply_quietly(mv).map_err(Refusal::Illegal),
        }
    }

    /// As [`Game::play`], where this chance follows the move in place of the seed's.
    fn play_given(
        &mut self,
        mv: Self::Move,
        chance: &Self::Chance,
    ) -> Result<Vec<Self::Event>, GivenError<Self>> {
        self.clone().play_quietly(mv).map_err(ChanceError::Refused)?;
        if !Self::Chance::follows(self, mv) {
            return Err(ChanceError::NotMet);
        }
        chance.apply(self, mv).map_err(ChanceError::Impossible)
    }

    /// All that is impossible in a view, each with the fields at fault.
    fn faults(view: &Self::View) -> Vec<Self::Impossible> {
        Self::Position::faults(view)
    }

    /// Refuses a view that no game could show, with the first of its faults.
    fn check(view: &Self::View) -> Result<(), Self::Impossible> {
        Self::faults(view).into_iter().next().map_or(Ok(()), Err)
    }

    /// The game that shows this view. The seed settles what is hidden, and all later chance.
    fn from_view(view: &Self::View, seed: Seed) -> Result<Self, Self::Impossible> {
        Self::check(view).map(|()| Self::Position::game(view, seed))
    }

    /// Every move that [`Game::play`] accepts.
    fn legal_moves(&self) -> Vec<Self::Move> {
        if self.is_over() { Vec::new() } else { self.moves() }
    }

    /// Whether the game has ended.
    fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// Its own rules ended it.
    Finished,
    /// It reached [`MOVE_LIMIT`](crate::MOVE_LIMIT).
    MoveLimit,
}

/// Text that is not a move of this game in any position.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{given} is not a move: expected {expected}")]
pub struct Malformed {
    given: Excerpt,
    expected: &'static str,
}

impl Malformed {
    /// `expected` describes the moves, and follows the word "expected".
    pub fn new(given: &str, expected: &'static str) -> Self {
        Self { given: Excerpt::of(given), expected }
    }

    /// The text that was refused.
    pub fn given(&self) -> &Excerpt {
        &self.given
    }
}

/// Why a well-formed move was not made.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum Refusal<Illegal> {
    /// The game has ended.
    #[error("the game is over{}", if *.0 == Ending::MoveLimit { ": it reached the limit of 1,000,000 moves" } else { "" })]
    Over(Ending),
    /// The rules forbid it here.
    #[error("{0}")]
    Illegal(Illegal),
}

impl<Illegal> Refusal<Illegal> {
    /// The same refusal, in the one type that every game's fit.
    pub fn into_any(self) -> Refusal<AnyIllegal>
    where
        Illegal: Into<AnyIllegal>,
    {
        match self {
            Self::Over(ending) => Refusal::Over(ending),
            Self::Illegal(illegal) => Refusal::Illegal(illegal.into()),
        }
    }
}

/// Why a move given as text was not made.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum MoveError<Illegal> {
    /// It could not be read.
    #[error("{0}")]
    Malformed(Malformed),
    /// It was read and refused.
    #[error("{0}")]
    Refused(Refusal<Illegal>),
}

/// A named set of options.
#[derive(Debug, Clone, Copy)]
pub struct Preset {
    /// Its name for programs, in lower case with dashes. The terminal's `--preset` takes it, so it never changes.
    pub key: &'static str,
    /// How it differs from the defaults.
    pub options: &'static [(&'static str, &'static str)],
}

/// The figures that sum up one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Summary {
    /// Its share of the game's own statistic.
    pub tally: Tally,
    /// How far it got: moves in 2048, drops in Chute, upper-box points in Yahtzee, codes cracked in Codebreak.
    pub count: u64,
}

/// How the [`Tally`] of many games makes one statistic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FigureKind {
    /// The largest `amount`.
    Largest,
    /// The sum of `amount` over the sum of `out_of`.
    Mean,
    /// As `Mean`, shown as a percentage.
    Rate,
}

/// One game's share of a statistic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    /// What was counted.
    pub amount: u64,
    /// How many things it was counted over.
    pub out_of: u64,
}
