//! What a person is called.

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::record;

/// What a person is called, in any script. It may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::shortened(&typed)
    }
}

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

    /// Whether the two differ at most in their capitals, in how their accents are encoded, and in what cannot be seen.
    pub fn is_like(&self, other: &Self) -> bool {
        self.letters() == other.letters()
    }

    fn letters(&self) -> String {
        let seen = self.0.chars().filter(|&c| !record::is_invisible(c));
        decomposed(&String::from_iter(seen.flat_map(char::to_uppercase)))
    }

    /// Its characters' numbers, packed as a position's are.
    pub fn pack(&self) -> String {
        record::pack_numbers(&Vec::from_iter(self.0.chars().map(u64::from)))
    }

    /// Reads [`Name::pack`].
    pub fn unpack(text: &str) -> Option<Self> {
        let numbers = record::unpack_numbers(text)?.into_iter();
        Self::new(&numbers.map(|number| char::from_u32(number.try_into().ok()?)).collect::<Option<String>>()?)
    }
}

/// Leaves out what would steer a terminal or turn round the text that follows, and any word that shows nothing.
fn tidied(text: &str) -> String {
    const BLANK_LETTERS: [char; 2] = ['\u{115f}', '\u{2800}'];
    let is_steering =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shows = |c: char| c.width() > Some(0) && !BLANK_LETTERS.contains(&c);
    let plain: String = text.chars().filter(|&c| c.is_whitespace() || !is_steering(c)).collect();
    plain.split_whitespace().filter(|word| word.contains(shows)).collect::<Vec<_>>().join(" ")
}

/// With each accent apart from its letter. JavaScript has the tables, which would add a tenth to a page's module.
#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}
