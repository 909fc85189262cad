//! Finds the tools that a build needs, and installs the missing ones into the tools folder.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::project::Project;
use crate::run::Run;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's compiler and its wasm library are separate packages, which must be of one version.
const CONDA_RUST: &str = "1.96.0";

/// Older releases cannot read the reference types that rustc emits.
const OLDEST_WASM_OPT: u32 = 116;

/// A search path for programs, which grows as tools are installed.
pub struct Tools<'a> {
    pub project: &'a Project,
    path: Vec<PathBuf>,
}

impl<'a> Tools<'a> {
    /// The machine's tools as they are.
    pub fn new(project: &'a Project) -> Self {
        Self { project, path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect() }
    }

    /// Tools whose `cargo` can compile to WebAssembly.
    pub fn for_wasm(project: &'a Project) -> Result<Self> {
        let mut tools = Self::new(project);
        if tools.has_wasm_target() {
            return Ok(tools);
        }
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")];
        if !tools.add_conda(&format!("rust-{CONDA_RUST}"), &packages) && tools.find("rustup").is_some() {
            // A failure here is reported below, together with the remedy.
            let _ = tools.command("rustup").args(["target", "add", WASM_TARGET]).run();
        }
        if !tools.has_wasm_target() {
            bail!(
                "Rust's WebAssembly target is missing and could not be installed. Install rustup \
                 (https://rustup.rs) if you lack it, then run:\n\n    rustup target add {WASM_TARGET}"
            );
        }
        Ok(tools)
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let in_folder = |folder: &PathBuf| {
            endings.iter().map(|end| folder.join(format!("{program}{end}"))).find(|file| file.is_file())
        };
        self.path.iter().find_map(in_folder)
    }

    /// A command that runs in the checkout's root and sees every tool found so far.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.current_dir(&self.project.root);
        if let Ok(path) = env::join_paths(&self.path) {
            command.env("PATH", path);
        }
        // This names the cargo that started xtask, which need not be the one on our path.
        command.env_remove("CARGO");
        command
    }

    /// What `program --version` prints.
    pub fn version(&self, program: &str) -> Option<String> {
        self.command(program).arg("--version").answer()
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        let answer = self.command("rustc").args(["--print", "sysroot"]).answer();
        answer.map(PathBuf::from).context("cannot run rustc")
    }

    /// Makes `wasm-opt` available if that can be done, and gives its version.
    pub fn wasm_opt(&mut self) -> Option<u32> {
        self.usable_wasm_opt().or_else(|| {
            self.add_conda("binaryen", &["binaryen".to_owned()]);
            self.usable_wasm_opt()
        })
    }

    fn usable_wasm_opt(&self) -> Option<u32> {
        let version = self.version("wasm-opt")?.split_whitespace().find_map(|word| word.parse().ok())?;
        (version >= OLDEST_WASM_OPT).then_some(version)
    }

    fn has_wasm_target(&self) -> bool {
        let libraries =
            self.command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).answer();
        libraries.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// Puts a folder's programs ahead of all others.
    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    /// Puts conda-forge packages on the path, installing them first if need be. False if that cannot be done.
    pub fn add_conda(&mut self, name: &str, packages: &[String]) -> bool {
        let prefix = self.project.tools().join(name);
        // An interrupted install leaves the folder but not this file, and is done again.
        let complete = prefix.join("complete");
        if !complete.exists() {
            if self.find("micromamba").is_none() {
                return false;
            }
            eprintln!("Installing {} into {}", packages.join(" "), prefix.display());
            let _ = std::fs::remove_dir_all(&prefix);
            let mut install = self.command("micromamba");
            install.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]).arg(&prefix);
            if let Err(error) =
                install.args(packages).run().and_then(|()| crate::project::write(&complete, ""))
            {
                eprintln!("warning: {error:#}");
                return false;
            }
        }
        self.prefer(if cfg!(windows) { prefix.join("Library").join("bin") } else { prefix.join("bin") });
        true
    }
}
