//! A folder of English files, and the same messages in another language.

use std::{fs, path::Path};

use crate::{
    Definition, Fault, Language, PSEUDO, Source,
    language::ABOUT,
    pseudo,
    signature::check_name,
    syntax::MESSAGE,
};

/// The files of a translation that English does not have in its catalogue.
const NOT_MESSAGES: [&str; 2] = [ABOUT, "games"];

/// A checked file.
#[derive(Debug, Clone)]
pub struct File {
    /// Its name, without `.ftl`.
    pub name: String,
    /// The number of its first message. Messages are numbered straight through all the files.
    pub first: usize,
    /// Its messages, in order.
    pub definitions: Vec<Definition>,
}

/// Every message, in one language.
#[derive(Debug, Clone)]
pub struct Catalogue {
    /// In order of name.
    pub files: Vec<File>,
}

/// The names of a folder's Fluent files, in order.
fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut names: Vec<_> =
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned())).collect();
    names.sort();
    names
}

impl Catalogue {
    /// Reads the English files in a folder.
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        // Number 0 is the message that is only its argument.
        let (mut files, mut first) = (Vec::new(), 1);
        for name in names_in(folder).into_iter().filter(|name| !NOT_MESSAGES.contains(&name.as_str())) {
            let path = folder.join(format!("{name}.ftl"));
            check_name(&name).map_err(|cause| Fault::of_file(&path, cause))?;
            let definitions = Source::with(&path, |source| source.definitions())?;
            first += definitions.len();
            files.push(File { name, first: first - definitions.len(), definitions });
        }
        Ok(Self { files })
    }

    /// The same messages in a language, from its folder. English stands in for what an incomplete one lacks, and for
    /// what is lacking in a file that `is_optional`.
    pub fn translated(
        &self,
        language: &Language,
        folder: &Path,
        is_optional: impl Fn(&str) -> bool,
    ) -> Result<Self, Fault> {
        let mut translated = self.clone();
        if language.is_english() {
            return Ok(translated);
        }
        let is_known = |name: &String| self.file(name).is_some() || NOT_MESSAGES.contains(&name.as_str());
        if let Some(name) = names_in(folder).iter().find(|name| !is_known(name)) {
            return Err(Fault::of_file(
                &folder.join(format!("{name}.ftl")),
                "English has no such file, so it is unused",
            ));
        }
        for File { name, definitions, .. } in &mut translated.files {
            let path = folder.join(format!("{name}.ftl"));
            let patterns = if path.exists() {
                Source::with(&path, |source| source.translation(definitions, &language.plurals))?
            } else {
                vec![None; definitions.len()]
            };
            for (definition, pattern) in definitions.iter_mut().zip(patterns) {
                definition.pattern = match pattern {
                    Some(pattern) => pattern,
                    None if language.code == PSEUDO => definition.recompiled(pseudo)?,
                    None if !language.is_complete || is_optional(name) => {
                        definition.recompiled(str::to_owned)?
                    }
                    None => {
                        return Err(definition.fault(format!(
                            "{} is missing from {}",
                            definition.id,
                            path.display()
                        )));
                    }
                };
            }
        }
        Ok(translated)
    }

    /// Every message of every file, to install.
    pub fn compiled(&self) -> String {
        let definitions = self.files.iter().flat_map(|file| &file.definitions);
        definitions.map(|definition| format!("{MESSAGE}{}", definition.pattern)).collect()
    }

    /// The file of this name.
    pub fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name == name)
    }
}
