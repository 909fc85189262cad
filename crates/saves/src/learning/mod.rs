//! What a player has done in Learn: the stages that they have solved, and the rated puzzles that they have tried.
//!
//! Each is one line that never changes, stored under a key that is the line itself. So tabs cannot overwrite each
//! other, a file is merged by adding its lines, and stars and ratings are worked out from whatever lines there are.

mod entry;
mod progress;

use std::collections::BTreeSet;

pub use entry::{Attempt, Entry};
pub use progress::{Progress, Rating, ThemeRecord};

use crate::{Batch, Database, Device, GameKind, Query, Refused, Row, device::Key};

pub(crate) const LEARNING: &str = "learning ";

pub(crate) fn row(line: &str) -> Row {
    Row::new(format!("{LEARNING}{line}"), line.to_owned())
}

/// The lines of one game that are in local storage, because they may not be in the database yet. Read these before
/// the database: a line leaves local storage only once it is there.
fn noted(device: &dyn Device, slug: &str) -> Vec<String> {
    Key::Learning.names(device, slug).into_iter().map(|entry| format!("{slug} {entry}")).collect()
}

/// The same, for every game.
pub(crate) fn all_noted(device: &dyn Device) -> BTreeSet<String> {
    GameKind::all().iter().flat_map(|kind| noted(device, kind.slug)).collect()
}

/// Stores an entry at once, so that it outlasts a tab which is closed. [`file`] should follow.
pub fn note(device: &dyn Device, slug: &str, entry: &Entry) {
    // If this is refused, the database may still take it.
    let _ = device.set(&Key::Learning.of(slug, &entry.to_string()), "");
}

/// Puts an entry in the database, with all others that are only noted. It fails if neither store has the entry.
pub async fn file(
    device: &dyn Device,
    database: &impl Database,
    slug: &str,
    entry: &Entry,
) -> Result<(), Refused> {
    let (names, own) = (Key::Learning.names(device, slug), entry.to_string());
    let put = names.iter().chain([&own]).map(|name| row(&format!("{slug} {name}"))).collect();
    match database.write(&Batch { put, ..Batch::default() }).await {
        Ok(_) => names.iter().for_each(|name| device.remove(&Key::Learning.of(slug, name))),
        Err(Refused) if names.contains(&own) => {}
        Err(Refused) => return Err(Refused),
    }
    Ok(())
}

/// One game's progress, from whichever stores can be read.
pub async fn recall(device: &dyn Device, database: &impl Database, slug: &str) -> Progress {
    let noted = noted(device, slug);
    let rows = database.read(&[Query::all(format!("{LEARNING}{slug} "))]).await.unwrap_or_default();
    let lines = noted.into_iter().chain(rows.into_iter().map(|row| row.text));
    Progress::of(lines.filter_map(|line| Entry::parse(line.split_once(' ')?.1)))
}

/// Whether a line of a file can be stored. One of a kind that this release lacks can, and waits for one that has it.
pub(crate) fn is_sound(line: &str) -> bool {
    const LONGEST: usize = 200;
    let is_plain = line.len() <= LONGEST && line.split(' ').all(crate::save::is_name);
    is_plain
        && line
            .split_once(' ')
            .is_some_and(|(_, entry)| !Entry::is_known(entry) || Entry::parse(entry).is_some())
}
