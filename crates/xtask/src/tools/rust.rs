//! The compiler and the WebAssembly tools.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Tools;
use crate::run::Run;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's compiler and its wasm library are separate packages, which must be of one version.
const CONDA_RUST: &str = "1.96.0";

/// The test runner must be of the version that Cargo.toml pins.
const WASM_BINDGEN: &str = "0.2.130";

const BINARYEN: &str = "121";

/// Older releases cannot read the reference types that rustc emits.
const OLDEST_BINARYEN: u32 = 116;

impl Tools<'_> {
    /// Makes `cargo` one that can compile to WebAssembly.
    pub fn need_wasm_target(&mut self) -> Result<()> {
        let packages = [&*format!("rust={CONDA_RUST}"), &format!("rust-std-{WASM_TARGET}={CONDA_RUST}")];
        if !self.has_wasm_target() && !self.add_from_conda(&format!("rust-{CONDA_RUST}"), &packages) {
            // A failure is reported below, together with the remedy.
            let _ = self.command("rustup").args(["target", "add", WASM_TARGET]).run();
        }
        ensure!(
            self.has_wasm_target(),
            "Rust's WebAssembly target is missing and could not be installed. Install rustup \
             (https://rustup.rs) if you lack it, then run:\n\n    rustup target add {WASM_TARGET}"
        );
        Ok(())
    }

    fn has_wasm_target(&self) -> bool {
        let libraries =
            self.command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).answer();
        libraries.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        let answer = self.command("rustc").args(["--print", "sysroot"]).answer();
        answer.map(PathBuf::from).context("cannot run rustc")
    }

    pub fn need_rust_linters(&self) -> Result<()> {
        let has = |linter| self.command("cargo").args([linter, "--version"]).answer().is_some();
        if has("fmt") && has("clippy") {
            return Ok(());
        }
        self.command("rustup").args(["component", "add", "rustfmt", "clippy"]).run()
    }

    /// The version of `wasm-opt`, if there is one to be had without Node. Playing does not depend on it.
    pub fn wasm_opt(&mut self) -> Option<u32> {
        self.usable_wasm_opt().or_else(|| {
            self.add_from_conda("binaryen", &[&format!("binaryen={BINARYEN}")]);
            self.usable_wasm_opt()
        })
    }

    /// For whatever is measured or shipped.
    pub fn need_wasm_opt(&mut self) -> Result<()> {
        if self.wasm_opt().is_none() {
            let arguments = ["install", &format!("binaryen@{BINARYEN}"), "--prefix"];
            self.add("binaryen-npm", "npm", &arguments, "node_modules/.bin");
        }
        ensure!(
            self.usable_wasm_opt().is_some(),
            "wasm-opt {OLDEST_BINARYEN} or later is missing and could not be installed. \
             Run: npm install --global binaryen"
        );
        Ok(())
    }

    fn usable_wasm_opt(&self) -> Option<u32> {
        self.major_version("wasm-opt").filter(|version| *version >= OLDEST_BINARYEN)
    }

    pub fn need_cargo_plugin(&mut self, name: &str, version: &str) -> Result<()> {
        let found = self.has(name) || self.add_from_cargo(name, version);
        ensure!(found, "{name} is missing and could not be installed. Run: cargo install {name}");
        Ok(())
    }

    pub fn need_wasm_pack(&mut self) -> Result<()> {
        self.need_rust_program("wasm-pack", "0.14.0")?;
        let version = self.command("wasm-bindgen").arg("--version").answer().unwrap_or_default();
        let found = version.split(' ').nth(1) == Some(WASM_BINDGEN) && self.has("wasm-bindgen-test-runner");
        ensure!(
            found || self.add_from_cargo("wasm-bindgen-cli", WASM_BINDGEN),
            "the wasm test runner could not be installed. Run: cargo install wasm-bindgen-cli --version {WASM_BINDGEN}"
        );
        Ok(())
    }
}

#[test]
fn the_test_runner_is_of_the_pinned_version() {
    assert!(include_str!("../../../../Cargo.toml").contains(&format!("wasm-bindgen = \"={WASM_BINDGEN}\"")));
}

#[test]
fn the_workflow_pins_the_same_rust() {
    let workflow = include_str!("../../../../.github/workflows/ci.yml");
    assert!(workflow.contains(&format!("RUSTUP_TOOLCHAIN: {CONDA_RUST}")));
}
