//! What a game's course adds to its guide: each idea with its picture, and the links to the chapters.

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::catalogue::Game;
use crate::locales::Locale;
use crate::project::{self, Project};

/// As much of a chapter as a guide shows.
#[derive(Deserialize)]
struct Chapter {
    id: String,
    #[serde(default)]
    covers: Vec<String>,
    #[serde(default)]
    diagram: Vec<Vec<String>>,
}

/// What goes under one of a guide's headings.
pub struct Section {
    /// The heading's anchor.
    pub anchor: String,
    /// The chapter's idea, if the heading is the chapter's own.
    pub idea: Option<Idea>,
    /// The id and the title of the chapter to link to.
    pub chapter: [String; 2],
}

pub struct Idea {
    pub text: String,
    pub caption: String,
    /// Each board's rows.
    pub diagram: Vec<Vec<String>>,
}

/// A game with no course has none. The first chapter teaches the rules, which the guide has in its own words.
pub fn sections(project: &Project, game: &Game, locale: &Locale) -> Result<Vec<Section>> {
    let file = project.path(&format!("crates/coach/courses/{}.json", game.slug));
    if !file.exists() {
        return Ok(Vec::new());
    }
    let chapters: Vec<Chapter> =
        serde_json::from_str(&project::read_text(&file)?).with_context(|| file.display().to_string())?;
    let mut sections = Vec::new();
    for Chapter { id, covers, diagram } in chapters.into_iter().skip(1) {
        let say = |message| locale.choice(&format!("{}-course", game.module()), message, &id);
        let (chapter, idea) =
            ([id.clone(), say("title")?], Idea { text: say("idea")?, caption: say("example")?, diagram });
        sections.extend(covers.into_iter().map(|anchor| Section {
            anchor,
            idea: None,
            chapter: chapter.clone(),
        }));
        sections.push(Section { anchor: id, idea: Some(idea), chapter });
    }
    Ok(sections)
}
