//! `cargo xtask mutants`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::project::{self, Project};
use crate::run::Run;
use crate::tools::{self, Tools};

#[derive(clap::Args)]
pub struct Options {
    /// Try only the mutants that earlier runs did not catch
    #[arg(long)]
    iterate: bool,
    /// Mutate only the files that match, such as record.rs
    #[arg(long, value_name = "GLOB")]
    file: Vec<String>,
}

/// The suites, cheapest first, each with the seconds after which it has hung. A mutant meets the next one only
/// if it survives, so most cost one small build.
const SUITES: [(&str, &str); 4] =
    [("cases", "10"), ("limit", "120"), ("every_game", "300"), ("sweeps", "300")];

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let mut tools = Tools::new(project);
    tools.need(&tools::CARGO_MUTANTS)?;
    // A suite that fails by itself would seem to catch everything.
    let suites = SUITES.map(|(suite, _)| format!("--test={suite}"));
    tools.command("cargo").args(["test", "--quiet", "--package", "tinygames-tests"]).args(&suites).run()?;

    let folder = project.target().join("mutation");
    let results = folder.join("mutants.out");
    if !options.iterate {
        project::remove(&results)?;
    }
    std::fs::create_dir_all(&folder)?;
    let mut report =
        format!("\n{:<12}{:>8}{:>8}{:>10}{:>10}\n", "suite", "caught", "hung", "unviable", "survived");
    let mut survivors = String::new();
    for (suite, seconds) in SUITES {
        println!("\n== {suite}");
        let mut command = tools.command("cargo");
        command.args([
            "mutants",
            "--package",
            "tinygames-core",
            "--iterate",
            "--baseline",
            "skip",
            "--jobs",
            "1",
        ]);
        command.args(options.file.iter().flat_map(|glob| ["--file", glob]));
        command.args(["--timeout", seconds, &format!("--cargo-arg=--test={suite}"), "--output"]).arg(&folder);
        // The checkout is copied for each suite. Building outside the copy keeps the dependencies.
        command.arg(format!("--cargo-arg=--target-dir={}", folder.display())).env("RUST_BACKTRACE", "0");
        let status = command.status().context("cannot start cargo-mutants")?;
        // 2 says that some mutants survived, and 3 that some hung.
        ensure!(matches!(status.code(), Some(0 | 2 | 3)), "cargo-mutants failed ({status})");

        let [caught, hung, unviable, missed] =
            ["caught", "timeout", "unviable", "missed"].map(|name| list(&results, name));
        let [a, b, c, d] = [&caught, &hung, &unviable, &missed].map(|list| list.lines().count());
        report += &format!("{suite:<12}{a:>8}{b:>8}{c:>10}{d:>10}\n");
        // A hang fails the tests as surely as an assertion, and need not be waited for again.
        project::write(&results.join("caught.txt"), caught + &hung)?;
        survivors = missed;
        if survivors.is_empty() {
            break;
        }
    }
    print!("{report}");
    ensure!(
        survivors.is_empty(),
        "these mutants survived. Add a test for each, or list it in .cargo/mutants.toml with the reason \
         that it changes nothing:\n{survivors}"
    );
    Ok(())
}

/// One of cargo-mutants' lists, a mutant to a line. With nothing to try, it writes none.
fn list(results: &Path, name: &str) -> String {
    project::read_text(&results.join(format!("{name}.txt"))).unwrap_or_default()
}
