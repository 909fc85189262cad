//! `cargo xtask test`.

use std::time::Instant;
use std::{env, thread};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::json;

use crate::project::{self, Project};
use crate::run::Run;
use crate::sizes::Sizes;
use crate::tools::{self, Tools, WASM_TARGET};
use crate::wasm::Module;
use crate::{build, dist};

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run (all, if none)
    parts: Vec<Part>,
    /// Also test in Firefox and WebKit, and run the long sweeps
    #[arg(long)]
    full: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// rustfmt, clippy for this machine and for wasm, ESLint and tsc
    Lint,
    /// cargo test
    Native,
    /// wasm-pack test in headless Chromium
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
    if options.parts.is_empty() {
        compile_ahead(&mut tools)?;
    }
    let mut summary = String::new();
    let mut passed = true;
    for part in if options.parts.is_empty() { Part::value_variants() } else { &options.parts } {
        let value = part.to_possible_value().expect("no part is hidden");
        println!("\n== {}", value.get_name());
        let start = Instant::now();
        let outcome = part.run(&mut tools, options.full);
        passed &= outcome.is_ok();
        let verdict = outcome.map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".to_owned());
        summary += &format!("{:<10}{:>4} s  {verdict}\n", value.get_name(), start.elapsed().as_secs());
    }
    print!("\n{summary}");
    ensure!(passed, "not every part passed");
    Ok(())
}

/// The first parts often leave a core idle, so what the later ones need is compiled meanwhile, in silence.
/// Each of those runs the same command again, which waits for this one and reports any error.
fn compile_ahead(tools: &mut Tools) -> Result<()> {
    tools.need_wasm_target()?;
    let mut compilers =
        Module::ALL.iter().map(|module| module.compiler(tools)).collect::<Result<Vec<_>>>()?;
    compilers.push(tools.wasm_test_runner_compiler());
    thread::spawn(|| compilers.into_iter().try_for_each(|mut cargo| cargo.answer().map(drop)));
    Ok(())
}

impl Part {
    fn run(self, tools: &mut Tools, is_full: bool) -> Result<()> {
        match self {
            Self::Lint => lint(tools),
            // With the compiler that built xtask, whose work on xtask's dependencies is then reused.
            Self::Native => native(&Tools::new(tools.project), is_full),
            Self::Wasm => in_wasm(tools, is_full),
            Self::Size => {
                build::build(tools, &build::Options::default())?;
                let sizes = Sizes::measure(tools.project)?;
                print!("{sizes}");
                sizes.enforce()
            }
            Self::Browser => {
                need_browsers(tools, is_full)?;
                // WebKit's driver exists on Linux alone.
                if is_full && cfg!(target_os = "linux") {
                    tools.need(&tools::WEBKIT)?;
                    tools.need(&tools::XVFB)?;
                }
                build::build(tools, &build::Options::default())?;
                node_tests(tools, "tests/browser", is_full)
            }
            Self::Packages => {
                need_browsers(tools, false)?;
                dist::pack(tools, &dist::Options::default())?;
                node_tests(tools, "tests/packages", is_full)
            }
        }
    }
}

fn need_browsers(tools: &mut Tools, with_firefox: bool) -> Result<()> {
    tools.need(&tools::CHROMEDRIVER)?;
    if with_firefox {
        // On macOS and Windows it is not on the path, and the tests look for it themselves.
        tools.want(&tools::FIREFOX)?;
        tools.need(&tools::GECKODRIVER)?;
    }
    Ok(())
}

fn lint(tools: &mut Tools) -> Result<()> {
    tools.need_wasm_target()?;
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
    let [web, npm] = [Module::Pages, Module::Engine].map(Module::package);
    clippy(&["--target", WASM_TARGET, "--package", web, "--package", npm])?;
    clippy(&["--target", WASM_TARGET, "--package", "tinygames-tests", "--tests"])
}

/// `web` has no native test, and an example has none at all. Both are slow to compile, and clippy has checked them.
fn native(tools: &Tools, is_full: bool) -> Result<()> {
    let test = |scopes: &[&[&str]]| {
        tools.command("cargo").args(["test", "--no-fail-fast"]).args(scopes.concat()).run()
    };
    let others = &["--workspace", "--exclude=tinygames-web", "--exclude=xtask"];
    // A long sweep is marked `#[ignore]`.
    let sweeps: &[&str] = if is_full { &["--", "--include-ignored"] } else { &[] };
    // Alone, xtask's dependencies keep the features that they have already been compiled with.
    test(&[&["--package=xtask"], sweeps])
        .and(test(&[others, &["--tests"], sweeps]))
        .and(test(&[others, &["--doc"]]))
}

fn in_wasm(tools: &mut Tools, is_full: bool) -> Result<()> {
    tools.need_wasm_target()?;
    tools.need(&tools::WASM_PACK)?;
    tools.need_wasm_test_runner()?;
    need_browsers(tools, is_full)?;
    let quiet = ["--disable-background-networking", "--disable-component-update"];
    let mut browsers = json!({ "goog:chromeOptions": { "args": quiet } });
    // A driver finds its own browser, unless one is named.
    for (variable, key) in
        [("TINYGAMES_CHROMIUM", "goog:chromeOptions"), ("TINYGAMES_FIREFOX", "moz:firefoxOptions")]
    {
        if let Ok(binary) = env::var(variable) {
            browsers[key]["binary"] = binary.into();
        }
    }
    let capabilities = tools.project.target().join("webdriver.json");
    project::write(&capabilities, browsers.to_string())?;

    let mut wasm_pack = tools.command("wasm-pack");
    wasm_pack.args(["test", "--headless", "--chrome"]).args(is_full.then_some("--firefox"));
    wasm_pack.args(["--mode", "no-install", "tests"]);
    wasm_pack.env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities).env("WASM_BINDGEN_TEST_TIMEOUT", "180");
    wasm_pack.env("WASM_BINDGEN_USE_BROWSER", "1").run()
}

fn node_tests(tools: &mut Tools, folder: &str, is_full: bool) -> Result<()> {
    tools.need_node_packages()?;
    // Most tests are quicker in this, and use Chromium itself where it cannot be had.
    tools.want(&tools::HEADLESS_SHELL)?;
    let names = project::stems(&tools.project.path(folder), ".test.mjs");
    ensure!(!names.is_empty(), "{folder} holds no tests");
    let files = names.iter().map(|name| format!("{folder}/{name}.test.mjs"));
    // A browser test often waits, so three at once pay even on two cores. A file that hangs fails after five minutes.
    let flags = ["--test", "--test-reporter=spec", "--test-concurrency=3", "--test-timeout=300000"];
    tools.command("node").args(flags).args(files).envs(is_full.then_some(("TINYGAMES_FULL", "1"))).run()
}
