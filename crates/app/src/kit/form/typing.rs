//! How typed digits are shared out among slots, so that a board can be typed or pasted without a Tab.
//!
//! All that has been typed is read afresh at each key. So `2` fills a slot, `24` two, and `256` one again.

use tinygames_saves::link::plain_digits;

/// A slot's text in plain digits, without the marks of thousands, and with single spaces.
pub fn tidied(text: &str) -> String {
    let text = plain_digits(text).replace([',', '.', '\''], "");
    let end = if text.ends_with(char::is_whitespace) { " " } else { "" };
    Vec::from_iter(text.split_whitespace()).join(" ") + end
}

/// Whether a text is the start of one of these values, and not the whole of any.
pub fn is_unfinished(values: &[u64], text: &str) -> bool {
    let mut begun = values.iter().map(u64::to_string).filter(|value| value.starts_with(text));
    !text.is_empty() && begun.clone().next().is_some() && begun.all(|value| value != text)
}

/// The value that a text starts with, and the rest. With `has_blank`, a space or a spare 0 gives an empty one.
pub fn split<'a>(values: &[u64], text: &'a str, has_blank: bool) -> Option<(&'a str, &'a str)> {
    let longest = values
        .iter()
        .map(u64::to_string)
        .filter(|value| text.starts_with(value))
        .map(|value| value.len())
        .max();
    let (value, rest) = match longest {
        _ if is_unfinished(values, text) => return None,
        Some(length) => text.split_at(length),
        None if has_blank && text.starts_with(' ') => return Some(("", &text[1..])),
        None => ("", text.strip_prefix('0').filter(|_| has_blank)?),
    };
    Some((value, rest.strip_prefix(' ').unwrap_or(rest)))
}
