//! Each game against its second implementation and against arithmetic: over every case, or over many whole games.
#![cfg(not(target_arch = "wasm32"))]

mod chute;
mod codebreak;
#[path = "../support/mod.rs"]
mod support;
mod twenty48;
mod yahtzee;

/// Every list of `length` of these values.
fn lists_of<T: Copy>(values: &[T], length: usize) -> Vec<Vec<T>> {
    let longer = |lists: Vec<Vec<T>>, _| {
        lists.iter().flat_map(|list| values.iter().map(move |&value| [list, &[value][..]].concat())).collect()
    };
    (0..length).fold(vec![Vec::new()], longer)
}
