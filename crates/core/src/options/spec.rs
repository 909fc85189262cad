//! What an option may be, as data, and why a value is refused.

use std::fmt;

use thiserror::Error;

use crate::{Excerpt, whole_number};

/// One option of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spec {
    /// Its name in URLs, flags and views.
    pub name: &'static str,
    /// What it may be.
    pub allowed: Allowed,
    /// What it is when not given.
    pub default: u32,
}

/// The values that an option may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Allowed {
    /// Whole numbers, both ends included.
    Range(u32, u32),
    /// Powers of two, both ends included.
    PowersOfTwo(u32, u32),
    /// Words. A word's value is its place in the list, so a new word goes at the end.
    Words(&'static [&'static str]),
}

impl Spec {
    /// Every allowed value, smallest first.
    pub fn values(&self) -> Vec<u32> {
        match self.allowed {
            Allowed::Range(least, most) => (least..=most).collect(),
            Allowed::PowersOfTwo(least, most) => (least.ilog2()..=most.ilog2()).map(|n| 1 << n).collect(),
            Allowed::Words(words) => (0..words.len() as u32).collect(),
        }
    }

    /// A value as people write it.
    pub fn text(&self, value: u32) -> String {
        self.word(value).map_or_else(|| value.to_string(), str::to_owned)
    }

    /// Reads a value as people write it.
    pub fn parse(&self, text: &str) -> Result<u32, OptionError> {
        let within = |least, most| whole_number(text).filter(|number| (least..=most).contains(number));
        let value = match self.allowed {
            Allowed::Words(words) => words.iter().position(|word| *word == text).map(|place| place as u32),
            Allowed::Range(least, most) => within(least, most),
            Allowed::PowersOfTwo(least, most) => {
                within(least, most).filter(|number| number.is_power_of_two())
            }
        };
        value.ok_or_else(|| OptionError::BadValue {
            name: self.name,
            allowed: self.allowed,
            given: Excerpt::of(text),
        })
    }

    /// A value's word, if the option's values are words.
    pub fn word(&self, value: u32) -> Option<&'static str> {
        match self.allowed {
            Allowed::Words(words) => words.get(value as usize).copied(),
            _ => None,
        }
    }
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Range(least, most) => write!(f, "a whole number from {least} to {most}"),
            Self::PowersOfTwo(least, most) => write!(f, "a power of two from {least} to {most}"),
            Self::Words([others @ .., last]) if !others.is_empty() => {
                write!(f, "{} or {last}", others.join(", "))
            }
            Self::Words(words) => f.write_str(&words.concat()),
        }
    }
}

/// Why an option or a seed was refused.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum OptionError {
    /// The game has no option of this name.
    #[error("{given} is not an option of {game}, which has {}", names(known))]
    Unknown {
        /// The name that was given.
        given: Excerpt,
        /// The game's title.
        game: &'static str,
        /// The options that it has, beside the seed.
        known: &'static [Spec],
    },
    /// The value is not one that the option allows.
    #[error("{name} must be {allowed}, not {given}")]
    BadValue {
        /// The option.
        name: &'static str,
        /// What it may be.
        allowed: Allowed,
        /// What was given.
        given: Excerpt,
    },
}

fn names(specs: &[Spec]) -> String {
    let names: Vec<_> = specs.iter().map(|spec| spec.name).collect();
    names.join(", ") + if names.is_empty() { "only seed" } else { " and seed" }
}

/// A named set of options.
#[derive(Debug, Clone, Copy)]
pub struct Preset {
    /// Its name for programs, in lower case with dashes. The terminal's `--preset` takes it, so it never changes.
    pub key: &'static str,
    /// How it differs from the defaults.
    pub options: &'static [(&'static str, &'static str)],
}
