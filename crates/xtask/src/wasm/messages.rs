//! A module's messages, as a script for each language, so that a page loads one language and no more.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tinygames_fluent::{ENGLISH, syntax::NUMBERED};

use super::{reach::Reach, script};
use crate::locales::{FOLDER, Locale};
use crate::project::{self, Project};

/// The module that a script is, or whose messages it holds.
pub fn module_of(script: &str) -> &str {
    script.split('.').next().unwrap_or(script)
}

/// Writes the script that hands the loader this text, for a module or a page.
pub fn register(project: &Project, name: &str, language: &str, text: &str) -> Result<()> {
    let name = format!("{name}.{language}");
    project::write(
        &script::path(project, &name),
        format!("tinygamesLoader.registerMessages(\"{name}\",{});\n", Value::from(text)),
    )
}

/// Writes the messages of these files of the catalogue whose numbers are wanted.
pub fn write(
    project: &Project,
    module: &str,
    files: &[String],
    locales: &[Locale],
    is_wanted: impl Fn(usize) -> bool,
) -> Result<()> {
    for locale in locales {
        let compiled = |name: &String| {
            let file = locale.messages.file(name);
            let file =
                file.with_context(|| format!("module `{module}` needs {FOLDER}/{ENGLISH}/{name}.ftl"))?;
            Ok(file.compiled(&is_wanted))
        };
        register(project, module, locale.code(), &files.iter().map(compiled).collect::<Result<String>>()?)?;
    }
    Ok(())
}

/// Refuses a first part that can make an argument which only the second can put into words.
pub fn checked_for_first_part(reach: Reach) -> Result<Reach> {
    for kind in ["decimal", "percent", "time"] {
        let is_made = reach.functions.iter().any(|name| name.contains(&format!("Message::with_{kind}")));
        ensure!(!is_made, "plain play shows a {kind}: see `impl Locale` in crates/web/src/locale.rs");
    }
    Ok(reach)
}

/// The numbers of the messages that some code can make.
pub fn within(reach: &Reach) -> HashSet<usize> {
    reach.functions.iter().filter_map(|name| number_in(name)).collect()
}

/// The message that the function with this name makes, if it makes one.
fn number_in(function: &str) -> Option<usize> {
    function.split_once(NUMBERED)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_known_by_its_name() {
        assert_eq!(number_in("tinygames_text::page::undo::message_number_41::h09af"), Some(41));
        assert_eq!(number_in("tinygames_text::message::Message::numbered"), None);
    }
}
