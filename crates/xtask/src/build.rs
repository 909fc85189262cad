//! `cargo xtask build`.

use anyhow::{Result, bail};

use crate::project::Project;
use crate::tools::Tools;
use crate::{catalogue, wasm};

#[derive(clap::Args, Default)]
pub struct Options {
    /// Compile only these modules: a game's slug, desk, coach-<slug> or engine
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    only: Vec<String>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let games = catalogue::load(project)?;
    let mut modules = wasm::modules(project, &games);
    if let Some(unknown) = options.only.iter().find(|name| modules.iter().all(|m| m.name != **name)) {
        let names: Vec<_> = modules.iter().map(|module| module.name.as_str()).collect();
        bail!("there is no module `{unknown}`; there are: {}", names.join(", "));
    }
    modules.retain(|module| options.only.is_empty() || options.only.contains(&module.name));
    wasm::build(&mut Tools::for_wasm(project)?, &modules)?;
    for file in crate::project::entries(&project.path("www/built")) {
        println!(
            "{:>8} bytes gzipped  {}",
            crate::sizes::gzip(&crate::project::read(&file)?).len(),
            file.display()
        );
    }
    Ok(())
}
