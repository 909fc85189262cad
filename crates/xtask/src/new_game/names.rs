//! The names that follow from a slug, and whether the code can take them.

use anyhow::{Result, ensure};

use crate::catalogue;
use crate::project::{self, Project};

/// Rust's keywords, and names that no module or program of the workspace can have.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield \
    alloc build core deps examples incremental serde std thiserror tinygames xtask";

/// Code that has every game's type in scope, beside types of its own.
const NEIGHBOURS: [&str; 3] =
    ["crates/core/src/lib.rs", "crates/core/src/games/mod.rs", "crates/core/src/engine/mod.rs"];

/// A file's place in the checkout, and its text.
pub type File = (String, String);

pub struct Names {
    /// `two-ends`
    slug: String,
    /// `two_ends`
    module: String,
    /// `TwoEnds`
    type_name: String,
    /// `Two Ends`
    title: String,
}

impl Names {
    pub fn of(slug: &str) -> Result<Self> {
        catalogue::check_slug(slug)?;
        ensure!(
            slug.split('-').all(|word| word.starts_with(|c: char| c.is_ascii_lowercase())),
            "each word of the slug `{slug}` must start with a letter, with a hyphen only between two words"
        );
        ensure!(RESERVED.split(' ').all(|word| word != slug), "the slug `{slug}` is reserved");
        let words: Vec<_> = slug.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let module = slug.replace('-', "_");
        Ok(Self { slug: slug.to_owned(), module, type_name: words.concat(), title: words.join(" ") })
    }

    /// Puts the names into a template, or into its path.
    pub fn fill(&self, template: &str) -> String {
        template
            .replace("__slug__", &self.slug)
            .replace("__module__", &self.module)
            .replace("__Type__", &self.type_name)
            .replace("__Title__", &self.title)
    }

    /// Fails if the game's module or type would clash with one that stands beside it.
    pub fn check_free(&self, project: &Project, templates: &[File]) -> Result<()> {
        let Self { slug, module, type_name, .. } = self;
        // These two crates have a module for each game at their root.
        for folder in ["crates/core/src", "crates/text/src"] {
            let exists = |name: &str| project.path(&format!("{folder}/{name}")).exists();
            ensure!(
                !exists(module) && !exists(&format!("{module}.rs")),
                "the slug `{slug}` is taken: {folder} has a module `{module}`"
            );
        }
        let mut code = String::new();
        for file in NEIGHBOURS {
            code += &project::read_text(&project.path(file))?;
        }
        code.extend(
            templates.iter().filter(|(file, _)| file.ends_with(".rs")).map(|(_, text)| text.as_str()),
        );
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let mut words = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
        ensure!(
            words.all(|word| word != type_name),
            "the slug `{slug}` is taken: the code already uses the name `{type_name}`"
        );
        Ok(())
    }
}
