//! A game's learned weights as a classic script, which the loader fetches beside that game's coach.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use super::{script, stamp};
use crate::project::{self, Project};

/// The files in `crates/coach/weights/<slug>`.
pub struct Weights {
    /// The script's name in `www/built`.
    pub name: String,
    /// Each file, by the name that the coach asks for.
    files: BTreeMap<String, PathBuf>,
}

impl Weights {
    /// A game's weights, if it has any.
    pub fn of(project: &Project, slug: &str) -> Option<Self> {
        let folder = project.path(&format!("crates/coach/weights/{slug}"));
        let file = |stem| (format!("{slug}/{stem}"), folder.join(format!("{stem}.bin")));
        let files: BTreeMap<_, _> = project::stems(&folder, ".bin").into_iter().map(file).collect();
        (!files.is_empty()).then(|| Self { name: format!("weights-{slug}"), files })
    }

    /// Brings the script up to date.
    pub fn write(&self, project: &Project) -> Result<()> {
        let read = |(name, file): (&String, &PathBuf)| Ok((name.clone(), project::read(file)?));
        let files: Vec<_> = self.files.iter().map(read).collect::<Result<_>>()?;
        let output = script::path(project, &self.name);
        stamp::unless_current(project, &self.name, &output, &files, || {
            let pack = |(name, bytes): &(String, Vec<u8>)| Ok((name.clone(), script::pack(bytes)?));
            let packed: BTreeMap<_, _> = files.iter().map(pack).collect::<Result<_>>()?;
            let packed = serde_json::to_string(&packed)?;
            project::write(&output, format!("tinygamesLoader.registerWeights(\"{}\",{packed});\n", self.name))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_a_games_folder_is_all_that_it_takes() {
        let folder = tempfile::TempDir::new().unwrap();
        let project = Project { root: folder.path().to_owned() };
        let add =
            |file| project::write(&project.path(&format!("crates/coach/weights/a/{file}")), "1").unwrap();
        let script = || {
            Weights::of(&project, "a").unwrap().write(&project).unwrap();
            project::read_text(&project.path("www/built/weights-a.js")).unwrap()
        };
        add("notes.txt");
        assert!(Weights::of(&project, "a").is_none());
        add("small.bin");
        assert!(script().contains("\"a/small\""));
        add("large.bin");
        assert!(script().contains("\"a/small\"") && script().contains("\"a/large\""));
    }
}
