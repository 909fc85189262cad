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
mod game;
mod games;
mod history;
pub mod json;
pub mod options;
mod outcome;
pub mod position;
pub mod record;
mod spec;
pub mod table;
mod text;
mod tile;
#[cfg(feature = "typescript")]
pub mod typescript;

pub use chance::Seed;
pub use game::{Ending, FigureKind, Game, MOVE_LIMIT, Malformed, MoveError, Preset, Refusal, Summary, Tally};
pub use games::*;
pub use history::History;
pub use options::Options;
pub use outcome::{Chance, ChanceError, GivenError, Outcome, OutcomesError, outcomes};
pub use position::{Impossibility, ImpossibleView, Position};
pub use record::{Record, RecordError};
pub use spec::OptionError;
pub use text::{Excerpt, counted, whole_number};
pub use tile::Tile;
