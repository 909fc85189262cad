//! A module as an ES module with types, ready to use as soon as it is imported.
//!
//! The wasm is embedded and started synchronously. With no fetch, no `node:fs` and no top-level await, one
//! file serves Node, browsers and bundlers.

use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use super::glue;
use crate::project;

const START: &str = include_str!("../../package/start.js");
const MANIFEST: &str = include_str!("../../package/package.json");

/// Writes `index`, and the package's other files beside it.
pub fn write(
    index: &Path,
    mut bindgen: Bindgen,
    optimise: impl Fn(&mut walrus::Module) -> Result<Vec<u8>>,
) -> Result<()> {
    bindgen.web(true)?.typescript(true).out_name("index");
    let mut bound = bindgen.generate_output()?;
    let wasm = BASE64_STANDARD.encode(optimise(bound.wasm_mut())?);
    let types = glue::before(bound.ts().unwrap_or_default(), "export type InitInput")?;

    let beside = |name| index.with_file_name(name);
    project::write(&beside("package.json"), MANIFEST.replace("0.0.0", env!("CARGO_PKG_VERSION")))?;
    project::write(&beside("wasm.js"), format!("export default \"{wasm}\";\n"))?;
    // The classes have a `[Symbol.dispose]`, which a user's own `lib` setting may not know.
    let types = format!("/// <reference lib=\"esnext.disposable\" />\n{}", glue::indent(types));
    project::write(&beside("index.d.ts"), types)?;
    project::write(index, glue::indent(glue::before(bound.js(), glue::FETCHING)?) + "\n" + START)
}
