//! The one stack of layers: the browser's Back closes the top dialog, try or replay, and only then leaves.
//!
//! Each layer has an entry in the tab's history, which notes its depth. Closing a layer on the page leaves its
//! entry there for the next one, because going back takes time and would race with whatever the player does next.

/// What a move through the tab's history means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Traversal {
    /// Close the top layer.
    CloseLayer,
    /// No layer was open, so the player meant to leave: go back this many more entries.
    Leave(usize),
    /// The player went forward or followed a link, to an address that may hold a replay.
    Arrived,
}

/// Where the tab is among its entries for this page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BackStack {
    depth: usize,
    /// The layers that the page arrived with, such as a link's replay. Back from those leaves.
    floor: usize,
}

impl BackStack {
    /// For a page that has loaded on an entry of this depth, with so many layers.
    pub fn new(depth: usize, layers: usize) -> Self {
        Self { depth, floor: layers.saturating_sub(depth) }
    }

    /// The depth to note in the present entry.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Whether so many layers need another entry, which the caller must then add.
    pub fn needs_entry(&mut self, layers: usize) -> bool {
        self.floor = self.floor.min(layers);
        let is_short = self.depth < layers - self.floor;
        self.depth += usize::from(is_short);
        is_short
    }

    /// The tab has come to an entry that notes this depth, or to a new one that notes none.
    pub fn traversed(&mut self, depth: Option<usize>, layers: usize) -> Traversal {
        let depth = depth.unwrap_or(self.depth + 1);
        match std::mem::replace(&mut self.depth, depth) {
            before if depth >= before => Traversal::Arrived,
            _ if layers > self.floor => Traversal::CloseLayer,
            _ => Traversal::Leave(depth + 1),
        }
    }
}
