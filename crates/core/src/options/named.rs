//! Reads and writes options by the names that their game gives them.

use std::{collections::BTreeMap, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeMap};

use super::{MOST_OPTIONS, NamedOptions, OptionError, Options, Spec};
use crate::{Excerpt, Game, Preset, Seed};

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
        Self::parse(pairs.iter().copied()).expect("a preset is valid")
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
        NamedOptions::deserialize(deserializer).map(|named| named.options)
    }
}

impl<G: Game> Default for NamedOptions<G> {
    fn default() -> Self {
        Self { options: Options::default(), names: Vec::new() }
    }
}

impl<G: Game> From<Options<G>> for NamedOptions<G> {
    fn from(options: Options<G>) -> Self {
        Self { options, names: G::OPTIONS.iter().map(|spec| spec.name.to_owned()).collect() }
    }
}

impl<G: Game> NamedOptions<G> {
    /// Names one more. On an error nothing has changed.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), OptionError> {
        self.options.set(name, text)?;
        self.names.push(name.to_owned());
        Ok(())
    }

    /// The options, where one that is not named has the value that is `shown`, or else its default.
    pub fn completed(&self, shown: &[(&str, usize)]) -> Options<G> {
        let mut options = self.options;
        for (name, value) in shown.iter().filter(|(name, _)| self.names.iter().all(|named| named != name)) {
            // One that is not allowed leaves the default, which the position then fails to fit.
            let _ = options.set(name, &value.to_string());
        }
        options
    }
}

impl<'de, G: Game> Deserialize<'de> for NamedOptions<G> {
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
