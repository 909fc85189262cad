//! Joins the scripts that every page loads into one file, and the style sheets of a game's page into another.
//! A page cannot be drawn until they have come, and each further request would delay that.

use anyhow::Result;
use serde_json::Value;

use crate::built;
use crate::locales::Locale;
use crate::project::{self, Project};

/// In the order in which they run.
const SCRIPTS: [&str; 6] =
    ["language.js", "appearance.js", "keyboard.js", "install.js", "loader.js", "database.js"];

/// The folder in www with the rules of a game's page: `game.css` for its frame, and a sheet for each feature.
const STYLES: &str = "styles/";

/// Whether a file in www reaches pages only as a part of a bundle.
pub fn is_only_bundled(file: &str) -> bool {
    SCRIPTS.contains(&file) || file.starts_with(STYLES)
}

pub fn write(project: &Project, locales: &[Locale]) -> Result<()> {
    let read = |file: &str| project::read_text(&project.path(&format!("www/{file}")));
    let named = |Locale { language, .. }: &Locale| {
        format!("{}: {}", Value::from(&*language.code), Value::from(&*language.name))
    };
    let languages = Vec::from_iter(locales.iter().map(named)).join(", ");
    let scripts = SCRIPTS.into_iter().map(read).collect::<Result<String>>()?;
    let script = format!("\"use strict\";\nself.tinygamesLanguages = {{ {languages} }};\n{scripts}");
    project::write(&built::path(project, "common.js"), script)?;

    // The frame's sheet comes first, so that a feature can override it.
    let mut sheets = project::stems(&project.path(&format!("www/{STYLES}")), ".css");
    sheets.sort_by_key(|name| name != "game");
    let styles =
        sheets.iter().map(|name| read(&format!("{STYLES}{name}.css"))).collect::<Result<String>>()?;
    project::write(&built::path(project, "game.css"), read("style.css")? + &styles + &read("your-games.css")?)
}
