//! What a game's rules provide.
//!
//! [`Game`] is enough to be played. [`Position`] and [`Chance`] let a position or a roll be entered by hand, and a game
//! that has no use for that names [`SeedOnly`](crate::SeedOnly) in their place.

use std::{
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    ChanceError, Ending, FigureKind, Impossibility, Malformed, Options, Preset, Refusal, Seed, Summary,
    milestone::{Milestone, Test},
    options::{NamedOptions, Spec},
};

/// A game ends after this many moves, which bounds the time to load any record.
pub const MOVE_LIMIT: usize = 1_000_000;

/// A game's rules. A value of the type is one position, hidden parts included.
pub trait Game: Clone + Debug + PartialEq + Sized + Send + Sync + 'static {
    /// The name in URLs, records and views.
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
    /// The options that do not change what a seed deals. One who has played a seed knows it under any of these.
    const LUCK_IGNORES: &'static [&'static str] = &[];

    /// What a player would be proud to have done, the easiest of each kind first.
    const MILESTONES: &'static [Milestone<Self>] = &[];

    /// A player's choice. Its text form is the public one.
    type Move: Copy + Debug + Eq + Display + FromStr<Err = Malformed> + Send + Sync;
    /// Why a well-formed move is not allowed now.
    type Illegal: Error + Clone + PartialEq + Send + Sync + 'static;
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

    /// Whether a turn starts with this move. By default every move is a turn.
    fn begins_turn(_mv: Self::Move) -> bool {
        true
    }

    /// Whether a turn has begun, and has yet to end.
    fn is_mid_turn(&self) -> bool {
        false
    }

    /// The figures that sum up the play and spoil nothing.
    fn summary(&self) -> Summary;

    /// Whether it has reached a milestone.
    fn has_reached(&self, milestone: &Milestone<Self>) -> bool {
        match milestone.test {
            Test::Game(holds) => holds(self, milestone.number),
            _ => milestone.may_be_reached(self.score(), self.summary()),
        }
    }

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

/// A view as a person or a program gives it, with whatever can be worked out left out.
pub trait Position<G: Game>: Clone + Debug + PartialEq + DeserializeOwned {
    /// False only for [`SeedOnly`](crate::SeedOnly).
    const IS_SUPPORTED: bool = true;

    /// The options that it names.
    fn options_mut(&mut self) -> &mut NamedOptions<G>;

    /// The whole view. It may be an impossible one.
    fn to_view(&self) -> G::View;

    /// All that is impossible in a view. It must not panic, and play must not lead from a view with no
    /// fault to one that has, unless it began at the very limit of some figure.
    fn faults(view: &G::View) -> Vec<G::Impossible>;

    /// The options of a view.
    fn options(view: &G::View) -> Options<G>;

    /// The game that shows a view with no fault. The seed settles what is hidden, and all later chance.
    fn game(view: &G::View, seed: Seed) -> G;

    /// A view with no fault, as the numbers that records hold. There is at least one, and they never change.
    fn pack(view: &G::View) -> Vec<u64>;

    /// The position with these numbers, if there is one.
    fn unpack(options: Options<G>, numbers: &[u64]) -> Option<Self>;

    /// Removes from a view whatever a player could not know without the seed.
    fn conceal(_view: &mut G::View) {}
}

/// What chance decides in one move. Each method is given a move that the rules allow.
pub trait Chance<G: Game>: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync {
    /// How many numbers [`Chance::pack`] uses, at least 1. It sets the width of a step in records.
    const COUNT: u16;

    /// Whether anything random happens in this move.
    fn follows(game: &G, mv: G::Move) -> bool;

    /// All that chance can do in a move that it [follows](Chance::follows), each with its probability as
    /// the player knows it. Outcomes that play alike may be listed once.
    fn odds(game: &G, mv: G::Move) -> Vec<(Self, f64)>;

    /// Makes such a move with this chance. On an error nothing has changed. Call [`Game::play_given`].
    ///
    /// Given what the seed would have picked, it must leave the game just as [`Game::apply`] does.
    fn apply(&self, game: &mut G, mv: G::Move) -> Result<Vec<G::Event>, G::Impossible>;

    /// What this chance, entered for a move, is taken to have been in view of the move that follows, if any does.
    fn in_hindsight(self, _mv: G::Move, _next: Option<G::Move>) -> Self {
        self
    }

    /// A possible chance's number in records, below [`Chance::COUNT`]. It never changes.
    fn pack(&self) -> u16;

    /// The chance with this number, if there is one.
    fn unpack(number: u16) -> Option<Self>;
}

/// The [`ChanceError`] of one game.
pub type GivenError<G> = ChanceError<<G as Game>::Illegal, <G as Game>::Impossible>;
