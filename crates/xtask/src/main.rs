//! The project's own commands, run as `cargo xtask <command>`.

mod bench;
mod build;
mod built;
mod bundle;
mod catalogue;
mod dist;
mod fuzz;
mod locales;
mod manual;
mod mutants;
mod new_game;
mod play;
mod project;
mod release;
mod run;
mod site;
mod sizes;
mod stamp;
mod test;
mod tools;
mod wasm;
mod weights;

use std::process::ExitCode;

use clap::Parser;

use crate::project::Project;

/// Builds, serves, tests and packs TinyGames. Each command sets up the tools that it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the games and open the hub
    Play(play::Options),
    /// Build the site into www and the engine package into dist/engine
    Build(build::Options),
    /// Run the linters and every test
    Test(test::Options),
    /// Build, then run benchmarks from tests/bench
    Bench(bench::Options),
    /// Pack the site as a zip and the engines as an npm tarball, into dist
    Dist(dist::Options),
    /// Write a new game, as a small playable draft to rewrite
    NewGame(new_game::Options),
    /// Break the rules in hundreds of small ways, and see that the tests notice each
    Mutants(mutants::Options),
    /// Feed the parsers of records, moves and options with generated text
    Fuzz(fuzz::Options),
}

fn main() -> ExitCode {
    let project = Project::locate();
    let outcome = match Task::parse() {
        Task::Play(options) => play::run(&project, &options),
        Task::Build(options) => build::run(&project, &options),
        Task::Test(options) => test::run(&project, &options),
        Task::Bench(options) => bench::run(&project, &options),
        Task::Dist(options) => dist::run(&project, &options),
        Task::NewGame(options) => new_game::run(&project, &options),
        Task::Mutants(options) => mutants::run(&project, &options),
        Task::Fuzz(options) => fuzz::run(&project, &options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
