//! The copies in local storage, which takes a write at once and so outlasts a tab that is closed at once.
//!
//! A copy is a head and some chunks of moves. A move rewrites only the head, so it costs the same in a game of
//! any length. A chunk that the stored head counts is never rewritten, and the head is written last. So
//! wherever a write is cut off, the store holds the game as it was before or as it is after.

use tinygames_core::{Game, History};

use crate::{
    Details, Device, GameKind, Refused, Save, Unreadable,
    device::{Key, chunk_key, chunks},
    first_release,
    kind::{self, CHUNK},
};

fn remove_chunks(device: &dyn Device, slug: &str, name: &str, first: usize) {
    let keys = (first..).map(|number| chunk_key(slug, name, number));
    keys.take_while(|key| device.get(key).is_some()).for_each(|key| device.remove(&key));
}

fn remove(device: &dyn Device, key: Key, slug: &str, name: &str) {
    device.remove(&key.of(slug, name));
    remove_chunks(device, slug, name, 0);
}

/// The last move stays in the head, so that replacing it rewrites no chunk.
fn chunks_in(length: usize) -> usize {
    length.saturating_sub(1) / CHUNK
}

/// One writer's place in local storage.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Slot {
    pub writer: u32,
    /// The name that it writes under, and its other one.
    names: [String; 2],
    /// The head as this writer last stored it.
    written: Option<String>,
    chunks: usize,
}

impl Slot {
    pub fn new(device: &dyn Device) -> Self {
        let writer = new_writer(device);
        Self { writer, names: [format!("{writer}"), format!("{writer}b")], written: None, chunks: 0 }
    }

    /// Stores the game. Call it after every change, also while it fails: that is how it knows which chunks hold.
    pub fn write<G: Game>(
        &mut self,
        device: &dyn Device,
        id: &str,
        details: &Details,
        history: &History<G>,
    ) -> Result<(), Refused> {
        let ([name, other], wanted) = (&self.names, chunks_in(history.line().len()));
        let key = Key::Journal.of(G::SLUG, name);
        if device.get(&key) != self.written {
            // It was tidied away or cleared, and its chunks with it.
            (self.written, self.chunks) = (None, 0);
        }
        let head = Save::from_move(wanted * CHUNK, id, details, history).to_text();
        let store_chunk = |number: usize| {
            let part = history.part(number * CHUNK..(number + 1) * CHUNK);
            device.set(&chunk_key(G::SLUG, name, number), &kind::chunk(&part))
        };
        let stored = (self.chunks..wanted).try_for_each(store_chunk).and_then(|()| device.set(&key, &head));
        if stored.is_ok() {
            if self.written.is_none() {
                remove(device, Key::Journal, G::SLUG, other);
            }
            (self.written, self.chunks) = (Some(head), wanted);
        }
        remove_chunks(device, G::SLUG, name, self.chunks);
        if wanted < self.chunks {
            self.forget_chunks();
        }
        stored
    }

    /// For a game that may fill the stored chunks differently. The head that counts them stays until there is a whole
    /// copy under the other name.
    pub fn forget_chunks(&mut self) {
        if self.chunks > 0 {
            self.names.reverse();
            (self.written, self.chunks) = (None, 0);
        }
    }
}

pub(crate) fn new_writer(device: &dyn Device) -> u32 {
    device.random().get() + 1
}

/// Stores the mark of a deleted game.
pub(crate) fn write_mark(device: &dyn Device, writer: u32, mark: &Save) -> Result<(), Refused> {
    device.set(&Key::Journal.of(&mark.game, &writer.to_string()), &mark.to_text())
}

/// A copy that was found in local storage.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub kind: GameKind,
    pub key: Key,
    name: String,
    head: String,
    pub save: Result<Save, Unreadable>,
}

impl Entry {
    /// Every copy of one game, those of the first release and those set aside too.
    pub fn all(device: &dyn Device, kind: GameKind) -> Vec<Self> {
        let mut entries = Vec::new();
        for key in [Key::FirstReleaseSave, Key::Journal, Key::Damaged] {
            for name in key.names(device, kind.slug) {
                let Some(head) = device.get(&key.of(kind.slug, &name)) else { continue };
                let save = match key {
                    Key::Journal => read(device, &kind, &name, &head),
                    Key::FirstReleaseSave => first_release::read_save(device, &kind, &name, &head),
                    _ => Err(Unreadable::Damaged),
                };
                entries.push(Self { kind, key, name, head, save });
            }
        }
        entries
    }

    fn head_key(&self) -> String {
        self.key.of(self.kind.slug, &self.name)
    }

    fn is_unchanged(&self, device: &dyn Device) -> bool {
        device.get(&self.head_key()).as_ref() == Some(&self.head)
    }

    /// Removes it, unless its tab has played on since it was read.
    pub fn remove(&self, device: &dyn Device) {
        if self.is_unchanged(device) {
            remove(device, self.key, self.kind.slug, &self.name);
        }
    }

    /// Files the head as damaged. Its chunks stay, and so does the head if there is no room to move it.
    pub fn set_aside(&self, device: &dyn Device) {
        let mut aside = Key::Damaged.of(self.kind.slug, &self.name);
        while device.get(&aside).is_some() {
            aside.push('+');
        }
        if self.is_unchanged(device) && device.set(&aside, &self.head).is_ok() {
            device.remove(&self.head_key());
        }
    }

    /// Its head and chunks as they are, by key.
    pub fn texts(&self, device: &dyn Device) -> Vec<(String, String)> {
        let prefix = Key::Moves.of(self.kind.slug, &format!("{}:", self.name.trim_end_matches('+')));
        let chunks = device.names(&prefix).into_iter().map(|number| format!("{prefix}{number}"));
        let chunks = chunks.filter_map(|key| device.get(&key).map(|text| (key, text)));
        chunks.chain([(self.head_key(), self.head.clone())]).collect()
    }
}

fn read(device: &dyn Device, kind: &GameKind, name: &str, head: &str) -> Result<Save, Unreadable> {
    let mut save = Save::parse(head)?;
    if let count @ 1.. = chunks_in(save.length) {
        let line =
            chunks(device, kind.slug, name, count).and_then(|chunks| (kind.join)(&chunks, &save.record));
        save.record = line.ok_or(Unreadable::Damaged)?.record;
    }
    Ok(save)
}
