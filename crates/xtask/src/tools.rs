//! The programs that a command needs. Each is taken from `PATH` if it is there. Otherwise it is installed in the one
//! way that this machine allows, or the command stops and says what to run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::project::{self, Project};
use crate::run::Run;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's compiler and its wasm library are separate packages, which must be of one version.
const CONDA_RUST: &str = "1.96.0";

/// A program, and where it comes from.
pub struct Program(&'static str, Source);

enum Source {
    /// A package of conda-forge with its version, and how to get the program without micromamba.
    Conda(&'static str, &'static str),
    /// The crate of the program's name at this version: ready-made from conda-forge, or without micromamba compiled.
    CondaOrCargo(&'static str),
    /// The crate of the program's name at this version, compiled.
    Cargo(&'static str),
    /// These packages of Debian.
    Debian(&'static str),
}

use Source::{Cargo, Conda, CondaOrCargo, Debian};

pub const NPM: Program =
    Program("npm", Conda("nodejs=26.10.0", "install Node 20 or later from https://nodejs.org"));
pub const WASM_PACK: Program = Program("wasm-pack", CondaOrCargo("0.14.0"));
pub const GECKODRIVER: Program = Program("geckodriver", CondaOrCargo("0.37.1"));
pub const CARGO_FUZZ: Program = Program("cargo-fuzz", Cargo("0.13.2"));
pub const CARGO_MUTANTS: Program = Program("cargo-mutants", Cargo("27.1.0"));
pub const CHROMEDRIVER: Program = Program("chromedriver", Debian("chromium chromium-driver"));
pub const HEADLESS_SHELL: Program = Program("chromium-headless-shell", Debian("chromium-headless-shell"));
pub const FIREFOX: Program = Program("firefox", Debian("firefox-esr"));
pub const WEBKIT: Program = Program("WebKitWebDriver", Debian("webkit2gtk-driver"));
pub const XVFB: Program = Program("xvfb-run", Debian("xvfb xauth"));

/// A search path for programs, which grows as they are installed.
pub struct Tools<'a> {
    pub project: &'a Project,
    path: Vec<PathBuf>,
}

impl<'a> Tools<'a> {
    /// The machine's tools as they are.
    pub fn new(project: &'a Project) -> Self {
        Self { project, path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect() }
    }

    /// A command that runs in the checkout's root and sees every tool installed so far.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.current_dir(&self.project.root).env("PATH", env::join_paths(&self.path).unwrap_or_default());
        // This names the cargo that started xtask, which need not be the one on our path.
        command.env_remove("CARGO");
        command
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let names = |folder: &PathBuf| {
            Vec::from_iter(endings.iter().map(|end| folder.join(format!("{program}{end}"))))
        };
        self.path.iter().flat_map(names).find(|file| file.is_file())
    }

    /// Installs a program if it is missing and this machine allows it. True if the program is then there.
    pub fn want(&mut self, Program(name, source): &Program) -> Result<bool> {
        match source {
            _ if self.find(name).is_some() => {}
            Conda(package, _) => self.add_from_conda(&[package])?,
            CondaOrCargo(version) if self.find("micromamba").is_some() => {
                self.add_from_conda(&[&format!("{name}={version}")])?
            }
            CondaOrCargo(version) | Cargo(version) => self.add_from_cargo(name, version)?,
            Debian(packages) => self.add_from_debian(packages)?,
        }
        Ok(self.find(name).is_some())
    }

    /// The same, for a program that the command cannot do without.
    pub fn need(&mut self, program: &Program) -> Result<()> {
        let remedy = match program.1 {
            Conda(_, remedy) => remedy.to_owned(),
            CondaOrCargo(version) | Cargo(version) => {
                format!("run: cargo install {} --version {version} --locked", program.0)
            }
            Debian(packages) => format!("put it on PATH, or on Debian run: sudo apt-get install {packages}"),
        };
        ensure!(self.want(program)?, "{} is missing. To get it, {remedy}", program.0);
        Ok(())
    }

    /// Makes `cargo` one that can compile to WebAssembly.
    pub fn need_wasm_target(&mut self) -> Result<()> {
        let has_target = |tools: &Self| {
            let asked =
                tools.command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).answer();
            asked.is_some_and(|folder| Path::new(&folder).is_dir())
        };
        if !has_target(self) {
            self.add_from_conda(&[
                &format!("rust={CONDA_RUST}"),
                &format!("rust-std-{WASM_TARGET}={CONDA_RUST}"),
            ])?;
        }
        ensure!(
            has_target(self) || self.command("rustup").args(["target", "add", WASM_TARGET]).run().is_ok(),
            "Rust's WebAssembly target is missing. With rustup (https://rustup.rs), run: rustup target add {WASM_TARGET}"
        );
        Ok(())
    }

    /// Makes `node_modules` match the lock file.
    pub fn need_node_packages(&mut self) -> Result<()> {
        self.need(&NPM)?;
        let wanted = project::read(&self.project.path("package-lock.json"))?;
        let installed = self.project.path("node_modules/.installed-lock.json");
        if fs::read(&installed).is_ok_and(|lock| lock == wanted) {
            return Ok(());
        }
        self.command("npm").arg("ci").run()?;
        project::write(&installed, wanted)
    }

    /// What builds wasm-bindgen's test runner from its lock file. It runs for seconds, so it is not worth optimising.
    pub fn wasm_test_runner_compiler(&self) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args(["build", "--locked", "--manifest-path=tests/wasm-runner/Cargo.toml"]);
        cargo
            .args(["--package=wasm-bindgen-cli", "--target-dir"])
            .arg(self.project.tools().join("wasm-runner"));
        cargo
    }

    pub fn need_wasm_test_runner(&mut self) -> Result<()> {
        self.wasm_test_runner_compiler().run()?;
        self.path.insert(0, self.project.tools().join("wasm-runner").join("debug"));
        Ok(())
    }

    /// Compiles a crate with the dependencies that its own lock file names.
    fn add_from_cargo(&mut self, name: &str, version: &str) -> Result<()> {
        let folder = self.project.tools().join(format!("{name}-{version}"));
        self.path.insert(0, folder.join("bin"));
        if self.find(name).is_some() {
            return Ok(());
        }
        self.command("cargo")
            .args(["install", name, "--version", version, "--locked", "--debug", "--root"])
            .arg(folder)
            .run()
    }

    /// Installs into a folder named after the first package, if the machine has micromamba.
    fn add_from_conda(&mut self, packages: &[&str]) -> Result<()> {
        let folder = self.project.tools().join(packages[0].replace('=', "-"));
        // An interrupted install leaves the folder but not this file, and is done again.
        let complete = folder.join("complete");
        if !complete.exists() && self.find("micromamba").is_some() {
            eprintln!("Installing {} into {}", packages.join(" "), folder.display());
            project::remove(&folder)?;
            let mut micromamba = self.command("micromamba");
            micromamba.args(["create", "--yes", "--quiet", "--channel", "conda-forge"]).args(packages);
            micromamba.arg("--prefix").arg(&folder).run()?;
            project::write(&complete, "")?;
        }
        // On Windows, Node is in the folder itself, and other programs are in Library/bin.
        self.path.splice(..0, [folder.join("bin"), folder.join("Library").join("bin"), folder]);
        Ok(())
    }

    /// Installs system packages, but only for root, as in a container: a test run should never ask for a password.
    fn add_from_debian(&self, packages: &str) -> Result<()> {
        if self.find("apt-get").is_none() || self.command("id").arg("-u").answer().as_deref() != Some("0") {
            return Ok(());
        }
        eprintln!("Installing {packages} with apt-get");
        // The lists at hand may do even if one source cannot be reached.
        let _ = self.command("apt-get").args(["-qq", "update"]).run();
        let mut apt = self.command("apt-get");
        apt.args(["-qq", "install", "--no-install-recommends"]).args(packages.split(' '));
        apt.env("DEBIAN_FRONTEND", "noninteractive").run()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_runner_is_of_the_version_that_the_modules_use() {
        let pinned =
            include_str!("../../../Cargo.toml").lines().find_map(|line| line.strip_prefix("wasm-bindgen = "));
        let runner = format!("wasm-bindgen-cli = {{ version = {}", pinned.unwrap());
        assert!(include_str!("../../../tests/wasm-runner/Cargo.toml").contains(&runner));
    }

    #[test]
    fn the_workflow_pins_the_same_rust() {
        let workflow = include_str!("../../../.github/workflows/ci.yml");
        assert!(workflow.contains(&format!("RUSTUP_TOOLCHAIN: {CONDA_RUST}")));
    }

    #[test]
    fn a_program_is_found_wherever_conda_puts_it_and_a_missing_one_names_its_remedy() {
        for place in ["bin", "Library/bin", "."] {
            let folder = tempfile::TempDir::new().unwrap();
            let project = Project { root: folder.path().to_owned() };
            let mut tools = Tools { project: &project, path: Vec::new() };
            let program = Program("example", Conda("example=1", "ask for it"));
            let refusal = tools.need(&program).unwrap_err().to_string();
            assert_eq!(refusal, "example is missing. To get it, ask for it");
            let file = format!("example-1/{place}/example{}", env::consts::EXE_SUFFIX);
            project::write(&project.tools().join(file), "").unwrap();
            tools.need(&program).unwrap();
            project::remove(&project.tools().join("example-1")).unwrap();
        }
    }
}
