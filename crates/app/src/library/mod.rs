//! The dialog of stored games, dailies, statistics, sharing, export and import. Any page loads it on first use.

mod command;
pub mod protocol;
mod rework;
mod state;
mod update;
mod view;
mod words;

pub use command::{Command, Done, Effect};
pub use state::{LibraryDialog, Site};
pub use view::panel;
pub use words::daily_line;
