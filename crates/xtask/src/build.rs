//! `cargo xtask build`.

use anyhow::{Result, bail};

use crate::project::Project;
use crate::site::{self, BaseUrl};
use crate::sizes::Sizes;
use crate::tools::Tools;
use crate::{bundle, catalogue, dist, locales, release, wasm};

#[derive(clap::Args, Default)]
pub struct Options {
    /// Where the site will be hosted, for sitemap.xml
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// Compile only these modules: a game's slug, library, home, coach-<slug>, engine; or `site` for none
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    pub only: Vec<String>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    print!("{}", build(&mut Tools::new(project), options)?);
    Ok(())
}

/// Brings the site and the engine package up to date.
pub fn build(tools: &mut Tools, options: &Options) -> Result<Sizes> {
    let project = tools.project;
    let games = catalogue::load(project)?;
    let mut modules = wasm::modules(project, &games);
    let names: Vec<_> = modules.iter().map(|module| module.name.as_str()).chain(["site"]).collect();
    // `desk` is the library's other name.
    let only: Vec<_> =
        options.only.iter().map(|name| if name == "desk" { "library" } else { name }).collect();
    if let Some(unknown) = only.iter().find(|name| !names.contains(name)) {
        bail!("there is no module `{unknown}`; there are: {}", names.join(", "));
    }
    let locales = locales::load(project, &games)?;
    locales::check_used(project, &locales[0])?;
    wasm::remove_others(project, &modules, &locales)?;
    modules.retain(|module| only.is_empty() || only.contains(&module.name.as_str()));

    site::generate(project, &games, &locales, &options.base_url.clone().unwrap_or_default())?;
    bundle::write(project, &locales)?;
    wasm::build(tools, &modules, &locales)?;
    dist::add_docs(project, "engine.md", &project.path("dist/engine"))?;
    release::write(&project.path("www"), &games)?;
    Sizes::measure(project, &games)
}
