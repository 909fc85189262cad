//! A module's messages, as a script of their own, so that a page loads one language and no more.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::script;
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

pub fn write(project: &Project, catalogue: &Path, module: &str, files: &[String]) -> Result<()> {
    let read = |file: &String| {
        project::read_text(&catalogue.join(format!("{file}.txt")))
            .with_context(|| format!("module `{module}` needs crates/text/locales/{LANGUAGE}/{file}.ftl"))
    };
    let (name, text) = (script_name(module), files.iter().map(read).collect::<Result<String>>()?);
    project::write(
        &script::path(project, &name),
        format!("tinygamesLoader.registerMessages(\"{name}\",{});\n", Value::from(text)),
    )
}
