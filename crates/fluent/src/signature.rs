//! A message's arguments, as the comment above it declares them.

/// What an argument may be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Number,
    Decimal,
    Percent,
    Flag,
    Choice,
    Text,
    Name,
    List,
    Date,
    Time,
}

const KINDS: [Kind; 10] = {
    use Kind::*;
    [Number, Decimal, Percent, Flag, Choice, Text, Name, List, Date, Time]
};

/// One argument.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Parameter {
    pub name: String,
    pub kind: Kind,
}

/// Reads one line of declarations: `$block (Number), $column (Number)`.
pub fn declarations(line: &str) -> Result<Vec<Parameter>, String> {
    line.trim_end_matches(',').split(',').map(|text| declaration(text.trim())).collect()
}

fn declaration(text: &str) -> Result<Parameter, String> {
    let parts = text.strip_prefix('$').and_then(|rest| rest.strip_suffix(')')?.split_once(" ("));
    let (name, kind) =
        parts.ok_or_else(|| format!("\"{text}\" is not a declaration such as $count (Number)"))?;
    check_name(name)?;
    let known = KINDS.into_iter().find(|known| format!("{known:?}") == kind);
    let kind = known.ok_or_else(|| format!("{kind} is not a type: the types are {KINDS:?}"))?;
    Ok(Parameter { name: name.to_owned(), kind })
}

/// Fails unless a file, message or argument of this name can be a Rust name, and no other name is the same one.
pub fn check_name(name: &str) -> Result<(), String> {
    let plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    match name {
        "self" | "super" | "crate" => Err(format!("{name} is a reserved name")),
        _ if plain => Ok(()),
        _ => Err(format!("the name {name} must be lower-case words joined by dashes")),
    }
}
