//! One place at a table: who sits there, and their game.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::{Game, History};

/// How well the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    /// All three, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    /// Their names for programs.
    pub const NAMES: [&str; 3] = ["easy", "medium", "hard"];

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The level with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// A person or a computer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Player {
    /// A person's name, if one was given.
    pub name: Name,
    /// `None` for a person.
    pub level: Option<Level>,
}

impl Player {
    /// A person.
    pub fn person(name: Name) -> Self {
        Self { name, level: None }
    }

    /// A computer.
    pub fn computer(level: Level) -> Self {
        Self { name: Name::default(), level: Some(level) }
    }

    /// The player in letters, digits, dashes and one dot.
    pub fn to_text(&self) -> String {
        format!("{}.{}", self.level.map_or("person", Level::name), self.name.pack())
    }

    /// Reads [`Player::to_text`].
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('.')? {
            ("person", name) => Name::unpack(name).map(Self::person),
            (level, "") => Level::named(level).map(Self::computer),
            _ => None,
        }
    }
}

/// One seat's line in the standings.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Standing {
    pub player: Player,
    pub score: u64,
    pub assisted: bool,
    pub practice: bool,
    /// Whether it is a computer that has won a duel, and could have gone on.
    pub is_still_going: bool,
    /// Whether it is someone who left a pad before its end.
    pub has_left: bool,
}

/// A player, and their game.
#[derive(Debug, Clone, PartialEq)]
pub struct Seat<G: Game> {
    /// Who plays.
    pub player: Player,
    /// Their game.
    pub history: History<G>,
    /// Whether they had the coach's help, or took back a move and made another.
    pub assisted: bool,
    /// Whether they had played this seed before.
    pub practice: bool,
}

impl<G: Game> Seat<G> {
    /// A seat that has had no help.
    pub fn new(player: Player, history: History<G>) -> Self {
        Self { player, history, assisted: false, practice: false }
    }

    /// Whether it has had help, or has moves taken back that it has not made again. To take back what was entered by
    /// hand is no help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
            || self.player.level.is_none() && self.history.has_undone() && !self.history.is_entered()
    }

    /// Its line in the standings.
    pub fn standing(&self) -> Standing {
        let (player, score) = (self.player.clone(), self.history.game().score());
        Standing {
            player,
            score,
            assisted: self.is_assisted(),
            practice: self.practice,
            ..Standing::default()
        }
    }

    /// How far its game has got, on the scale by which seats are compared: rounds, or else moves.
    pub fn round(&self) -> usize {
        round_of(&self.history)
    }

    /// Whether it has moved since it last finished a round.
    pub fn is_in_mid_round(&self) -> bool {
        self.history.game().is_mid_turn()
    }

    /// What it showed once it had finished so many rounds, or now if it has yet to.
    pub(super) fn view_after(&self, rounds: usize) -> G::View {
        let mut history = self.history.standing();
        history.seek(0);
        while round_of(&history) < rounds && history.redo() {}
        history.view()
    }

    /// Whether its moves in play are the other's, and perhaps more.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let [own, its] = [self, other].map(|seat| seat.history.part(0..seat.history.moves().len()).steps);
        own.starts_with(&its)
    }

    /// Its score as each [round](Seat::round) was reached, from the start.
    pub fn pace(&self) -> Vec<u64> {
        let mut game = G::new(self.history.options(), self.history.seed());
        let mut scores = vec![game.score()];
        for &mv in self.history.moves() {
            if game.play_quietly(mv).is_ok() && game.round().is_none_or(|round| round == scores.len()) {
                scores.push(game.score());
            }
        }
        scores
    }
}

fn round_of<G: Game>(history: &History<G>) -> usize {
    history.game().round().unwrap_or(history.moves().len())
}
