//! The docs that go into a package.

use std::path::Path;

use anyhow::Result;

use crate::project::{self, Project};

/// The changelog and the whole manual go into each package, so that no link between their pages breaks.
pub fn add(project: &Project, readme: &str, package: &Path) -> Result<()> {
    project::copy(&project.path("docs"), &package.join("docs"), |_| true)?;
    project::write(&package.join("CHANGELOG.md"), project::read(&project.path("CHANGELOG.md"))?)?;
    project::write(
        &package.join("README.md"),
        project::read(&project.path("crates/xtask/package").join(readme))?,
    )
}
