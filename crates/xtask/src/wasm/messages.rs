//! A module's messages, as a script of their own, so that a page loads one language and no more.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::syntax::{FILE, MESSAGE, NUMBERED};
use super::{script, split};
use crate::project::{self, Project};

const LANGUAGE: &str = "en";

/// The name of the script that holds a module's messages.
pub fn script_name(module: &str) -> String {
    format!("{module}.{LANGUAGE}")
}

/// The module that a script is, or whose messages it holds.
pub fn module_of(script: &str) -> &str {
    script.split('.').next().unwrap_or(script)
}

/// Where the build of the `text` crate left the compiled catalogue, from cargo's report in JSON lines.
/// Messages are numbered afresh by each build, so a module must have those of its own.
pub fn compiled_in(report: &str) -> Result<PathBuf> {
    let lines = report.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let mut ours =
        lines.filter(|line| line["package_id"].as_str().is_some_and(|id| id.contains("tinygames-text")));
    let folder = ours.find_map(|line| line["out_dir"].as_str().map(PathBuf::from));
    Ok(folder.context("cargo did not say where it compiled the catalogue")?.join(LANGUAGE))
}

/// These files of the catalogue, one after another.
pub fn read(catalogue: &Path, module: &str, files: &[String]) -> Result<String> {
    let read = |file: &String| {
        project::read_text(&catalogue.join(format!("{file}.txt")))
            .with_context(|| format!("module `{module}` needs crates/text/locales/{LANGUAGE}/{file}.ftl"))
    };
    files.iter().map(read).collect()
}

pub fn write(project: &Project, module: &str, compiled: &str) -> Result<()> {
    let name = script_name(module);
    project::write(
        &script::path(project, &name),
        format!("tinygamesLoader.registerMessages(\"{name}\",{});\n", Value::from(compiled)),
    )
}

/// For a game's page. Its first part gets the messages that its code can reach, and the second all the others.
pub fn write_in_parts(project: &Project, module: &str, compiled: &str, linked: &[u8]) -> Result<()> {
    let early: HashSet<_> =
        split::reach_of_first(linked)?.functions.iter().filter_map(|name| number_in(name)).collect();
    write(project, module, &only(compiled, |number| early.contains(&number))?)?;
    write(project, &script::more_of(module), &only(compiled, |number| !early.contains(&number))?)
}

/// The message that the function with this name makes, if it makes one.
fn number_in(function: &str) -> Option<usize> {
    function.split_once(NUMBERED)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Leaves the other messages empty, which a page reads as not given.
fn only(compiled: &str, is_kept: impl Fn(usize) -> bool) -> Result<String> {
    let mut kept = String::new();
    for file in compiled.split(FILE).skip(1) {
        let mut parts = file.split(MESSAGE);
        let first: usize = parts.next().unwrap_or_default().parse()?;
        kept += &format!("{FILE}{first}");
        for (number, pattern) in (first..).zip(parts) {
            kept.push(MESSAGE);
            kept += if is_kept(number) { pattern } else { "" };
        }
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_is_left_out_keeps_its_place() {
        let marked = |text: &str| text.replace('|', &FILE.to_string()).replace(',', &MESSAGE.to_string());
        let kept = only(&marked("|1,one,two,three|10,ten"), |number| number % 2 == 0).unwrap();
        assert_eq!(kept, marked("|1,,two,|10,ten"));
    }

    #[test]
    fn a_function_is_known_by_its_name() {
        assert_eq!(number_in("tinygames_text::page::undo::message_number_41::h09af"), Some(41));
        assert_eq!(number_in("tinygames_text::message::Message::numbered"), None);
    }
}
