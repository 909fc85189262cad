//! The pages that are made from `games.json`: the hub, each game's page and its guide, and the sitemap.

mod course;
mod guide;
mod pages;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::str::FromStr;

use anyhow::{Result, ensure};
use minijinja::{Value, context};

use self::pages::{Page, Pages};
use crate::built;
use crate::catalogue::Game;
use crate::locales::Locale;
use crate::project::{self, Project};

/// Where the site is served on this machine. It is fixed, because a browser keeps saved games by address.
pub const PORT: u16 = 8048;

/// The address at which the site is hosted. It ends with a slash.
#[derive(Clone, Debug)]
pub struct BaseUrl(String);

impl Default for BaseUrl {
    fn default() -> Self {
        Self(format!("http://127.0.0.1:{PORT}/"))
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

impl BaseUrl {
    fn escaped(&self) -> String {
        self.0.replace('&', "&amp;").replace('\'', "&apos;")
    }

    /// The page in this file of the site, with a whole address for its preview. Chat programs take no other.
    pub fn with_whole_preview(&self, file: &str, page: &str) -> String {
        const TAG: &str = "<meta property=\"og:image\" content=\"";
        let folder = file.rfind('/').map_or("", |slash| &file[..=slash]);
        match page.split_once(TAG) {
            Some((before, rest)) => {
                let (folder, rest) = rest.strip_prefix("../").map_or((folder, rest), |rest| ("", rest));
                format!("{before}{TAG}{}{folder}{rest}", self.escaped())
            }
            None => page.to_owned(),
        }
    }
}

/// Writes every game's page, the hub, and the guides of the published games. The hub and each guide are a file in
/// English, and in every other language a script that `www/site.js` puts in its place.
pub fn generate(project: &Project, all: &[Game], locales: &[Locale], base_url: &BaseUrl) -> Result<()> {
    let games: Vec<_> = all.iter().filter(|game| !game.draft).collect();
    let pages = locales.iter().map(|locale| Pages::new(project, locale, locales).all(&games));
    let pages = pages.collect::<Result<Vec<_>>>()?;
    for folder in project::entries(&project.path("www")) {
        ["index.html", "how-to-play.html"].iter().try_for_each(|file| project::remove(&folder.join(file)))?;
    }
    let english = Pages::new(project, &locales[0], locales);
    for game in all {
        project::write(&project.path(&format!("www/{}/index.html", game.slug)), english.game(game)?)?;
    }
    for (locale, pages) in locales.iter().zip(pages) {
        for Page { name, file, html } in pages {
            if locale.language.is_english() {
                project::write(&project.path(&file), html)?;
            } else {
                built::write_data(project, &format!("{name}.{}", locale.code()), &html)?;
            }
        }
        let failures =
            locale.site_ids().filter(|id| id.starts_with("boot-")).map(|id| Ok((id, locale.say(id, &[])?)));
        let failures = failures.collect::<Result<BTreeMap<_, _>>>()?;
        built::write_data(project, &format!("failures.{}", locale.code()), &failures)?;
    }
    // The templates' own escaping also turns each slash into an entity, which some crawlers do not read.
    let base = Value::from_safe_string(base_url.escaped());
    let sitemap = english.render("sitemap.xml", context! { games, base })?;
    project::write(&project.path("www/sitemap.xml"), sitemap)
}
