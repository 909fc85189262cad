//! The scripts and the style sheets that every game's page loads, as one minified file each.

use anyhow::{Result, anyhow};

use crate::project::{self, Project};

/// How their names start in `www/built`.
pub const NAME: &str = "page";
const SCRIPTS: [&str; 2] = ["loader.js", "database.js"];
const STYLES: [&str; 2] = ["style.css", "game.css"];
/// What the loader adds along with the part of a module that loads on first use.
const MORE_STYLES: [&str; 2] = ["game-more.css", "entry.css"];

pub fn write(project: &Project) -> Result<()> {
    let bundles: [(_, &[&str]); 3] = [(".js", &SCRIPTS), (".css", &STYLES), ("-more.css", &MORE_STYLES)];
    for (ending, files) in bundles {
        let read = |file| project::read_text(&project.path(&format!("www/{file}")));
        let text = files.iter().map(read).collect::<Result<String>>()?;
        let minified = match ending {
            ".js" => minifier::js::minify(&text).map(|script| script.to_string()),
            _ => minifier::css::minify(&text).map(|style| style.to_string()),
        };
        let minified = minified.map_err(|error| anyhow!("cannot minify {files:?}: {error}"))?;
        project::write(&project.path(&format!("www/built/{NAME}{ending}")), minified)?;
    }
    Ok(())
}
