//! Games by id, and the one way in which a copy joins them: from a tab, from an earlier release or from a file.

use std::collections::{BTreeMap, BTreeSet};

use tinygames_core::{record, table};

use crate::{GameKind, Save, luck::Luck};

/// What became of a copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merged {
    /// Its game was not here, or had gone another way.
    Added,
    /// Its game was here at an earlier point, and it has taken that one's place.
    Advanced,
    /// Its game was here already, as far on or further.
    Known,
}

/// Games in order of their ids.
#[derive(Debug, Clone, Default)]
pub struct SaveSet {
    by_id: BTreeMap<String, Save>,
    /// The ids of those that differ from the database's.
    changed: BTreeSet<String>,
}

impl SaveSet {
    /// The game with this id, or the mark of its deletion.
    pub fn get(&self, id: &str) -> Option<&Save> {
        self.by_id.get(id)
    }

    /// Every save, the marks of deleted games too.
    pub fn iter(&self) -> impl Iterator<Item = &Save> + Clone {
        self.by_id.values()
    }

    /// The saves that differ from the database's.
    pub(crate) fn changed(&self) -> impl Iterator<Item = &Save> {
        self.changed.iter().map(|id| &self.by_id[id])
    }

    /// Takes a game as the database has it, unless it is here already.
    pub(crate) fn insert_filed(&mut self, save: Save) {
        self.by_id.entry(save.id.clone()).or_insert(save);
    }

    pub(crate) fn put(&mut self, save: Save) {
        self.changed.insert(save.id.clone());
        self.by_id.insert(save.id.clone(), save);
    }

    /// The game with this id and its forks: the games that two tabs made of it by playing different moves.
    pub(crate) fn forks(&self, id: &str) -> Vec<&Save> {
        let first = first_id(id);
        let near = self
            .by_id
            .range(first.to_owned()..)
            .map(|(_, save)| save)
            .take_while(|save| save.id.starts_with(first));
        near.filter(|save| first_id(&save.id) == first).collect()
    }

    /// Takes a copy, and loses no move of it or of any game here. Gives the id of the game that holds its moves.
    pub fn merge(&mut self, kind: &GameKind, mut copy: Save) -> (Merged, String) {
        let (forks, versions) = (self.forks(&copy.id), &copy.details.versions);
        let find = |is_wanted: &dyn Fn(&Save) -> bool| forks.iter().copied().find(|here| is_wanted(here));
        if let Some(later) = find(&|here| here.includes(&copy)) {
            return (Merged::Known, later.id.clone());
        }
        let is_behind = |a: &Save, b: &Save| {
            // Of two with the same moves, a result is final, and otherwise the last played holds.
            let rank =
                |save: &Save| (save.all_moves(), if save.over { u64::MAX } else { save.details.order });
            extends(kind, b, a) && rank(a) <= rank(b)
        };
        // The first release could store a stale game after a longer one, so its times alone prove nothing.
        let is_trusted = |here: &Save| !(versions.are_of_first_release() && is_behind(&copy, here));
        let is_open = |here: &Save| !here.over || copy.deleted;
        // It also went on in a finished game under the same id. Later releases change a result only to mend it.
        let may_follow = |here: &Save| is_open(here) || !versions.are_of_first_release();

        let earlier = find(&|here| copy.includes(here) && may_follow(here) && is_trusted(here));
        if earlier.is_none()
            && let Some(mut ahead) = find(&|here| is_behind(&copy, here)).cloned()
        {
            let id = ahead.id.clone();
            if versions.last().is_some() {
                ahead.details.versions.absorb(versions);
                self.put(ahead);
            }
            return (Merged::Known, id);
        }
        let replaced = earlier.or_else(|| find(&|here| is_behind(here, &copy) && is_open(here)));
        let replaced = replaced.or_else(|| find(&|here| here.deleted));
        let merged =
            if replaced.is_some_and(|here| !here.deleted) { Merged::Advanced } else { Merged::Added };
        match replaced {
            Some(here) => take_place(&mut copy, here),
            None => {
                while self.get(&copy.id).is_some() {
                    copy.id = next_id(&copy.id);
                }
            }
        }
        let id = copy.id.clone();
        self.put(copy);
        (merged, id)
    }

    /// Makes practice of every attempt at a seed but the first to be finished. Most are practice from their start, but
    /// two tabs or two devices can each begin one without knowing of the other.
    pub(crate) fn count_each_seed_once(&mut self) {
        let mut attempts =
            Vec::from_iter(self.iter().filter(|save| save.is_attempt() && !save.details.practice));
        attempts.sort_by_key(|save| (!save.over, save.details.order));
        let mut finished = BTreeSet::new();
        attempts.retain(|save| {
            let luck = Luck::of(save);
            if save.over { !finished.insert(luck) } else { finished.contains(&luck) }
        });
        for mut save in Vec::from_iter(attempts.into_iter().cloned()) {
            save.details.practice = true;
            self.put(save);
        }
    }

    /// Has every save be written again.
    pub(crate) fn change_all(&mut self) {
        self.changed.extend(self.by_id.keys().cloned());
    }
}

/// Whether each game in one save begins with the whole of its like in another.
fn extends(kind: &GameKind, longer: &Save, shorter: &Save) -> bool {
    if let (Some(longer), Some(shorter)) = (&longer.details.pad, &shorter.details.pad) {
        return longer.includes(shorter);
    }
    let mut parts = table::records_in(&longer.details.table).zip(table::records_in(&shorter.details.table));
    !longer.deleted
        && !shorter.deleted
        && (kind.extends)(&longer.record, &shorter.record)
        && parts.all(|(a, b)| b.is_empty() || (kind.extends)(a, b))
}

fn take_place(copy: &mut Save, old: &Save) {
    let (new, before) = (&mut copy.details, &old.details);
    new.versions.absorb(&before.versions);
    if !old.deleted {
        // Help that either copy had was help in this game.
        new.unaided = if before.assisted { before.unaided } else { new.unaided.max(before.unaided) };
        new.assisted |= before.assisted;
        new.practice |= before.practice;
        new.on_day |= before.on_day;
    }
    copy.id.clone_from(&old.id);
}

/// The id for a fork of the game with this one. It follows from the old id, so that the
/// same copy, or a later one of it, meets that game again.
fn next_id(id: &str) -> String {
    record::seal(id).replace('.', "-")
}

/// The id from which [`next_id`] led to this one.
pub(crate) fn first_id(mut id: &str) -> &str {
    while let Some((before, _)) = id.rsplit_once('-').filter(|(before, _)| next_id(before) == id) {
        id = before;
    }
    id
}
