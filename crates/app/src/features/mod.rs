//! A folder for each thing that a player can do. A feature imports the [kit](crate::kit) and the crates below it, and
//! never the page or another feature: to go elsewhere it returns a [`Transition`](crate::kit::Transition).

pub mod by_link;
pub mod chapter;
pub mod comparison;
pub mod daily;
pub mod duel;
pub mod editor;
pub mod following;
pub mod friends;
pub mod grading;
pub mod hint;
pub mod how_to_play;
pub mod hub;
pub mod latest_moves;
pub mod learn;
pub mod lesson;
pub mod menu;
pub mod milestones;
pub mod new_game;
pub mod open_game;
pub mod pad;
pub mod play;
pub mod puzzles;
pub mod ranking;
pub mod replay;
pub mod result;
pub mod review;
pub mod rivals;
pub mod seats;
pub mod share;
pub mod sheet;
pub mod table;
pub mod tips;
pub mod watch;
pub mod your_games;
