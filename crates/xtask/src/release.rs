//! Which files make up the site, and `release.js`, which lists them for the service worker.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use tinygames_fluent::PSEUDO;

use crate::catalogue::Game;
use crate::{bundle, project, wasm};

/// How the names end of files in www that only the build and the linters read.
const SOURCES_ONLY: [&str; 4] = [".md", ".d.ts", "/card.svg", "/board.html"];

/// The names of files that ship, but that no page asks for.
const NOT_FOR_PAGES: [&str; 4] = ["preview.png", "release.js", "sitemap.xml", "sw.js"];

/// Whether a file in www is part of the site. Hidden files are not, and many hosts refuse them.
pub fn ships(file: &str) -> bool {
    !SOURCES_ONLY.iter().any(|end| file.ends_with(end))
        && !bundle::is_only_bundled(file)
        && !file.split('/').any(|name| name.starts_with('.'))
}

/// Whether a visitor to the hosted site can need a file. A module in the form of a script is only for pages on disk.
fn is_for_visitors(file: &str, games: &[Game]) -> bool {
    let is_of_draft = |Game { slug, draft, .. }: &Game| {
        let starts =
            [format!("{slug}/"), format!("built/weights-{slug}."), format!("built/{}{slug}.", wasm::PAGES)];
        *draft && starts.iter().any(|start| file.starts_with(start))
    };
    ships(file)
        && !NOT_FOR_PAGES.contains(&file.rsplit('/').next().unwrap_or_default())
        && !file.ends_with(".wasm.js")
        && !file.ends_with(&format!(".{PSEUDO}.js"))
        && !games.iter().any(is_of_draft)
}

fn digest(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

/// Writes in a page the digest of the rest of it, and gives that. It is still there after a host has added to the page.
fn stamp(page: &Path) -> Result<String> {
    const TAG: &str = "<meta name=\"release\"";
    let text = project::read_text(page)?;
    let bare = String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with(TAG)));
    let stamp = digest(bare.as_bytes());
    project::write(page, bare.replacen("</head>", &format!("{TAG} content=\"{stamp}\">\n</head>"), 1))?;
    Ok(stamp)
}

/// Lists every file that the hub and the published games load, each with its digest.
pub fn write(www: &Path, games: &[Game]) -> Result<()> {
    let (mut files, mut stamps) = (BTreeMap::new(), BTreeMap::new());
    for file in project::files_under(www).into_iter().filter(|file| is_for_visitors(file, games)) {
        if file.ends_with(".html") {
            stamps.insert(file.clone(), stamp(&www.join(&file))?);
        }
        let integrity = format!("sha256-{}", digest(&project::read(&www.join(&file))?));
        files.insert(file, integrity);
    }
    let version = digest(&serde_json::to_vec(&files)?);
    let release = serde_json::json!({ "version": version, "files": files, "stamps": stamps });
    project::write(&www.join("release.js"), format!("self.release = {release:#};\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::Project;

    #[test]
    fn a_release_holds_the_published_games_and_changes_with_any_of_their_files() {
        let folder = tempfile::TempDir::new().unwrap();
        let project = Project { root: folder.path().to_owned() };
        let put = |file: &str, text| project::write(&project.path(&format!("www/{file}")), text).unwrap();
        let games: Vec<Game> = serde_json::from_str(
            r#"[{ "slug": "a", "title": "A", "summary": "" }, { "slug": "b", "title": "B", "summary": "", "draft": true }]"#,
        )
        .unwrap();
        let release = || {
            write(&project.path("www"), &games).unwrap();
            project::read_text(&project.path("www/release.js")).unwrap()
        };
        let kept = ["a/index.html", "built/coach.wasm", "built/weights-a.js"];
        let left = [
            "b/index.html",
            "built/coach.wasm.js",
            "built/weights-b.js",
            "built/pages-b.wasm",
            "a/card.svg",
            "a/preview.png",
            "styles/together.css",
            ".DS_Store",
        ];
        kept.iter().chain(&left).for_each(|file| put(file, "one"));
        let first = release();
        assert!(
            kept.iter().all(|file| first.contains(file)) && !left.iter().any(|file| first.contains(file))
        );

        put("b/index.html", "two");
        assert_eq!(release(), first);
        put("built/coach.wasm", "two");
        let version = |release: &str| release.split_once("version").unwrap().1.to_owned();
        assert_ne!(version(&release()), version(&first));
    }
}
