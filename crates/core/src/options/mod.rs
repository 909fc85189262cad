//! A game's options. They are checked in one place for URLs, flags, records and JavaScript alike.

mod named;
mod spec;

use std::marker::PhantomData;

pub use spec::{Allowed, OptionError, Preset, Spec};

const MOST_OPTIONS: usize = 8;

/// A full, valid set of a game's options. Each game's module adds typed getters.
#[derive(Debug, PartialEq)]
pub struct Options<G> {
    values: [u32; MOST_OPTIONS],
    game: PhantomData<fn() -> G>,
}

// Derived, these two would require the game itself to be `Copy`.
impl<G> Copy for Options<G> {}

impl<G> Clone for Options<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Options<G> {
    /// The value of the option at this place in [`Game::OPTIONS`](crate::Game::OPTIONS).
    pub fn value(&self, place: usize) -> u32 {
        self.values[place]
    }
}

/// The options that a position names. It may show the others, as a board shows its size.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedOptions<G> {
    options: Options<G>,
    names: Vec<String>,
}
