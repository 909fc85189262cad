//! The dialog of stored games, dailies, statistics, sharing, export and import. Any page loads it on first use.

mod assessment;
mod command;
pub mod home;
pub mod protocol;
mod rework;
mod state;
mod update;
mod view;
mod words;

pub use assessment::assess;
pub use command::{Command, Done, Effect};
pub use state::{LibraryDialog, Site};
pub use view::panel;
