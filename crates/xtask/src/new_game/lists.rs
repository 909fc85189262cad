//! Adds a game to each list that names every game.

use anyhow::{Context, Result};

use super::names::{File, Names};
use crate::project::{self, Project};

/// A change to a list. Its new text is a template.
enum Edit {
    /// A new line after the last line that holds the first text.
    After(&'static str, &'static str),
    /// More text in the last line that holds the first text, before the brace that closes it.
    Within(&'static str, &'static str),
    /// A new last item of the JSON array that the file is.
    Item(&'static str),
}

use Edit::{After, Item, Within};

const PUBLIC_MODULE: Edit = After("pub mod ", "pub mod __module__;");
const MODULE: Edit = After("mod twenty48;", "mod __module__;");
const IN_MACRO: Edit = Within("[$($first)*] Twenty48", " __Type__");

const LISTS: &[(&str, &[Edit])] = &[
    (
        "crates/core/src/games/mod.rs",
        &[PUBLIC_MODULE, After("pub use ", "pub use __module__::__Type__;"), IN_MACRO],
    ),
    ("crates/text/src/wording/mod.rs", &[MODULE]),
    ("crates/ui/src/screens/mod.rs", &[PUBLIC_MODULE]),
    ("crates/cli/src/games/mod.rs", &[MODULE]),
    (
        "tests/src/lib.rs",
        &[PUBLIC_MODULE, After("::SECOND,", r#"        "__slug__" => __module__::SECOND,"#)],
    ),
    (
        "games.json",
        &[Item(
            r#"{ "slug": "__slug__", "title": "__Title__", "summary": "Take the best of the cards on offer.", "draft": true }"#,
        )],
    ),
];

const COACH_LISTS: &[(&str, &[Edit])] = &[
    ("crates/coach/src/games/mod.rs", &[PUBLIC_MODULE, IN_MACRO]),
    (
        "crates/app/tests/app/harness/games.rs",
        &[After("adds its games here", "impl Tested for tinygames_core::__Type__ {}")],
    ),
];

/// Each list's file, as it is with the game in it.
pub fn with_game(project: &Project, names: &Names, has_coach: bool) -> Result<Vec<File>> {
    let edited = |&(file, edits): &(&str, &[Edit])| {
        let before = project::read_text(&project.path(file))?;
        let after = edits
            .iter()
            .try_fold(before.replace("\r\n", "\n"), |text, edit| edit.apply(&text, names))
            .with_context(|| format!("cannot find the list of games in {file}"))?;
        Ok((file.to_owned(), if before.contains("\r\n") { after.replace('\n', "\r\n") } else { after }))
    };
    LISTS.iter().chain(COACH_LISTS.iter().filter(|_| has_coach)).map(edited).collect()
}

impl Edit {
    fn apply(&self, text: &str, names: &Names) -> Option<String> {
        let end_of_line = |mark| text.rfind(mark).and_then(|at| Some(at + text[at..].find('\n')?));
        let (at, lead, new) = match *self {
            After(mark, line) => (end_of_line(mark)?, "\n", line),
            Within(mark, more) => (text[..end_of_line(mark)?].strip_suffix(" }")?.len(), "", more),
            Item(item) => (text.rfind('}')? + 1, ",\n  ", item),
        };
        Some([&text[..at], lead, &names.fill(new), &text[at..]].concat())
    }
}
