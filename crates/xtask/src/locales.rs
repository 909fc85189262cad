//! The site's languages, read from `crates/text/locales` and checked.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use tinygames_fluent::syntax::{ARGUMENT, SELECT, ZERO};
use tinygames_fluent::{Catalogue, Definition, ENGLISH, Language, PSEUDO, Source, pseudo};

use crate::catalogue::{Game, Way};
use crate::project::{self, Project};

pub const FOLDER: &str = "crates/text/locales";

/// All the words of one language.
#[derive(Clone)]
pub struct Locale {
    pub language: Language,
    /// What the modules show.
    pub messages: Catalogue,
    /// What the hub and the guides show.
    site: Catalogue,
    /// Its words for those in `games.json`. That file may change, so none of these is required.
    games: Vec<Definition>,
    folder: PathBuf,
}

/// Every language, English first. An error names the file and the line.
pub fn load(project: &Project, games: &[Game]) -> Result<Vec<Locale>> {
    let root = project.path(FOLDER);
    let [messages, site] = ["", "site"].map(|part| Catalogue::read(&root.join(ENGLISH).join(part)));
    let (messages, site) = (messages?, site?);
    let drafts: Vec<_> = games.iter().filter(|game| game.draft).map(Game::module).collect();
    let is_draft = |file: &str| {
        drafts.iter().any(|draft| {
            file.strip_prefix(draft).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        })
    };
    let locale = |language: Language| {
        let folder = root.join(&language.code);
        let own_games = Some(folder.join("games.ftl")).filter(|file| file.exists());
        Ok(Locale {
            messages: messages.translated(&language, &folder, is_draft)?,
            site: site.translated(&language, &folder.join("site"), |_| false)?,
            games: own_games
                .map(|file| Source::with(&file, |source| source.definitions()))
                .transpose()?
                .unwrap_or_default(),
            language,
            folder,
        })
    };
    Language::all(&root)?.into_iter().map(locale).collect()
}

/// Fails at an English message that neither the code nor a template names.
pub fn check_used(project: &Project, english: &Locale) -> Result<()> {
    let (crates, mut named) = (project.path("crates"), HashSet::new());
    for file in project::files_under(&crates) {
        let mark = match file.rsplit_once('.') {
            Some((_, "rs")) if file.contains("/src/") => "::",
            Some((_, "html")) => "t(\"",
            _ => continue,
        };
        for rest in project::read_text(&crates.join(&file))?.replace("r#", "").split(mark).skip(1) {
            let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c)).next();
            named.extend(name.map(|name| name.replace('_', "-")));
        }
    }
    // These two kinds are looked up by a name that is made as the site is built.
    let is_used = |id: &String| named.contains(id) || id.starts_with("piece-") || id.starts_with("boot-");
    let mut all = english.messages.files.iter().chain(&english.site.files).flat_map(|file| &file.definitions);
    match all.find(|definition| !is_used(&definition.id)) {
        Some(unused) => Err(unused.fault(format!("{} is unused", unused.id)).into()),
        None => Ok(()),
    }
}

impl Locale {
    pub fn code(&self) -> &str {
        &self.language.code
    }

    /// The ids of the site's messages.
    pub fn site_ids(&self) -> impl Iterator<Item = &str> {
        self.site_messages().map(|definition| definition.id.as_str())
    }

    fn site_messages(&self) -> impl Iterator<Item = &Definition> {
        self.site.files.iter().flat_map(|file| &file.definitions)
    }

    /// One of the site's messages, with its arguments in the order declared.
    pub fn say(&self, id: &str, arguments: &[String]) -> Result<String> {
        let found = self.site_messages().find(|definition| definition.id == id);
        let definition = found.with_context(|| format!("{FOLDER}/{ENGLISH}/site has no message {id}"))?;
        if definition.pattern.contains(SELECT) || definition.parameters.len() != arguments.len() {
            return Err(definition
                .fault(format!("{id} is given {} texts, and cannot select", arguments.len()))
                .into());
        }
        let mut parts = definition.pattern.split(ARGUMENT);
        let start = parts.next().unwrap_or_default().to_owned();
        Ok(parts
            .fold(start, |said, part| said + &arguments[usize::from(part.as_bytes()[0] - ZERO)] + &part[2..]))
    }

    /// What one of the modules' messages says for a key.
    pub fn choice(&self, file: &str, id: &str, key: &str) -> Result<String> {
        let found = self
            .messages
            .file(file)
            .and_then(|file| file.definitions.iter().find(|message| message.id == id));
        let said = found.and_then(|message| message.choice(key));
        said.map(str::to_owned).with_context(|| {
            format!("{FOLDER}/{}/{file}.ftl needs {id}, as a choice among plain texts", self.code())
        })
    }

    /// What becomes of English that has no translation.
    pub fn untranslated(&self, text: &str) -> String {
        if self.code() == PSEUDO { pseudo(text) } else { text.to_owned() }
    }

    /// An entry of `games.json`, in this language as far as it has the words.
    pub fn game(&self, game: &Game) -> Game {
        let translated = |definitions: &[Definition], id: &str, default: &str| {
            let found =
                definitions.iter().find(|definition| definition.id == id && !self.language.is_english());
            found.map_or_else(|| self.untranslated(default), |definition| definition.pattern.clone())
        };
        let way = |Way { label, query }: &Way| {
            let words: Vec<_> =
                label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
            Way {
                label: translated(&self.games, &format!("way-{}", words.join("-").to_lowercase()), label),
                query: query.clone(),
            }
        };
        let own = self.messages.file(&game.module()).map_or(&[][..], |file| &file.definitions);
        Game {
            slug: game.slug.clone(),
            title: translated(own, "title", &game.title),
            summary: translated(&self.games, &format!("summary-{}", game.slug), &game.summary),
            draft: game.draft,
            ways: game.ways.iter().map(way).collect(),
        }
    }

    /// Its own file for a game's guide, or for the part that all guides share. `None` if English stands in.
    pub fn guide(&self, name: &str) -> Result<Option<PathBuf>> {
        match self.folder.join("guides").join(format!("{name}.md")) {
            file if file.exists() => Ok(Some(file)),
            _ if self.language.is_english() || !self.language.is_complete => Ok(None),
            file => bail!("{} is missing", file.display()),
        }
    }
}
