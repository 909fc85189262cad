//! The engine as an ES module with types, ready to use as soon as it is imported.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::project::{self, Project};

const START: &str = include_str!("../../package/start.js");
const MANIFEST: &str = include_str!("../../package/package.json");

pub const FILES: [&str; 5] = ["package.json", "glue.js", "wasm.js", "index.d.ts", "index.js"];

pub fn folder(project: &Project) -> PathBuf {
    project.path("dist/engine")
}

/// Writes the package around what wasm-bindgen made.
pub fn write(project: &Project, glue: &str, types: &str, wasm: &[u8]) -> Result<()> {
    // The functions that start a module are declared last. The package starts itself, and does not export them.
    let (types, _) = types.split_once("export type InitInput").context("wasm-bindgen's types have changed")?;
    let exports = Vec::from_iter(BTreeSet::from_iter(types.lines().filter_map(exported_value)));
    let texts = [
        MANIFEST.replace("0.0.0", env!("CARGO_PKG_VERSION")),
        glue.to_owned(),
        format!("export default \"{}\";\n", BASE64_STANDARD.encode(wasm)),
        // The classes have a `[Symbol.dispose]`, which a user's own `lib` setting may not know.
        format!("/// <reference lib=\"esnext.disposable\" />\n{types}"),
        format!("{START}\nexport {{ {} }} from \"./glue.js\";\n", exports.join(", ")),
    ];
    FILES.iter().zip(texts).try_for_each(|(file, text)| project::write(&folder(project).join(file), text))
}

/// The name of the class or function that a line of the types declares, if it declares one.
fn exported_value(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("export class ").or_else(|| line.strip_prefix("export function "))?;
    rest.split([' ', '(', '<']).next()
}
