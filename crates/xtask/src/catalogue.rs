//! `games.json`, the one list of games.

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::project::{self, Project};

/// One game of the list.
#[derive(Debug, Deserialize)]
pub struct Game {
    pub slug: String,
}

pub fn load(project: &Project) -> Result<Vec<Game>> {
    serde_json::from_str(&project::read_text(&project.path("games.json"))?).context("games.json")
}
