//! Where a game came from, and so whose it is.

use std::fmt;

use tinygames_core::{
    Game, History, Record, record,
    table::{self, Name},
    with_game,
};

use crate::Setup;

/// Where a game came from. How it starts over, which link opens it, what it is called and whether it counts all
/// follow from this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    /// A seed that chance picked.
    Fresh,
    /// A seed that the player or a link chose.
    Seed,
    /// A date's daily.
    Daily,
    /// The seed of a friend's game, or of the computer's.
    Duel,
    /// A table, with the page's dice.
    Table,
    /// A code that this friend has set.
    Code(Name),
    /// A code that the player has set for others, and does not play.
    OwnCode,
    /// A position that was set up.
    Position,
    /// A game that is played elsewhere, alone or at a table.
    Followed,
    /// A score pad.
    Pad,
    /// A code that the player thinks of, and the coach guesses.
    CoachGuesses,
    /// A replay, which was taken over after so many moves.
    Replay(usize),
}

impl Origin {
    /// The origin of a game that is begun alone with this setup.
    pub fn of<G: Game>(setup: Setup<G>) -> Self {
        match setup.seed {
            None => Self::Fresh,
            Some(_) if setup.day().is_some() => Self::Daily,
            Some(_) => Self::Seed,
        }
    }

    /// Whether the player enters its chance.
    pub fn is_followed(&self) -> bool {
        matches!(self, Self::Followed | Self::Pad | Self::CoachGuesses)
    }

    /// Whether a first go at such a game counts for Best, the statistics and a daily.
    pub fn can_count(&self) -> bool {
        matches!(self, Self::Fresh | Self::Seed | Self::Daily | Self::Duel)
    }

    /// Whether the moves are the player's own choices.
    pub fn is_players_own(&self) -> bool {
        !matches!(self, Self::CoachGuesses | Self::OwnCode)
    }

    /// Whether playing it makes any further go at its seed practice.
    pub(crate) fn is_attempt(&self) -> bool {
        self.can_count() || matches!(self, Self::Code(_))
    }

    /// Whether the two differ at most in a friend's name, or in a number of moves.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// How a game of this origin is asked for again: by its options, and its seed if that was chosen.
    pub fn setup<G: Game>(&self, history: &History<G>) -> Setup<G> {
        let exact = Setup::repeating(history);
        let is_chosen = matches!(self, Self::Seed | Self::Daily);
        if is_chosen { exact } else { Setup::of(exact.options) }
    }

    /// Reads what `Display` wrote.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('.') {
            Some(("code", name)) => Self::Code(Name::unpack(name)?),
            Some(("replay", moves)) => Self::Replay(moves.parse().ok()?),
            _ => PLAIN.into_iter().find(|(name, _)| *name == text)?.1,
        })
    }

    /// What can be told of a game that was stored without its origin.
    pub(crate) fn told_from(
        slug: &str,
        record: &str,
        table: &str,
        is_followed: bool,
        is_daily: bool,
    ) -> Self {
        let is_from_a_position = !record::start_of(record).position.is_empty();
        let has_secret =
            || with_game!(slug, G => Record::<G>::read(record).is_ok_and(|record| record.has_secret()));
        match is_followed {
            true if slug == "codebreak" && !is_from_a_position => Self::CoachGuesses,
            true => Self::Followed,
            false if table.starts_with(table::MARKS[0]) => Self::Table,
            false if !table.is_empty() => Self::Duel,
            false if is_from_a_position && has_secret() == Some(true) => Self::Code(Name::default()),
            false if record::is_entered(record) => Self::Position,
            false if is_daily => Self::Daily,
            false => Self::Fresh,
        }
    }
}

/// The stored names of those that hold nothing more.
const PLAIN: [(&str, Origin); 10] = [
    ("fresh", Origin::Fresh),
    ("seed", Origin::Seed),
    ("daily", Origin::Daily),
    ("duel", Origin::Duel),
    ("table", Origin::Table),
    ("ownCode", Origin::OwnCode),
    ("position", Origin::Position),
    ("followed", Origin::Followed),
    ("pad", Origin::Pad),
    ("coachGuesses", Origin::CoachGuesses),
];

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(name) => write!(f, "code.{}", name.pack()),
            Self::Replay(moves) => write!(f, "replay.{moves}"),
            plain => {
                PLAIN.iter().filter(|(_, origin)| origin == plain).try_for_each(|(name, _)| f.write_str(name))
            }
        }
    }
}
