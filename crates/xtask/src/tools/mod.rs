//! Finds the tools that a command needs, and installs the missing ones into the tools folder.
//!
//! Each `need_*` uses what the machine has if that will do, then tries each way to install it that the machine
//! offers, and otherwise fails with the command to run.

mod browsers;
mod node;
mod rust;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

pub use self::browsers::Browser;
pub use self::rust::WASM_TARGET;
use crate::project::{self, Project};
use crate::run::Run;

/// An environment for running programs, which grows as tools are found.
pub struct Tools<'a> {
    pub project: &'a Project,
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, PathBuf)>,
}

impl<'a> Tools<'a> {
    /// The machine's tools as they are.
    pub fn new(project: &'a Project) -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Self { project, path, variables: Vec::new() }
    }

    /// A command that runs in the checkout's root and sees every tool found so far.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.current_dir(&self.project.root).envs(self.variables.iter().cloned());
        if let Ok(path) = env::join_paths(&self.path) {
            command.env("PATH", path);
        }
        // This names the cargo that started xtask, which need not be the one on our path.
        command.env_remove("CARGO");
        command
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let in_folder = |folder: &PathBuf| {
            endings.iter().map(|end| folder.join(format!("{program}{end}"))).find(|file| file.is_file())
        };
        self.path.iter().find_map(in_folder)
    }

    fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    /// The first number in what `program --version` prints.
    fn major_version(&self, program: &str) -> Option<u32> {
        let text = self.command(program).arg("--version").answer()?;
        text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
    }

    /// Puts a folder of the tools folder on the path, first filling it by `installer` if that was never done.
    /// False if it cannot be done.
    fn add(&mut self, name: &str, installer: &str, arguments: &[&str], programs: &str) -> bool {
        let prefix = self.project.tools().join(name);
        // An interrupted install leaves the folder but not this file, and is done again.
        let complete = prefix.join("complete");
        if !complete.exists() {
            if !self.has(installer) {
                return false;
            }
            eprintln!("Installing {name} into {} with {installer}", self.project.tools().display());
            let install = || -> Result<()> {
                project::remove(&prefix)?;
                self.command(installer).args(arguments).arg(&prefix).run()?;
                project::write(&complete, "")
            };
            if let Err(error) = install() {
                eprintln!("warning: {error:#}");
                return false;
            }
        }
        self.path.insert(0, prefix.join(programs));
        true
    }

    fn add_from_conda(&mut self, name: &str, packages: &[&str]) -> bool {
        let arguments =
            [&["create"], packages, &["--yes", "--quiet", "--channel", "conda-forge", "--prefix"]];
        self.add(name, "micromamba", &arguments.concat(), if cfg!(windows) { "Library/bin" } else { "bin" })
    }

    /// Unoptimised, because these tools run for seconds and would take minutes more to optimise.
    fn add_from_cargo(&mut self, package: &str, version: &str) -> bool {
        let arguments = [
            "install",
            package,
            "--version",
            version,
            "--debug",
            "--config",
            "profile.dev.debug=false",
            "--root",
        ];
        self.add(&format!("{package}-{version}"), "cargo", &arguments, "bin")
    }

    /// Makes a program available that conda-forge and crates.io both have under its own name.
    fn need_rust_program(&mut self, name: &str, version: &str) -> Result<()> {
        let found =
            self.has(name) || self.add_from_conda(name, &[name]) || self.add_from_cargo(name, version);
        anyhow::ensure!(found, "{name} is missing and could not be installed. Run: cargo install {name}");
        Ok(())
    }
}
