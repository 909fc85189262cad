//! `games.json`, the one list of games.

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::project::{self, Project};

/// Names that the site's folders and the terminal's commands have taken.
const RESERVED: [&str; 8] = ["advise", "built", "help", "icons", "replay", "review", "selfplay", "styles"];

/// Each game's rules are a module in this folder.
const RULES: &str = "crates/core/src/games";

/// One game of the list.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub slug: String,
    pub title: String,
    pub summary: String,
    /// A draft is built, tested and playable at its address, but nothing leads to it.
    #[serde(default)]
    pub draft: bool,
    /// The hub's links to its own ways to play, besides those that every game has.
    #[serde(default)]
    pub ways: Vec<Way>,
}

/// One way to play a game.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Way {
    pub label: String,
    /// The query of the game's page, with its `?`.
    pub query: String,
}

/// Reads the list and checks it against the checkout. An error names the place of the mistake.
pub fn load(project: &Project) -> Result<Vec<Game>> {
    let text = project::read_text(&project.path("games.json"))?;
    let games: Vec<Game> = serde_json::from_str(&text).context("games.json")?;
    let entries: Vec<&RawValue> = serde_json::from_str(&text)?;
    let line = |index: usize| {
        let offset = entries[index].get().as_ptr().addr() - text.as_ptr().addr();
        1 + text[..offset].matches('\n').count()
    };

    for (index, game) in games.iter().enumerate() {
        let checked = match games[..index].iter().position(|earlier| earlier.slug == game.slug) {
            Some(first) => {
                Err(anyhow::anyhow!("the slug `{}` is already used at line {}", game.slug, line(first)))
            }
            None => game.check(project),
        };
        checked.with_context(|| format!("games.json: the entry at line {}", line(index)))?;
    }
    let is_listed = |module: &&String| games.iter().any(|game| game.rust_module() == **module);
    if let Some(module) = modules_in(project, RULES).iter().find(|module| !is_listed(module)) {
        bail!("games.json has no entry for the game in {RULES}/{module} (to hide a game, give it \"draft\": true)");
    }
    Ok(games)
}

/// The names of the Rust modules in a folder, whether each is a file or a folder.
fn modules_in(project: &Project, folder: &str) -> Vec<String> {
    let entries = project::entries(&project.path(folder));
    let modules = entries.iter().filter(|path| path.is_dir() || path.extension().is_some_and(|end| end == "rs"));
    modules.filter_map(|path| path.file_stem()?.to_str()).filter(|name| *name != "mod").map(str::to_owned).collect()
}

/// Fails unless a game may have this slug.
pub fn check_slug(slug: &str) -> Result<()> {
    ensure!(
        !slug.is_empty() && slug.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')),
        "the slug `{slug}` must be made of small letters, digits and hyphens"
    );
    ensure!(!RESERVED.contains(&slug), "the slug `{slug}` is reserved");
    Ok(())
}

impl Game {
    /// The name of its files of messages, which cannot start with a digit.
    pub fn module(&self) -> String {
        if self.slug == "2048" { "twenty48".to_owned() } else { self.slug.clone() }
    }

    fn rust_module(&self) -> String {
        self.module().replace('-', "_")
    }

    fn check(&self, project: &Project) -> Result<()> {
        let Self { slug, title, summary, draft, ways } = self;
        check_slug(slug)?;
        ensure!(!title.trim().is_empty(), "the title is empty");
        ensure!(!summary.trim().is_empty(), "the summary is empty");
        let is_sound = |way: &Way| !way.label.trim().is_empty() && way.query.starts_with('?');
        ensure!(
            ways.iter().all(is_sound),
            "each of the ways needs a label, and a query that starts with `?`"
        );

        let module = self.rust_module();
        ensure!(modules_in(project, RULES).contains(&module), "there is no game `{slug}`: {RULES}/{module} is missing");
        let missing = |file: &&String| !project.path(file).is_file();
        let published = [
            format!("www/{slug}/card.svg"),
            format!("www/{slug}/how-to-play.md"),
            format!("crates/text/locales/en/{}-coach.ftl", self.module()),
        ];
        if let Some(file) = published.iter().find(missing).filter(|_| !draft) {
            bail!("`{slug}` needs {file} before it can leave draft");
        }
        Ok(())
    }
}
