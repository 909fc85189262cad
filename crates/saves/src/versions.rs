//! Which of two copies of a game came from the other. It is a version vector, so it needs no clock.

use std::fmt;

/// A tab's number as a writer is below this. Each game of the first release gets a writer from here up.
const FIRST_RELEASE: u32 = 1 << 31;

/// The writers that are remembered. A copy older than these is placed by its moves alone.
const MOST_WRITERS: usize = 24;

/// The writers whose work a copy includes, each with the count of its writes. The last wrote the copy itself.
///
/// A writer is one tab, for as long as it holds one game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Versions(Vec<(u32, u64)>);

impl Versions {
    /// A copy that the first release wrote. Under one id it kept one line, and each write had a later time.
    pub(crate) fn of_first_release(id: &str, updated: u64) -> Self {
        Self(vec![(FIRST_RELEASE | tinygames_core::record::checksum(id), updated)])
    }

    /// Who wrote the copy, and which of their writes it was.
    pub fn last(&self) -> Option<(u32, u64)> {
        self.0.last().copied()
    }

    /// How many of a writer's writes the copy includes.
    pub(crate) fn count_of(&self, writer: u32) -> Option<u64> {
        self.0.iter().find(|entry| entry.0 == writer).map(|entry| entry.1)
    }

    /// Whether this copy is the other, or was made from it.
    pub(crate) fn include(&self, other: &Self) -> bool {
        other.last().is_some_and(|(writer, count)| self.count_of(writer) >= Some(count))
    }

    pub(crate) fn are_of_first_release(&self) -> bool {
        matches!(self.last(), Some((FIRST_RELEASE.., _)))
    }

    /// Counts one more write.
    pub(crate) fn advance(&mut self, writer: u32) {
        self.put_last(writer, self.count_of(writer).unwrap_or(0) + 1);
    }

    /// Notes that this copy has taken another's place.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let own = self.last();
        for &(writer, count) in other.0.iter().chain(&own) {
            let known = self.count_of(writer);
            if known < Some(count) || own == Some((writer, count)) {
                self.put_last(writer, count.max(known.unwrap_or(0)));
            }
        }
    }

    fn put_last(&mut self, writer: u32, count: u64) {
        self.0.retain(|entry| entry.0 != writer);
        self.0.push((writer, count));
        if self.0.len() > MOST_WRITERS {
            self.0.remove(0);
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut versions = Self::default();
        for entry in text.split_terminator(',') {
            let (writer, count) = entry.split_once(':')?;
            versions.0.push((writer.parse().ok()?, count.parse().ok()?));
        }
        Some(versions)
    }
}

impl fmt::Display for Versions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(writer, count)| write!(f, "{writer}:{count},"))
    }
}
