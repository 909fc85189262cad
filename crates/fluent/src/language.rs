//! Which languages there are. Each is a folder that has a `language.ftl`.

use std::{fs, path::Path};

use crate::{Fault, Source, compiler::PLURALS};

/// The code of the language that the messages are written in.
pub const ENGLISH: &str = "en";
/// That of English made longer and accented, which shows what a translation would break.
pub const PSEUDO: &str = "en-XA";

pub(crate) const ABOUT: &str = "language";

/// What a language says of itself.
#[derive(Debug, Clone)]
pub struct Language {
    /// Its folder's name, as `lang` and `Intl` know it.
    pub code: String,
    /// Its name for itself.
    pub name: String,
    /// Its plural categories.
    pub plurals: Vec<String>,
    /// Whether it must have every message.
    pub is_complete: bool,
}

impl Language {
    /// English, the others in order of their codes, and last the pseudo-language.
    pub fn all(locales: &Path) -> Result<Vec<Self>, Fault> {
        let entries = fs::read_dir(locales).map_err(|error| Fault::of_file(locales, error.to_string()))?;
        let folders = entries.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
        let mut all = folders.map(|folder| Self::read(&folder)).collect::<Result<Vec<_>, _>>()?;
        all.sort_by_key(|language| (!language.is_english(), language.code.clone()));
        let pseudo =
            Self { code: PSEUDO.to_owned(), name: String::new(), plurals: Vec::new(), is_complete: false };
        all.push(pseudo);
        Ok(all)
    }

    fn read(folder: &Path) -> Result<Self, Fault> {
        let (path, code) =
            (folder.join(format!("{ABOUT}.ftl")), folder.file_name().unwrap_or_default().to_string_lossy());
        let is_subtag = |part: &str| {
            (2..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        if !code.split('-').all(is_subtag) {
            return Err(Fault::of_file(
                &path,
                "its folder must be named by a language's code, such as pt or pt-BR",
            ));
        }
        let definitions = Source::with(&path, |source| source.definitions())?;
        let value = |id: &str, is_sound: fn(&str) -> bool, wanted: &str| {
            let found = definitions.iter().find(|definition| definition.id == id);
            match found.ok_or_else(|| Fault::of_file(&path, format!("{id} is missing")))? {
                definition if is_sound(&definition.pattern) => Ok(definition.pattern.clone()),
                definition => Err(definition.fault(format!("{id} must be {wanted}"))),
            }
        };
        let plurals = value(
            "plurals",
            |all| all.split(' ').all(|one| PLURALS.contains(&one)),
            &format!("some of {PLURALS:?}"),
        )?;
        Ok(Self {
            code: code.into_owned(),
            name: value("name", |name| !name.contains(char::is_control), "one line of plain text")?,
            plurals: plurals.split(' ').map(str::to_owned).collect(),
            is_complete: value("complete", |answer| ["yes", "no"].contains(&answer), "yes or no")? == "yes",
        })
    }

    /// Whether it is the language that the messages are written in.
    pub fn is_english(&self) -> bool {
        self.code == ENGLISH
    }
}
