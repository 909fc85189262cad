//! Options, checked in one place for addresses, flags, records and JavaScript alike.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeMap};
use thiserror::Error;

use crate::{Excerpt, Game, Preset, Seed, whole_number};

const MOST_OPTIONS: usize = 8;

/// One option of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spec {
    /// Its name in addresses, flags and views.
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
        let value = match self.allowed {
            Allowed::Words(words) => words.iter().position(|word| *word == text).map(|place| place as u32),
            _ => whole_number(text).filter(|number| self.values().contains(number)),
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
            Self::Words(words) => f.write_str(&words.join(" or ")),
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

/// A full, valid set of a game's options. Each game's module adds typed getters.
#[derive(Debug, PartialEq)]
pub struct Options<G> {
    values: [u32; MOST_OPTIONS],
    game: PhantomData<fn() -> G>,
}

// Derived, these two would require the game itself to be `Copy`.
impl<G> Copy for Options<G> {}
impl<G> Clone for Options<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Default for Options<G> {
    fn default() -> Self {
        const { assert!(G::OPTIONS.len() <= MOST_OPTIONS) };
        let values = std::array::from_fn(|place| G::OPTIONS.get(place).map_or(0, |spec| spec.default));
        Self { values, game: PhantomData }
    }
}

impl<G: Game> Options<G> {
    /// The defaults with these names and values laid over them.
    pub fn parse<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, OptionError> {
        let mut options = Self::default();
        pairs.into_iter().try_for_each(|(name, text)| options.set(name, text))?;
        Ok(options)
    }

    /// As [`Options::parse`], for one of the game's own presets.
    ///
    /// # Panics
    /// If the game declares a preset that its own options refuse.
    pub fn preset(pairs: &[(&str, &str)]) -> Self {
        let Ok(options) = Self::parse(pairs.iter().copied()) else { panic!("a preset is not valid") };
        options
    }

    /// Changes one option. On an error nothing has changed.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), OptionError> {
        let Some(place) = G::OPTIONS.iter().position(|spec| spec.name == name) else {
            return Err(OptionError::Unknown { given: Excerpt::of(name), game: G::TITLE, known: G::OPTIONS });
        };
        self.values[place] = G::OPTIONS[place].parse(text)?;
        Ok(())
    }

    /// As [`Options::set`], where the name `seed` sets `seed` instead.
    pub fn set_or_seed(
        &mut self,
        seed: &mut Option<Seed>,
        name: &str,
        text: &str,
    ) -> Result<(), OptionError> {
        if name == "seed" {
            *seed = Some(text.parse()?);
            return Ok(());
        }
        self.set(name, text)
    }

    /// The value of the option at this place in [`Game::OPTIONS`].
    pub fn value(&self, place: usize) -> u32 {
        self.values[place]
    }

    /// Each option with its value.
    pub fn entries(&self) -> impl Iterator<Item = (&'static Spec, u32)> + use<G> {
        G::OPTIONS.iter().zip(self.values)
    }

    /// The name and text of each option that is not at its default.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, String)> + use<G> {
        self.entries()
            .filter(|(spec, value)| *value != spec.default)
            .map(|(spec, value)| (spec.name, spec.text(value)))
    }

    /// The preset that has exactly these options, if any has.
    pub fn as_preset(&self) -> Option<&'static Preset> {
        G::PRESETS.iter().find(|preset| Self::preset(preset.options) == *self)
    }
}

impl<G: Game> Serialize for Options<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(G::OPTIONS.len()))?;
        for (spec, value) in self.entries() {
            match spec.word(value) {
                Some(word) => map.serialize_entry(spec.name, word)?,
                None => map.serialize_entry(spec.name, &value)?,
            }
        }
        map.end()
    }
}

impl<'de, G: Game> Deserialize<'de> for Options<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "an option must be a whole number or a word")]
        enum Given {
            Number(i64),
            Word(String),
        }

        let mut options = Self::default();
        for (name, given) in BTreeMap::<String, Given>::deserialize(deserializer)? {
            let text = match given {
                Given::Number(number) => number.to_string(),
                Given::Word(word) => word,
            };
            options.set(&name, &text).map_err(de::Error::custom)?;
        }
        Ok(options)
    }
}
