//! `cargo xtask dist`.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::project::{self, Project};
use crate::run::Run;
use crate::site::BaseUrl;
use crate::tools::{self, Tools};
use crate::{build, catalogue, manual, release};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args, Default)]
pub struct Options {
    /// Where the site will be hosted. Without it, the packed site has no sitemap.xml, and its links get no picture
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    pack(&mut Tools::new(project), options)
}

pub fn pack(tools: &mut Tools, options: &Options) -> Result<()> {
    let project = tools.project;
    tools.need(&tools::NPM)?;
    build::build(tools, &build::Options { base_url: options.base_url.clone(), only: vec![] })?;

    let site = project.path("dist/site");
    project::copy(&project.path("www"), &site, |file| {
        release::ships(file) && (file != "sitemap.xml" || options.base_url.is_some())
    })?;

    if let Some(base) = &options.base_url {
        for file in project::files_under(&site).iter().filter(|file| file.ends_with(".html")) {
            project::write(
                &site.join(file),
                base.with_whole_preview(file, &project::read_text(&site.join(file))?),
            )?;
        }
        release::write(&site, &catalogue::load(project)?)?;
    }

    let staged = project.target().join("pack");
    project::copy(&site, &staged, |_| true)?;
    manual::add(project, "site.md", &staged)?;
    let archive = project.path(&format!("dist/tinygames-{VERSION}.zip"));
    project::write(&archive, zip(&staged)?)?;

    println!("\nThe site, to upload: {}\nThe site, to pass on: {}", site.display(), archive.display());
    print!("The engines, for npm: {}{}", project.path("dist").display(), std::path::MAIN_SEPARATOR);
    std::io::stdout().flush()?;
    let mut npm = tools.command("npm");
    npm.args(["pack", "--silent", "--pack-destination"])
        .arg(project.path("dist"))
        .current_dir(project.path("dist/engine"))
        .run()
}

fn zip(folder: &Path) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in project::files_under(folder) {
        zip.start_file(format!("tinygames/{file}"), SimpleFileOptions::default())?;
        zip.write_all(&project::read(&folder.join(file))?)?;
    }
    Ok(zip.finish()?.into_inner())
}
