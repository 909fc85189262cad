//! The scripts and the style sheets that pages load, as one minified file each.

use anyhow::{Result, anyhow};
use serde_json::Value;

use crate::locales::Locale;
use crate::project::{self, Project};

/// How their names start in `www/built`.
pub const NAME: &str = "page";
const SCRIPTS: [&str; 3] = ["language.js", "loader.js", "database.js"];
const STYLES: [&str; 2] = ["style.css", "game.css"];
/// What the loader adds along with the part of a module that loads on first use.
const MORE_STYLES: [&str; 3] = ["game-more.css", "entry.css", "together.css"];

/// Whether a file in www reaches pages only as a part of a bundle. The hub and the guides load the tokens themselves.
pub fn is_only_bundled(file: &str) -> bool {
    SCRIPTS.contains(&file) || STYLES[1..].contains(&file) || MORE_STYLES.contains(&file)
}

pub fn write(project: &Project, locales: &[Locale]) -> Result<()> {
    let named = |Locale { language, .. }: &Locale| {
        format!("{}:{}", Value::from(&*language.code), Value::from(&*language.name))
    };
    let languages =
        format!("self.tinygamesLanguages={{{}}};", Vec::from_iter(locales.iter().map(named)).join(","));
    let bundles: [(_, &[&str]); 3] = [(".js", &SCRIPTS), (".css", &STYLES), ("-more.css", &MORE_STYLES)];
    for (ending, files) in bundles {
        let read = |file| project::read_text(&project.path(&format!("www/{file}")));
        let text = files.iter().map(read).collect::<Result<String>>()?;
        let minified = match ending {
            ".js" => minifier::js::minify(&text)
                .map(|script| format!("\"use strict\";{languages}{script}"))
                .map_err(str::to_owned),
            _ => minify_styles(&text),
        };
        let minified = minified.map_err(|error| anyhow!("cannot minify {files:?}: {error}"))?;
        project::write(&project.path(&format!("www/built/{NAME}{ending}")), minified)?;
    }
    Ok(())
}

/// The minifier keeps the spaces that a sum needs only inside `calc()`, and a browser drops a rule that lacks them.
fn minify_styles(text: &str) -> Result<String, String> {
    let minified = minifier::css::minify(text)?.to_string();
    let is_broken = |part: &&str| {
        ["min(", "max(", "clamp("].iter().any(|function| part.contains(function))
            && part.matches('+').count() > part.matches(" + ").count()
    };
    match minified.split([';', '{', '}']).find(is_broken) {
        Some(part) => Err(format!("put the sum in `{part}` inside calc()")),
        None => Ok(minified),
    }
}

#[cfg(test)]
mod tests {
    use super::minify_styles;

    #[test]
    fn a_sum_keeps_its_spaces_or_stops_the_build() {
        let width = |value: &str| minify_styles(&format!("a + b {{ width: {value}; }}"));
        assert!(width("max(1px, calc(1em + 2px))").unwrap().contains("1em + 2px"));
        assert!(width("max(1px, 1em + 2px)").unwrap_err().contains("inside calc()"));
    }
}
