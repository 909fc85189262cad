//! The folder `www/built`, and data in the form of a script, which is the only form that a page on disk can load.
//! `www/loader.js` is the other half.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use crate::project::{self, Project};

pub fn path(project: &Project, file: &str) -> PathBuf {
    project.path(&format!("www/built/{file}"))
}

/// Writes `<name>.js`, which hands the loader this value.
pub fn write_data(project: &Project, name: &str, value: &impl Serialize) -> Result<()> {
    let value = serde_json::to_string(value)?;
    project::write(&path(project, &format!("{name}.js")), format!("tinygamesLoader.register(\"{name}\",{value});\n"))
}

/// Compresses at the level that a server would use.
pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Bytes as text for a script: gzipped, and then in base64.
pub fn pack(bytes: &[u8]) -> Result<String> {
    Ok(BASE64_STANDARD.encode(gzip(bytes)?))
}

/// Empties the folder but for these files, so that nothing of a game or a language that has gone is shipped.
pub fn remove_all_but(project: &Project, kept: &[PathBuf]) -> Result<()> {
    let files = project::entries(&project.path("www/built"));
    files.iter().filter(|file| !kept.contains(file)).try_for_each(|file| project::remove(file))
}
