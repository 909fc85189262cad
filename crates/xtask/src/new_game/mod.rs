//! `cargo xtask new-game`: writes a small playable game under a new name, for its author to rewrite.

mod lists;
mod names;
#[cfg(test)]
mod tests;

use std::process::Command;

use anyhow::{Result, ensure};

use self::names::Names;
use crate::catalogue;
use crate::project::{self, Project};
use crate::run::Run;

/// The new game's files, each at the place that it takes in the checkout. See [`Names::fill`].
const TEMPLATES: &str = "crates/xtask/templates/new-game";

#[derive(clap::Args)]
pub struct Options {
    /// The game's name in addresses and records, such as two-ends
    slug: String,
}

/// A file's place in the checkout, and its text.
type File = (String, String);

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (added, changed) = write(project, &options.slug)?;
    // The order of imports and the breaks in lines depend on the game's name.
    let rust = added.iter().chain(&changed).filter(|file| file.ends_with(".rs"));
    let formatted =
        Command::new("rustfmt").args(["--edition", "2024"]).args(rust).current_dir(&project.root).run();
    println!("Added:\n  {}\nListed the game in:\n  {}", added.join("\n  "), changed.join("\n  "));
    if formatted.is_err() {
        println!("The files are not formatted yet: run `cargo fmt`.");
    }
    println!("Try it with `cargo run -p tinygames-cli -- {}`, then see docs/adding-a-game.md.", options.slug);
    Ok(())
}

/// Gives the files that were added, and those that were changed. Every check comes before the first write.
fn write(project: &Project, slug: &str) -> Result<(Vec<String>, Vec<String>)> {
    let names = Names::of(slug)?;
    let is_listed = catalogue::load(project)?.iter().any(|game| game.slug == slug);
    ensure!(!is_listed, "there is already a game `{slug}` in games.json");

    let read = |file: String| Ok((file.clone(), project::read_text(&project.path(TEMPLATES).join(file))?));
    let templates: Vec<File> =
        project::files_under(&project.path(TEMPLATES)).into_iter().map(read).collect::<Result<_>>()?;
    let added: Vec<File> =
        templates.iter().map(|(file, text)| (names.fill(file), names.fill(text))).collect();
    for (file, _) in &added {
        ensure!(!project.path(file).exists(), "the slug `{slug}` is taken: {file} already exists");
    }
    names.check_free(project, &templates)?;
    let changed = lists::with_game(project, &names)?;

    let save = |files: Vec<File>| -> Result<Vec<String>> {
        files
            .into_iter()
            .map(|(file, text)| project::write(&project.path(&file), text).map(|()| file))
            .collect()
    };
    Ok((save(added)?, save(changed)?))
}
