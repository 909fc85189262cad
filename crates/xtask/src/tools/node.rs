//! Node and the packages that the linters and browser tests use.

use std::fs;

use anyhow::{Result, ensure};

use super::Tools;
use crate::project;
use crate::run::Run;

const OLDEST_NODE: u32 = 20;

impl Tools<'_> {
    pub fn need_node(&mut self) -> Result<()> {
        let found = self.major_version("node").is_some_and(|major| major >= OLDEST_NODE) && self.has("npm");
        ensure!(
            found || self.add_from_conda("nodejs", &[&format!("nodejs>={OLDEST_NODE}")]),
            "this command needs Node {OLDEST_NODE} or later, with npm: install it from https://nodejs.org"
        );
        Ok(())
    }

    /// Makes `node_modules` match the lock file.
    pub fn need_node_packages(&mut self) -> Result<()> {
        self.need_node()?;
        let wanted = project::read(&self.project.path("package-lock.json"))?;
        let installed = self.project.path("node_modules/.installed-lock.json");
        if fs::read(&installed).is_ok_and(|lock| lock == wanted) {
            return Ok(());
        }
        self.command("npm").arg("ci").run()?;
        project::write(&installed, wanted)
    }
}
