//! `cargo xtask build`.

use anyhow::Result;
use clap::ValueEnum;

use crate::project::Project;
use crate::site::{self, BaseUrl};
use crate::sizes::Sizes;
use crate::tools::Tools;
use crate::wasm::{self, Module};
use crate::{built, bundle, catalogue, locales, manual, release, weights};

#[derive(clap::Args, Default)]
pub struct Options {
    /// Where the site will be hosted, for sitemap.xml
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// Compile only these modules
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    pub only: Vec<Only>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Only {
    /// The games' modules, which the pages run
    Pages,
    /// The module that the coach's worker runs
    Coach,
    /// The npm package, in dist/engine
    Engine,
    /// No module: just the HTML, scripts, styles and messages, which every build makes
    Site,
}

impl Options {
    fn wants(&self, module: Module) -> bool {
        let named = match module {
            Module::Pages => Only::Pages,
            Module::Coach => Only::Coach,
            Module::Engine => Only::Engine,
        };
        self.only.is_empty() || self.only.contains(&named)
    }
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    build(&mut Tools::new(project), options)?;
    print!("{}", Sizes::measure(project)?);
    Ok(())
}

/// Brings the site and the engine package up to date.
pub fn build(tools: &mut Tools, options: &Options) -> Result<()> {
    let project = tools.project;
    let games = catalogue::load(project)?;
    let locales = locales::load(project, &games)?;
    locales::check_used(project, &locales[0])?;

    let mut slow_to_make = Module::ALL.map(|module| module.outputs(project)).concat();
    slow_to_make.extend(games.iter().map(|game| weights::script(project, &game.slug)));
    built::remove_all_but(project, &slow_to_make)?;

    site::generate(project, &games, &locales, &options.base_url.clone().unwrap_or_default())?;
    bundle::write(project, &locales)?;
    for locale in &locales {
        built::write_data(project, &format!("messages.{}", locale.code()), &locale.messages.compiled())?;
    }
    games.iter().try_for_each(|game| weights::write(project, &game.slug))?;
    wasm::build(tools, &Vec::from_iter(Module::ALL.into_iter().filter(|&module| options.wants(module))))?;
    if options.wants(Module::Engine) {
        manual::add(project, "engine.md", &project.path("dist/engine"))?;
    }
    release::write(&project.path("www"), &games)
}
