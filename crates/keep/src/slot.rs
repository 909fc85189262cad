//! One tab's hold on one save.

use tinygames_core::{Game, History, record};

use crate::{
    About, Head, Now, Refused, Store,
    head::{self, CHUNK, chunk_key},
    notes,
    store::Kind,
};

/// Where a game was saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saved {
    /// Where nobody else had written.
    InPlace,
    /// Under a new id, because another tab has played on under the old one.
    Apart,
}

/// What other tabs have done with a save.
#[derive(Debug, PartialEq)]
pub enum Elsewhere<G: Game> {
    /// Nothing that this tab has to answer.
    Nothing,
    /// One has played on from where this tab stands, to here.
    PlayedOn(Head<G>),
    /// One wrote at the same moment, over this tab's last change. Saving again keeps both.
    Collided,
}

/// The place in a store where a game is saved.
///
/// A chunk that the stored head counts is never rewritten, and the head is written last. So wherever a
/// write is cut off, the store holds the game as it was before or as it is after.
#[derive(Debug, Clone, PartialEq)]
pub struct Slot {
    /// What the next save will say of the game.
    pub about: About,
    /// Whether the store has every change.
    pub is_saved: bool,
    /// The head as this tab last saw it in the store.
    seen: Option<String>,
    revision: u64,
    chunks: usize,
}

impl Slot {
    /// The slot of a game that is not in the store yet.
    pub fn new(about: About) -> Self {
        Self { about, is_saved: false, seen: None, revision: 0, chunks: 0 }
    }

    /// The slot that a stored head belongs to.
    pub fn of<G: Game>(head: Head<G>) -> Self {
        let Head { about, text, revision, chunks, .. } = head;
        Self { about, is_saved: true, seen: Some(text), revision, chunks }
    }

    /// Saves the game, at a cost that does not grow with its length. Call it after every change to
    /// `history`, also while it fails: that is how it knows which chunks still hold.
    pub fn save<G: Game>(
        &mut self,
        store: &dyn Store,
        history: &History<G>,
        now: Now,
    ) -> Result<Saved, Refused> {
        let stored = store.get(&Kind::Save.key(G::SLUG, &self.about.id));
        let is_ours = stored == self.seen;
        if !is_ours {
            self.move_out(now);
        }
        // Of two copies the later one holds, so this never goes back, even when the clock does.
        self.about.updated = if now.time < self.about.updated { self.about.updated + 1 } else { now.time };
        // The last move stays in the head, so that replacing it rewrites no chunk.
        let chunks = history.line().len().saturating_sub(1) / CHUNK;
        let written = self.write(store, history, chunks);
        self.is_saved = written.is_ok();
        if self.is_saved {
            self.chunks = chunks;
            notes::update(store, &self.about, history);
        }
        remove_chunks(store, G::SLUG, &self.about.id, self.chunks);
        if chunks < self.chunks {
            // The stored head still counts chunks that this game will fill differently.
            self.move_out(now);
        }
        written.map(|()| if is_ours || stored.is_none() { Saved::InPlace } else { Saved::Apart })
    }

    /// Looks at what other tabs have done since this one last saved or looked.
    pub fn elsewhere<G: Game>(&self, store: &dyn Store) -> Elsewhere<G> {
        match Head::read(store, &self.about.id) {
            Some(Ok(head)) if self.seen.as_ref() != Some(&head.text) => {
                if self.is_saved && head.revision > self.revision {
                    Elsewhere::PlayedOn(head)
                } else {
                    Elsewhere::Collided
                }
            }
            _ => Elsewhere::Nothing,
        }
    }

    /// Removes the save, unless another tab has changed it.
    pub fn remove(&self, store: &dyn Store, slug: &str) {
        let key = Kind::Save.key(slug, &self.about.id);
        if store.get(&key) == self.seen {
            store.remove(&key);
            remove_chunks(store, slug, &self.about.id, 0);
        }
    }

    /// Leaves what is stored as it is, and goes on under a new id.
    fn move_out(&mut self, now: Now) {
        (self.about.id, self.seen, self.chunks) = (head::new_id(now), None, 0);
    }

    fn write<G: Game>(
        &mut self,
        store: &dyn Store,
        history: &History<G>,
        chunks: usize,
    ) -> Result<(), Refused> {
        for number in self.chunks..chunks {
            let moves = history.line().get(number * CHUNK..(number + 1) * CHUNK).unwrap_or_default();
            let text = record::seal(&record::pack_moves(&history.options(), moves));
            store.set(&chunk_key(G::SLUG, &self.about.id, number), &text)?;
        }
        let text = head::write(&self.about, history, self.revision + 1, chunks);
        store.set(&Kind::Save.key(G::SLUG, &self.about.id), &text)?;
        self.revision += 1;
        self.seen = Some(text);
        Ok(())
    }
}

fn remove_chunks(store: &dyn Store, slug: &str, id: &str, first: usize) {
    let keys = (first..).map(|number| chunk_key(slug, id, number));
    keys.take_while(|key| store.get(key).is_some()).for_each(|key| store.remove(&key));
}
