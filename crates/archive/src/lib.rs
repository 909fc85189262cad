//! All of a player's games: the list, dailies, statistics, links, export and import.
//!
//! This is the logic of the desk, which a page loads on first use. Nothing here touches a browser.

mod collection;
pub mod daily;
mod entry;
pub mod file;
pub mod links;
pub mod recent;
pub mod statistics;

pub use collection::{Collection, Merged};
pub use entry::{Entry, Facts, Kept, fingerprint};
