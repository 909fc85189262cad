//! The rules of the games, with their history and records.
//!
//! A game is a pure function of its options, its seed and its moves, and of any [`Position`] or [`Chance`] that
//! it was given. Nothing here reads a clock or a page, and the only outside chance is [`Seed::random`].
//!
//! ```
//! use tinygames_core::{Chute, History, Options, Seed};
//!
//! let rush = Options::<Chute>::parse([("rows", "6"), ("deal", "wide")])?;
//! let mut game = History::new(rush, Seed::new(7)?);
//! game.play_text("3")?;
//! assert_eq!(History::<Chute>::from_record(&game.record())?.view(), game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod chance;
#[cfg(feature = "engine")]
pub mod engine;
mod fault;
mod game;
mod games;
mod history;
pub mod json;
pub mod milestone;
pub mod options;
mod outcome;
pub mod pad;
pub mod position;
pub mod record;
mod refusal;
mod seed_only;
mod summary;
pub mod table;
mod text;
mod tile;
#[cfg(feature = "typescript")]
pub mod typescript;

pub use chance::Seed;
pub use fault::{Impossibility, ImpossibleView};
pub use game::{Chance, Game, GivenError, MOVE_LIMIT, Position};
pub use games::*;
pub use history::History;
pub use options::{OptionError, Options, Preset};
pub use outcome::{Outcome, OutcomesError, outcomes};
pub use record::{Record, RecordError};
pub use refusal::{AnyIllegal, ChanceError, Ending, Malformed, MoveError, Refusal};
pub use seed_only::{NotEnterable, SeedOnly};
pub use summary::{FigureKind, Summary, Tally};
pub use text::{Excerpt, counted, ungrouped, whole_number};
pub use tile::Tile;
