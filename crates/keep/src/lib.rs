//! Saves a game move by move, and finds it again. `docs/formats.md` gives the formats.
//!
//! This is the part of keeping that every game page carries, so it is small and never waits. The store
//! and the time are arguments, so all of it is tested natively.

mod day;
mod head;
pub mod notes;
mod opening;
mod slot;
pub mod store;

pub use day::{Day, Now};
pub use head::{About, Head, Unreadable};
pub use opening::{Opening, Setup, is_tracking};
pub use slot::{Elsewhere, Saved, Slot};
pub use store::{Refused, Store};
