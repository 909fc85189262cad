//! The page's entries in its tab's history. Each holds its depth, a space, and the page's own note.

use tinygames_app::input::{BackStack, Traversal};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::History;

use crate::dom;

fn history() -> History {
    dom::window().history().unwrap_throw()
}

/// The depth and the note of the present entry, unless it is a new one.
pub fn entry() -> Option<(usize, String)> {
    let state = history().state().ok()?.as_string()?;
    let (depth, note) = state.split_once(' ')?;
    Some((depth.parse().ok()?, note.to_owned()))
}

/// The query and the fragment of the page's address.
pub fn address() -> String {
    let location = dom::window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The key, in the tab's own storage, of its note of what lies over the game. An entry could hold that too, but it
/// changes with every step of a replay, and Safari allows only so many writes a minute.
const LAYERS: &str = "tinygames:layers";

pub fn note_layers(note: &str) {
    if let Ok(Some(storage)) = dom::window().session_storage() {
        // An older note must not stand in for one that is refused.
        let _ = storage.set_item(LAYERS, note).or_else(|_| storage.remove_item(LAYERS));
    }
}

pub fn noted_layers() -> String {
    dom::window()
        .session_storage()
        .ok()
        .flatten()
        .and_then(|storage| storage.get_item(LAYERS).ok()?)
        .unwrap_or_default()
}

#[derive(Default)]
pub struct TabHistory {
    stack: Option<BackStack>,
    /// The state and the address last written, which are not written again.
    written: [String; 2],
}

impl TabHistory {
    /// Gives each layer its entry, and the present one this address and note.
    pub fn sync(&mut self, layers: usize, address: String, note: &str) {
        let stack =
            self.stack.get_or_insert_with(|| BackStack::new(entry().map_or(0, |entry| entry.0), layers));
        loop {
            let is_new = stack.needs_entry(layers);
            let wanted = [format!("{} {note}", stack.depth()), address.clone()];
            if wanted == self.written {
                return;
            }
            let write = if is_new { History::push_state_with_url } else { History::replace_state_with_url };
            let path = dom::window().location().pathname().unwrap_or_default();
            let _ = write(&history(), &wanted[0].as_str().into(), "", Some(&(path + &address)));
            self.written = wanted;
        }
    }

    /// What a `popstate` means. If it is to leave, this does that.
    pub fn traversed(&mut self, layers: usize) -> Option<Traversal> {
        self.written = Default::default();
        let traversal = self.stack.as_mut()?.traversed(entry().map(|entry| entry.0), layers);
        if let Traversal::Leave(entries) = traversal {
            let _ = history().go_with_delta(-(entries as i32));
        }
        Some(traversal)
    }
}
