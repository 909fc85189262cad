//! `cargo xtask new-game`: writes a small playable game under a new name, for its author to rewrite.

mod lists;
mod names;
#[cfg(test)]
mod played;
#[cfg(test)]
mod tests;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use minijinja::{Environment, context};

use self::names::{File, Names};
use crate::catalogue;
use crate::project::{self, Project};
use crate::run::Run;

/// The new game's files, in a folder for each part: `play`, `editor` and `coach`. Within that, each is at the place
/// that it takes in the checkout. See [`Names::fill`].
const TEMPLATES: &str = "crates/xtask/templates/new-game";

#[derive(clap::Args)]
pub struct Options {
    /// The game's name in addresses and records, such as two-ends
    slug: String,
    /// Also write its positions, its chance and their editor
    #[arg(long)]
    editor: bool,
    /// Also write a coach, which needs the editor's positions
    #[arg(long)]
    coach: bool,
}

impl Options {
    fn has_editor(&self) -> bool {
        self.editor || self.coach
    }
}

pub fn run(project: &Project, options: &Options) -> Result<()> {
    let (added, changed) = write(project, options)?;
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
fn write(project: &Project, options: &Options) -> Result<(Vec<String>, Vec<String>)> {
    let slug = options.slug.as_str();
    let names = Names::of(slug)?;
    let is_listed = catalogue::load(project)?.iter().any(|game| game.slug == slug);
    ensure!(!is_listed, "there is already a game `{slug}` in games.json");

    let templates = templates(project, options)?;
    let added: Vec<File> =
        templates.iter().map(|(file, text)| (names.fill(file), names.fill(text))).collect();
    for (file, _) in &added {
        ensure!(!project.path(file).exists(), "the slug `{slug}` is taken: {file} already exists");
    }
    names.check_free(project, &templates)?;
    let changed = lists::with_game(project, &names, options.coach)?;

    let save = |files: Vec<File>| -> Result<Vec<String>> {
        files
            .into_iter()
            .map(|(file, text)| project::write(&project.path(&file), text).map(|()| file))
            .collect()
    };
    Ok((save(added)?, save(changed)?))
}

/// The files of the parts that were asked for, without the lines that serve only the other parts.
fn templates(project: &Project, options: &Options) -> Result<Vec<File>> {
    let (editor, coach) = (options.has_editor(), options.coach);
    let mut jinja = Environment::new();
    jinja.set_trim_blocks(true);
    jinja.set_keep_trailing_newline(true);
    let mut files = Vec::new();
    for part in [Some("play"), editor.then_some("editor"), coach.then_some("coach")].into_iter().flatten() {
        let folder = project.path(TEMPLATES).join(part);
        for file in project::files_under(&folder) {
            let text =
                jinja.render_str(&project::read_text(&folder.join(&file))?, context! { editor, coach });
            files.push((file.clone(), text.with_context(|| format!("cannot fill in {part}/{file}"))?));
        }
    }
    Ok(files)
}
