//! `cargo xtask fuzz`.

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::Value;

use crate::project::{self, Project};
use crate::run::Run;
use crate::tools::{self, Tools};

#[derive(clap::Args)]
pub struct Options {
    /// The parsers to fuzz (all, if none)
    targets: Vec<Target>,
    /// How long to fuzz each
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// Records and replay links
    Records,
    /// Moves, one to a line
    Moves,
    /// Options and seeds, as in an address
    Options,
    /// The steps and the position of a record in format 2
    Entered,
    /// A position as JSON, and then moves with their chance
    Positions,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let mut tools = Tools::new(project);
    tools.need(&tools::CARGO_FUZZ)?;
    let mut games = Vec::<Value>::new();
    for name in project::stems(&project.path("tests/golden"), ".json") {
        let golden = project::read_text(&project.path(&format!("tests/golden/{name}.json")))?;
        games.extend(serde_json::from_str::<Vec<Value>>(&golden)?);
    }
    let folder = project.target().join("fuzz");
    for target in if options.targets.is_empty() { Target::value_variants() } else { &options.targets } {
        let value = target.to_possible_value().expect("no target is hidden");
        let name = value.get_name();
        println!("\n== {name}");
        let corpus = folder.join("corpus").join(name);
        for (index, game) in games.iter().enumerate() {
            let example = target.example(game).context("a golden game lacks a field")?;
            project::write(&corpus.join(format!("golden-{index}")), example)?;
        }
        // The core has no unsafe code for a sanitizer to watch, and without one stable Rust will do.
        let mut command = tools.command("cargo");
        command.args(["fuzz", "run", "--fuzz-dir", "tests/fuzz", "--sanitizer", "none", "--target-dir"]);
        command.arg(&folder).arg(name).arg(&corpus).args([
            "--",
            "-max_len=1024",
            "-timeout=10",
            "-verbosity=0",
        ]);
        command.args(["-print_final_stats=1", &format!("-max_total_time={}", options.seconds)]).run()?;
    }
    Ok(())
}

impl Target {
    /// A good input, from a golden game, for the fuzzer to start from.
    fn example(self, game: &Value) -> Option<String> {
        Some(match self {
            // The target adds the checksum, which the fuzzer would never guess.
            Self::Records => game["record"].as_str()?.rsplit_once('.')?.0.to_owned(),
            Self::Entered => game["record"].as_str()?.rsplit_once('.')?.0.splitn(5, '.').last()?.to_owned(),
            Self::Positions => {
                let moves = game["moves"].as_array()?.iter().filter_map(Value::as_str).take(6).enumerate();
                let steps = moves.map(|(place, mv)| format!("\n{mv} {}", game["chances"][place]));
                game.get("view").unwrap_or(&game["end"]).to_string() + &steps.collect::<String>()
            }
            Self::Moves => {
                let moves = game["moves"].as_array()?.iter().filter_map(Value::as_str);
                moves.take(12).collect::<Vec<_>>().join("\n")
            }
            Self::Options => {
                let pairs =
                    game["options"].as_object()?.iter().map(|(name, value)| format!("{name}={value}"));
                pairs.collect::<Vec<_>>().join("&").replace('"', "")
            }
        })
    }
}
