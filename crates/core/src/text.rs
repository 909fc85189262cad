//! Small helpers for reading numbers and writing messages.

use std::fmt;

/// Reads plain decimal digits. A sign, a point, an exponent or an overflow gives `None`.
pub fn whole_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// A number without the marks that set off its thousands, such as `5,120` or `1 00 000`. Any other text stays as it is.
pub fn ungrouped(text: &str) -> String {
    let groups = Vec::from_iter(text.split(|c: char| c.is_whitespace() || ",.'’٬，".contains(c)));
    let is_grouped = match &groups[..] {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3
        }
        _ => false,
    };
    if is_grouped && groups.concat().bytes().all(|byte| byte.is_ascii_digit()) {
        groups.concat()
    } else {
        text.to_owned()
    }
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
