//! What each page costs to download, against its limit.

use std::fmt;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use tinygames_fluent::PSEUDO;

use crate::catalogue::Game;
use crate::project::{self, Project};
use crate::{bundle, site, wasm};

/// Limits, in gzipped bytes.
const HUB: usize = 30_000;
const PAGE: usize = 100_000;
const ON_FIRST_USE: usize = 250_000;
const WEIGHTS: usize = 1_000_000;

struct Size {
    name: String,
    bytes: usize,
    limit: usize,
}

/// The gzipped size of everything that is built.
pub struct Sizes(Vec<Size>);

impl Sizes {
    pub fn measure(project: &Project, games: &[Game]) -> Result<Self> {
        let mut sizes = Vec::new();
        let mut add = |name: &str, bytes, limit| sizes.push(Size { name: name.to_owned(), bytes, limit });
        let scripts = project::stems(&project.path("www/built"), ".js");
        let size = |name: &str| file_size(&project.path(&format!("www/built/{name}.js")));
        // The loader fetches a module's messages along with it, in whichever language.
        let messages = |name: &str| {
            let own = scripts.iter().filter(|script| {
                script.split_once('.').is_some_and(|(module, code)| module == name && code != PSEUDO)
            });
            own.map(|script| size(script)).try_fold(0, |largest, size| size.map(|size| size.max(largest)))
        };
        add("hub", page_size(&project.path("www/index.html"))? + messages(site::HUB)?, HUB);
        for Game { slug, .. } in games.iter().filter(|game| scripts.contains(&game.slug)) {
            add(slug, page_size(&project.path(&format!("www/{slug}/index.html")))? + messages(slug)?, PAGE);
        }
        for name in scripts
            .iter()
            .filter(|name| wasm::module_of(name) == *name && games.iter().all(|game| game.slug != **name))
            .filter(|name| *name != bundle::NAME)
        {
            add(
                name,
                size(name)? + messages(name)?,
                if name.starts_with("weights-") { WEIGHTS } else { ON_FIRST_USE },
            );
        }
        Ok(Self(sizes))
    }

    pub fn enforce(&self) -> Result<()> {
        let over: Vec<_> =
            self.0.iter().filter(|size| size.is_over()).map(|size| size.name.as_str()).collect();
        ensure!(over.is_empty(), "over the size limit: {}", over.join(", "));
        Ok(())
    }
}

impl Size {
    fn is_over(&self) -> bool {
        self.bytes > self.limit
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "Gzipped, each page with everything that it loads before play, in its largest language:"
        )?;
        for size in &self.0 {
            let of = if size.is_over() { "OVER its limit of" } else { "of" };
            writeln!(
                f,
                "  {:<18}{:>6.1} KB  {of} {}",
                size.name,
                size.bytes as f64 / 1000.0,
                size.limit / 1000
            )?;
        }
        Ok(())
    }
}

/// At the level that a server would use.
fn file_size(file: &Path) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&project::read(file)?)?;
    Ok(encoder.finish()?.len())
}

fn page_size(page: &Path) -> Result<usize> {
    let html = project::read_text(page)?;
    let folder = page.parent().unwrap_or(page);
    loaded_by(&html).map(|file| file_size(&folder.join(file))).chain([file_size(page)]).sum()
}

/// The files that a page's own tags load. A browser test checks that it loads no others before play.
fn loaded_by(html: &str) -> impl Iterator<Item = &str> {
    html.split('<').filter_map(|tag| {
        let tag = tag.split('>').next()?;
        let attribute = |name| tag.split_once(&format!("{name}=\""))?.1.split('"').next();
        let file = match tag.split_whitespace().next()? {
            "script" | "img" => attribute("src"),
            "link" if ["stylesheet", "icon", "manifest"].contains(&attribute("rel")?) => attribute("href"),
            _ => None,
        };
        file.filter(|file| !file.starts_with("data:"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_counts_what_it_loads_and_not_what_it_links_to() {
        let html = r#"<link href="a.css" rel="stylesheet"><link rel="icon" href="data:,">
            <link rel="help" href="b.html"><a href="c.html">c</a><script src="../d.js"></script>"#;
        assert_eq!(loaded_by(html).collect::<Vec<_>>(), ["a.css", "../d.js"]);
    }

    #[test]
    fn one_byte_over_a_limit_fails() {
        let hub = |bytes| Sizes(vec![Size { name: "hub".into(), bytes, limit: HUB }]).enforce();
        assert!(hub(HUB).is_ok());
        assert_eq!(hub(HUB + 1).unwrap_err().to_string(), "over the size limit: hub");
    }
}
