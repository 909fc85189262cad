//! Skips a slow step of the build when nothing that it depends on has changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;

use crate::project::{self, Project};

/// Runs `make`, unless this same xtask has already made the `outputs` from the same input.
pub fn unless_current(
    project: &Project,
    name: &str,
    outputs: &[PathBuf],
    input: impl Hash,
    make: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    (input, fs::metadata(env::current_exe()?)?.modified()?).hash(&mut hasher);
    let stamp = hasher.finish().to_le_bytes();
    let file = project.target().join("modules").join(format!("{name}.stamp"));
    if outputs.iter().all(|output| output.exists()) && fs::read(&file).is_ok_and(|old| old == stamp) {
        return Ok(());
    }
    project::remove(&file)?;
    make()?;
    project::write(&file, stamp)
}
