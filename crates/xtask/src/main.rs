//! The project's own commands, run as `cargo xtask <command>`.

mod build;
mod catalogue;
mod project;
mod run;
mod sizes;
mod tools;
mod wasm;

use std::process::ExitCode;

use clap::Parser;

use crate::project::Project;

/// Builds, serves, tests and packs TinyGames. Each command sets up the tools that it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site into www and the engine package into dist/engine
    Build(build::Options),
}

fn main() -> ExitCode {
    let project = Project::locate();
    let outcome = match Task::parse() {
        Task::Build(options) => build::run(&project, &options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
