//! The scripts and the style sheets that every game's page loads, as one minified file each.

use anyhow::{Result, anyhow};

use crate::project::{self, Project};

/// The name of both files in `www/built`.
pub const NAME: &str = "page";
const SCRIPTS: [&str; 2] = ["loader.js", "database.js"];
const STYLES: [&str; 2] = ["style.css", "game.css"];

pub fn write(project: &Project) -> Result<()> {
    let joined = |files: &[&str]| -> Result<String> {
        files.iter().map(|file| project::read_text(&project.path(&format!("www/{file}")))).collect()
    };
    let (script, style) = (joined(&SCRIPTS)?, joined(&STYLES)?);
    let script =
        minifier::js::minify(&script).map_err(|error| anyhow!("cannot minify {SCRIPTS:?}: {error}"))?;
    let style =
        minifier::css::minify(&style).map_err(|error| anyhow!("cannot minify {STYLES:?}: {error}"))?;
    project::write(&project.path(&format!("www/built/{NAME}.js")), script.to_string())?;
    project::write(&project.path(&format!("www/built/{NAME}.css")), style.to_string())
}
