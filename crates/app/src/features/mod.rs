//! A folder for each thing that a player can do. A feature imports the [kit](crate::kit) and the crates below it, and
//! never the page or another feature: to go elsewhere it returns a [`Transition`](crate::kit::Transition).

pub mod comparison;
pub mod duel;
pub mod editor;
pub mod following;
pub mod friends;
pub mod grading;
pub mod hint;
pub mod how_to_play;
pub mod hub;
pub mod latest_moves;
pub mod lesson;
pub mod menu;
pub mod new_game;
pub mod open_game;
pub mod play;
pub mod puzzles;
pub mod replay;
pub mod result;
pub mod review;
pub mod share;
pub mod sheet;
pub mod table;
pub mod tips;
pub mod together;
pub mod watch;
pub mod your_games;
