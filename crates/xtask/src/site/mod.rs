//! The pages that are made from `games.json`: the hub, a how-to-play page for each game, and the sitemap.

mod guide;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use minijinja::{Environment, UndefinedBehavior, Value, context, path_loader};

use crate::catalogue::Game;
use crate::project::{self, Project};

/// The address at which the site is hosted. It ends with a slash.
#[derive(Clone, Debug)]
pub struct BaseUrl(String);

impl Default for BaseUrl {
    fn default() -> Self {
        Self(format!("http://127.0.0.1:{}/", crate::play::PORT))
    }
}

impl FromStr for BaseUrl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
        ensure!(
            rest.is_some_and(|rest| rest.starts_with(|c| c != '/')),
            "give a whole address, such as https://example.org/games/"
        );
        ensure!(
            text.chars().all(|c| c.is_ascii_graphic() && !"?#<>\"".contains(c)),
            "give no query or fragment, and percent-encode spaces and accents"
        );
        Ok(Self(format!("{}/", text.trim_end_matches('/'))))
    }
}

/// Writes the pages of the published games, and removes those of all others.
pub fn generate(project: &Project, games: &[Game], base_url: &BaseUrl) -> Result<()> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader(project.path("crates/xtask/templates")));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.set_keep_trailing_newline(true);
    let render = |template: &str, values: Value| templates.get_template(template)?.render(values);

    let mut pages = Vec::new();
    let mut cards = Vec::new();
    for game in games.iter().filter(|game| !game.draft) {
        let own = |file: &str| project.path(&format!("www/{}/{file}", game.slug));
        let art = Value::from_safe_string(project::read_text(&own("card.svg"))?);
        let source = own("how-to-play.md");
        let guide = guide::to_html(&project::read_text(&source)?, |boards| {
            Ok(render("figure.html", context! { boards })?)
        });
        let guide = Value::from_safe_string(guide.with_context(|| source.display().to_string())?);
        let has_style = own("how-to-play.css").exists();
        let page = render("how-to-play.html", context! { game, art, guide, has_style })?;
        pages.push((own("how-to-play.html"), page));
        cards.push(context! { art, ..Value::from_serialize(game) });
    }
    pages.push((project.path("www/index.html"), render("hub.html", context! { games => cards })?));
    // The templates' own escaping also turns each slash into an entity, which some crawlers do not read.
    let base = Value::from_safe_string(base_url.0.replace('&', "&amp;").replace('\'', "&apos;"));
    pages.push((project.path("www/sitemap.xml"), render("sitemap.xml", context! { games => cards, base })?));

    for folder in project::entries(&project.path("www")) {
        project::remove(&folder.join("how-to-play.html"))?;
    }
    pages.iter().try_for_each(|(file, page)| project::write(file, page))
}
