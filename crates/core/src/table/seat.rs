//! One place at a table: who sits there, and their game.

use serde::{Deserialize, Serialize};

use crate::{Game, History, record};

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

/// What a person is called, in any script. It may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 24;

    /// A name as it was typed, without spare spaces. `None` if it is too long.
    pub fn new(typed: &str) -> Option<Self> {
        Some(Self(tidied(typed))).filter(|name| name.0.chars().count() <= Self::LONGEST)
    }

    /// The same, with any excess cut off.
    pub fn shortened(typed: &str) -> Self {
        Self(tidied(&tidied(typed).chars().take(Self::LONGEST).collect::<String>()))
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ at most in their capitals.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.chars().flat_map(char::to_uppercase).eq(other.0.chars().flat_map(char::to_uppercase))
    }

    /// Its characters' numbers, packed as a position's are.
    pub(super) fn pack(&self) -> String {
        record::pack_numbers(&Vec::from_iter(self.0.chars().map(u64::from)))
    }

    pub(super) fn unpack(text: &str) -> Option<Self> {
        let numbers = record::unpack_numbers(text)?.into_iter();
        Self::new(&numbers.map(|number| char::from_u32(number.try_into().ok()?)).collect::<Option<String>>()?)
    }
}

/// Leaves out what would steer a terminal, or turn round the text that follows the name.
fn tidied(text: &str) -> String {
    let is_steering =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain: String = text.chars().filter(|&c| c.is_whitespace() || !is_steering(c)).collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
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

/// A player, and their game.
#[derive(Debug, Clone, PartialEq)]
pub struct Seat<G: Game> {
    /// Who plays.
    pub player: Player,
    /// Their game.
    pub history: History<G>,
    /// Whether they took back a move, or had the coach's help.
    pub assisted: bool,
}

impl<G: Game> Seat<G> {
    /// A seat that has had no help.
    pub fn new(player: Player, history: History<G>) -> Self {
        Self { player, history, assisted: false }
    }

    /// How far its game has got, on the scale by which seats are compared: rounds, or else moves.
    pub fn round(&self) -> usize {
        round_of(&self.history)
    }

    /// Whether it has moved since it last finished a round.
    pub fn is_in_mid_round(&self) -> bool {
        let mut before = self.history.clone();
        before.undo() && round_of(&before) == self.round()
    }

    /// What it showed once it had finished so many rounds, or now if it has yet to.
    pub(super) fn view_after(&self, rounds: usize) -> G::View {
        let mut history = self.history.standing();
        history.seek(0);
        while round_of(&history) < rounds && history.redo() {}
        history.view()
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
