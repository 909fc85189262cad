//! Edits the JavaScript that wasm-bindgen writes. Its version is pinned, so that text is predictable.

use std::collections::HashMap;

use anyhow::{Context, Result};

/// Where wasm-bindgen's own ways to fetch a module begin. They come last, and none works from disk.
pub const FETCHING: &str = "async function __wbg_load(";

/// The text before a marker.
pub fn before<'a>(text: &'a str, marker: &str) -> Result<&'a str> {
    Ok(split(text, marker)?.0)
}

/// The text after a marker.
pub fn after<'a>(text: &'a str, marker: &str) -> Result<&'a str> {
    Ok(split(text, marker)?.1)
}

fn split<'a>(text: &'a str, marker: &str) -> Result<(&'a str, &'a str)> {
    text.split_once(marker).with_context(|| format!("wasm-bindgen's output has changed: it lacks `{marker}`"))
}

/// Short names for those that only a module and its glue know. The originals end in hashes, which gzip cannot shrink.
#[derive(Default)]
pub struct ShortNames(HashMap<String, String>);

impl ShortNames {
    /// Shortens an import's or export's name if wasm-bindgen made it up.
    pub fn shorten(&mut self, name: &mut String) {
        if name.starts_with("__wb") || name.starts_with("wasm_bindgen_") {
            let next = format!("${:x}", self.0.len());
            *name = self.0.entry(name.clone()).or_insert(next).clone();
        }
    }

    /// Also gives short names to the glue's own helpers and arguments, which the minifier leaves as they are.
    pub fn shorten_helpers(&mut self, glue: &str) {
        const MARKS: [&str; 8] =
            ["Wasm0", "Memory0", "Table0", "cachedText", "WASM_", "CLOSURE_", "isLikeNone", "handleError"];
        for word in glue.split(|c| !is_word(c)) {
            let is_argument =
                word == "ret" || word.strip_prefix("arg").is_some_and(|number| number.parse::<u8>().is_ok());
            if is_argument || MARKS.iter().any(|mark| word.contains(mark)) {
                let next = format!("_{:x}", self.0.values().filter(|short| short.starts_with('_')).count());
                self.0.entry(word.to_owned()).or_insert(next);
            }
        }
    }

    /// Makes the same changes in the glue.
    pub fn apply(&self, glue: &str) -> String {
        let mut renamed = String::with_capacity(glue.len());
        for piece in glue.split_inclusive(|c| !is_word(c)) {
            let word = piece.trim_end_matches(|c| !is_word(c));
            renamed += self.0.get(word).map_or(word, String::as_str);
            renamed += &piece[word.len()..];
        }
        renamed
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Indents by brackets, for the files that people read: wasm-bindgen hands its text over ragged.
pub fn indent(text: &str) -> String {
    let mut indented = String::new();
    let mut depth = 0_usize;
    for line in text.trim().lines().map(str::trim) {
        let in_comment = line.starts_with('*');
        depth = depth.saturating_sub(usize::from(line.starts_with('}')));
        if !line.is_empty() {
            indented += &" ".repeat(2 * depth + usize::from(in_comment));
        }
        indented += line;
        indented.push('\n');
        depth += usize::from(line.ends_with('{') && !in_comment);
    }
    indented
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_generated_names_are_shortened() {
        let mut names = ShortNames::default();
        let mut all = ["__wbg_log_1f", "receive", "__wbg_log_1f"].map(String::from);
        all.iter_mut().for_each(|name| names.shorten(name));
        assert_eq!(all, ["$0", "receive", "$0"]);
        assert_eq!(names.apply("__wbg_log_1f: __wbg_log_1f2(receive)"), "$0: __wbg_log_1f2(receive)");
        let glue = "const ret = getStringFromWasm0(arg0, args, arguments); return ret;";
        names.shorten_helpers(glue);
        assert_eq!(names.apply(glue), "const _0 = _1(_2, args, arguments); return _0;");
    }
}
