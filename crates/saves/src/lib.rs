//! Stored games, the current game, links, dailies, puzzles, stars and ratings, statistics, export and import.
//!
//! A tab never overwrites what another wrote. Its [`Autosave`] writes copies of its game under keys of its own,
//! to local storage at once and to the database soon after. Whoever reads gathers all the copies and merges
//! them in a [`SaveSet`], and [`tidy`] files the outcome. So writes may fail, come late or come twice.
//!
//! The clock and both stores are arguments ([`Device`] and [`Database`]), and [`memory`] has stand-ins for
//! them. `docs/saves.md` gives the rules, and `docs/formats.md` the formats.

mod autosave;
pub mod current;
pub mod daily;
mod database;
mod day;
mod device;
pub mod export;
pub mod first_release;
mod journal;
mod kind;
pub mod learning;
pub mod link;
mod luck;
pub mod memory;
pub mod milestones;
mod origin;
mod puzzle;
mod ranking;
mod review;
pub mod samples;
mod save;
mod save_set;
mod sent;
pub mod settings;
mod setup;
mod snapshot;
pub mod statistics;
mod stored_games;
mod versions;
mod wins;

pub use autosave::{Autosave, Edit, OtherTabs, Start};
pub use database::{Batch, Database, Query, Row};
pub use day::{Day, Now};
pub use device::{Device, Refused};
pub use kind::GameKind;
pub use origin::Origin;
pub use puzzle::{Puzzle, Puzzles};
pub use ranking::{Ranked, Ranking};
pub use review::{Findings, Reviewed, Reviews, StoredReview, ThemeCount};
pub use save::{Details, Save, Unreadable};
pub use save_set::{Merged, SaveSet};
pub use sent::SentGame;
pub use setup::Setup;
pub use snapshot::{Stores, tidy};
pub use stored_games::{Imported, Placing, StoredGames};
pub use versions::Versions;
pub use wins::Wins;
