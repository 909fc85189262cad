//! A game's learned weights and its puzzles as a script, which the loader fetches when that game's coach is first asked.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use crate::project::{self, Project};
use crate::{built, stamp};

pub fn script(project: &Project, slug: &str) -> PathBuf {
    built::path(project, &format!("weights-{slug}.js"))
}

/// Packs the files in `crates/coach/weights/<slug>`, each under the name that the coach asks for. A game that has none
/// gets an empty script, so the loader needs no list of the games that have.
pub fn write(project: &Project, slug: &str) -> Result<()> {
    let folder = project.path(&format!("crates/coach/weights/{slug}"));
    let read = |stem| Ok((format!("{slug}/{stem}"), project::read(&folder.join(format!("{stem}.bin")))?));
    let mut files: Vec<_> = project::stems(&folder, ".bin").into_iter().map(read).collect::<Result<_>>()?;
    let puzzles = project.path(&format!("crates/coach/puzzles/{slug}.txt"));
    if puzzles.exists() {
        files.push((format!("{slug}/puzzles"), project::read(&puzzles)?));
    }
    let name = format!("weights-{slug}");
    stamp::unless_current(project, &name, &[script(project, slug)], &files, || {
        let packed = files.iter().map(|(name, bytes)| Ok((name, built::pack(bytes)?)));
        built::write_data(project, &name, &packed.collect::<Result<BTreeMap<_, _>>>()?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_a_games_folder_is_all_that_it_takes() {
        let folder = tempfile::TempDir::new().unwrap();
        let project = Project { root: folder.path().to_owned() };
        let add = |file| {
            project::write(&project.path(&format!("crates/coach/weights/a/{file}")), "1").unwrap();
            write(&project, "a").unwrap();
            project::read_text(&script(&project, "a")).unwrap()
        };
        assert!(add("notes.txt").contains("{}"));
        assert!(add("small.bin").contains("\"a/small\""));
        let both = add("large.bin");
        assert!(both.contains("\"a/small\"") && both.contains("\"a/large\""));
    }
}
