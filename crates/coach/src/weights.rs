//! Learned weights, by name: `chute/wide` is the file `crates/coach/weights/chute/wide.bin`. A game's
//! [puzzles](crate::puzzle) travel with them, as `chute/puzzles`.
//!
//! A native program has them all built in. A WebAssembly module says with [`read_from`] where its own come
//! from, and the linker leaves them out of one that never mentions [`built_in`]. So a page can load them apart.

use std::{iter, sync::OnceLock};

/// Gives the weights of a name.
pub type Source = fn(&str) -> Vec<u8>;

static SOURCE: OnceLock<Source> = OnceLock::new();

/// Chooses where the coaches get their weights. Only the first choice counts.
pub fn read_from(source: Source) {
    SOURCE.get_or_init(|| source);
}

/// The source that is compiled in. Its files are deflated, because Chromium will not start a module of over 8 MB
/// synchronously, as the npm package does.
///
/// # Panics
/// If there was no file of that name.
pub fn built_in(name: &str) -> Vec<u8> {
    const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/weights.rs"));
    let file = FILES.iter().find(|(known, _)| *known == name);
    let (_, deflated) = file.unwrap_or_else(|| panic!("there are no weights named {name}"));
    miniz_oxide::inflate::decompress_to_vec(deflated).expect("the build deflated it")
}

/// The weights of a name, from the chosen source.
pub(crate) fn read(name: &str) -> Vec<u8> {
    #[cfg(not(target_family = "wasm"))]
    read_from(built_in);
    SOURCE.get().expect("a WebAssembly module calls weights::read_from before it asks a coach")(name)
}

/// Reads what [`encode`] wrote.
pub fn decode(mut bytes: &[u8]) -> Vec<i16> {
    let next = || {
        let (steps, rest) = postcard::take_from_bytes::<i16>(bytes).ok()?;
        bytes = rest;
        Some(steps)
    };
    iter::from_fn(next).collect()
}

/// A file of weights in steps, each as postcard writes it: a zigzag LEB128 number. Most take one byte.
pub fn encode(weights: impl IntoIterator<Item = i16>) -> Vec<u8> {
    weights
        .into_iter()
        .flat_map(|steps| postcard::to_allocvec(&steps).expect("a number can be written"))
        .collect()
}
