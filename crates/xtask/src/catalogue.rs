//! `games.json`, the one list of games.

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::project::{self, Project};

/// Names that the site's folders, its modules and the terminal's commands have taken.
const RESERVED: [&str; 12] = [
    "advise", "built", "desk", "engine", "help", "home", "icons", "library", "replay", "review", "selfplay",
    "site",
];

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
    for slug in project::stems(&project.path("crates/web/src/bin"), ".rs") {
        if !crate::wasm::FOR_ALL_GAMES.contains(&slug.as_str())
            && !slug.starts_with("coach-")
            && games.iter().all(|game| game.slug != slug)
        {
            bail!(
                "games.json has no entry for the game in crates/web/src/bin/{slug}.rs \
                 (to hide a game, give it \"draft\": true)"
            );
        }
    }
    Ok(games)
}

/// Fails unless a game may have this slug.
pub fn check_slug(slug: &str) -> Result<()> {
    ensure!(
        !slug.is_empty() && slug.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')),
        "the slug `{slug}` must be made of small letters, digits and hyphens"
    );
    ensure!(
        !RESERVED.contains(&slug) && !["coach-", "weights-"].iter().any(|prefix| slug.starts_with(prefix)),
        "the slug `{slug}` is reserved"
    );
    Ok(())
}

impl Game {
    /// The name of its files of messages, which cannot start with a digit.
    pub fn module(&self) -> String {
        if self.slug == "2048" { "twenty48".to_owned() } else { self.slug.clone() }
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

        let missing = |file: &&String| !project.path(file).is_file();
        let playable = [format!("www/{slug}/index.html"), format!("crates/web/src/bin/{slug}.rs")];
        if let Some(file) = playable.iter().find(missing) {
            bail!("there is no game `{slug}`: {file} is missing");
        }
        let published = [
            format!("www/{slug}/card.svg"),
            format!("www/{slug}/how-to-play.md"),
            format!("crates/web/src/bin/coach-{slug}.rs"),
        ];
        if let Some(file) = published.iter().find(missing).filter(|_| !draft) {
            bail!("`{slug}` needs {file} before it can leave draft");
        }
        Ok(())
    }
}
