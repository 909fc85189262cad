//! `cargo xtask test`.

use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::json;

use crate::project::{self, Project};
use crate::run::Run;
use crate::tools::{Browser, Tools, WASM_TARGET};
use crate::{build, dist, wasm};

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run (all, if none)
    parts: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// rustfmt, clippy for this machine and for wasm, ESLint and tsc
    Lint,
    /// cargo test
    Native,
    /// wasm-pack test in headless Chromium and Firefox
    Wasm,
    /// The download limits
    Size,
    /// tests/browser: the built pages and the engine package
    Browser,
    /// tests/packages: the zip and the tarball, outside the checkout
    Packages,
}

/// Runs every part even after one has failed, so that one run shows all that is wrong.
pub fn run(project: &Project, options: &Options) -> Result<()> {
    let mut tools = Tools::new(project);
    let mut summary = String::new();
    let mut passed = true;
    for part in if options.parts.is_empty() { Part::value_variants() } else { &options.parts } {
        let value = part.to_possible_value().expect("no part is hidden");
        println!("\n== {}", value.get_name());
        let start = Instant::now();
        let outcome = part.run(&mut tools);
        passed &= outcome.is_ok();
        let verdict = outcome.map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".to_owned());
        summary += &format!("{:<10}{:>4} s  {verdict}\n", value.get_name(), start.elapsed().as_secs());
    }
    print!("\n{summary}");
    ensure!(passed, "not every part passed");
    Ok(())
}

impl Part {
    fn run(self, tools: &mut Tools) -> Result<()> {
        match self {
            Self::Lint => lint(tools),
            // With the compiler that built xtask, whose work on the shared dependencies is then reused.
            Self::Native => native(&Tools::new(tools.project)),
            Self::Wasm => in_wasm(tools),
            Self::Size => {
                tools.need_wasm_opt()?;
                let sizes = build::build(tools, &build::Options::default())?;
                print!("{sizes}");
                sizes.enforce()
            }
            Self::Browser => {
                tools.need_node_packages()?;
                tools.need_wasm_opt()?;
                tools.need_driven_browsers()?;
                tools.need_webkit_in_ci()?;
                tools.want_headless_shell();
                build::build(tools, &build::Options::default())?;
                node_tests(tools, "tests/browser")
            }
            Self::Packages => {
                tools.need_node_packages()?;
                tools.need_browser(Browser::Chromium)?;
                dist::pack(tools, &dist::Options::default())?;
                node_tests(tools, "tests/packages")
            }
        }
    }
}

fn lint(tools: &mut Tools) -> Result<()> {
    tools.need_wasm_target()?;
    tools.need_rust_linters()?;
    tools.need_node_packages()?;
    tools.command("cargo").args(["fmt", "--all", "--check"]).run()?;
    tools.command("npm").args(["run", "--silent", "lint"]).run()?;

    let clippy = |scope: &[&str]| {
        tools.command("cargo").arg("clippy").args(scope).args(["--", "--deny", "warnings"]).run()
    };
    clippy(&["--workspace", "--all-targets"])?;
    // Each of these is a workspace of its own.
    let target = format!("--target-dir={}", tools.project.target().display());
    for folder in ["tests/fuzz", "tests/bench/yatzy-solver"] {
        let manifest = format!("--manifest-path={folder}/Cargo.toml");
        tools.command("cargo").args(["fmt", &manifest, "--check"]).run()?;
        clippy(&[&manifest, "--no-default-features", &target])?;
    }
    // Clippy also covers each crate of ours that these depend on.
    let shipped = wasm::packages();
    let mut scope = vec!["--target", WASM_TARGET];
    scope.extend(shipped.iter().flat_map(|&package| ["--package", package]));
    clippy(&scope)?;
    clippy(&["--target", WASM_TARGET, "--package", "tinygames-tests", "--tests"])
}

/// `web` has no native test, and an example has none at all. Both are slow to compile, and clippy has checked them.
fn native(tools: &Tools) -> Result<()> {
    let test = |kind| {
        let scope = ["test", "--workspace", "--exclude", "tinygames-web", "--no-fail-fast", kind];
        tools.command("cargo").args(scope).run()
    };
    test("--tests").and(test("--doc"))
}

fn in_wasm(tools: &mut Tools) -> Result<()> {
    tools.need_wasm_target()?;
    tools.need_wasm_pack()?;
    let [chromium, firefox] = tools.need_driven_browsers()?;
    let capabilities = tools.project.target().join("webdriver.json");
    let quiet = ["--disable-background-networking", "--disable-component-update"];
    let browsers = json!({
        "goog:chromeOptions": { "binary": chromium, "args": quiet },
        "moz:firefoxOptions": { "binary": firefox },
    });
    project::write(&capabilities, browsers.to_string())?;

    let mut wasm_pack = tools.command("wasm-pack");
    wasm_pack.args(["test", "--headless", "--chrome", "--firefox", "--mode", "no-install", "tests"]);
    wasm_pack.env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities).env("WASM_BINDGEN_TEST_TIMEOUT", "180");
    wasm_pack.env("WASM_BINDGEN_USE_BROWSER", "1").run()
}

fn node_tests(tools: &Tools, folder: &str) -> Result<()> {
    let names = project::stems(&tools.project.path(folder), ".test.mjs");
    ensure!(!names.is_empty(), "{folder} holds no tests");
    let files = names.iter().map(|name| format!("{folder}/{name}.test.mjs"));
    // A browser test often waits, so two at once pay even on two cores. A file that hangs fails after five minutes.
    let flags = ["--test", "--test-reporter=spec", "--test-concurrency=2", "--test-timeout=300000"];
    tools.command("node").args(flags).args(files).run()
}
