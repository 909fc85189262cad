//! `cargo xtask bench`.

use anyhow::{Result, bail};

use crate::build;
use crate::project::{self, Project};
use crate::run::Run;
use crate::sizes::Sizes;
use crate::tools::{self, Tools};

#[derive(clap::Args)]
pub struct Options {
    /// Names of files in tests/bench (all, if none). From the first flag on, arguments go to each benchmark
    #[arg(value_name = "NAME", trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

pub fn run(project: &Project, Options { words }: &Options) -> Result<()> {
    let (names, arguments) = words.split_at(words.iter().take_while(|word| !word.starts_with('-')).count());
    let arguments = arguments.iter().skip_while(|word| *word == "--");
    let all = project::stems(&project.path("tests/bench"), ".mjs");
    if let Some(unknown) = names.iter().find(|name| !all.contains(name)) {
        bail!("there is no benchmark `{unknown}`; there are: {}", all.join(", "));
    }

    let mut tools = Tools::new(project);
    tools.need_node_packages()?;
    // The benchmarks look for Chromium in more places than the path, and say if they find none.
    tools.want(&tools::CHROMEDRIVER)?;
    build::build(&mut tools, &build::Options::default())?;
    print!("{}", Sizes::measure(project)?);
    for name in if names.is_empty() { &all } else { names } {
        println!("\n== {name}");
        tools.command("node").arg(format!("tests/bench/{name}.mjs")).args(arguments.clone()).run()?;
    }
    Ok(())
}
