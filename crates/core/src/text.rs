//! Small helpers for reading numbers and writing messages.

use std::fmt;

/// Reads plain decimal digits. A sign, a point, an exponent or an overflow gives `None`.
pub fn whole_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// A count with its noun: `1 roll`, `2 rolls`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Outside text as an error quotes it: short, and with no control characters for a terminal to act on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const LONGEST: usize = 32;

    /// Keeps the start of `text`.
    pub fn of(text: &str) -> Self {
        Self::at_most(Self::LONGEST, text)
    }

    /// Keeps up to `longest` characters.
    pub fn at_most(longest: usize, text: &str) -> Self {
        let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut kept: String = chars.by_ref().take(longest).collect();
        if chars.next().is_some() {
            kept.push('…');
        }
        Self(kept)
    }

    /// What was kept, without the quotes that it is displayed in.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
