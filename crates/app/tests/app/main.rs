//! The application with no browser: `harness` stands in for the shell in `crates/web`.

#[macro_use]
mod harness;

mod addresses;
mod by_link;
mod coaching;
mod course;
mod dailies;
mod dialogs;
mod duels;
mod editing;
mod endings;
mod entered;
mod every_mode;
mod following;
mod forms;
mod grading;
mod help;
mod hub;
mod input;
mod keeping;
mod keys;
mod languages;
mod mending;
mod milestones;
mod origins;
mod pad;
mod playing;
mod puzzles;
mod random;
mod rankings;
mod reloading;
mod replaying;
mod reviewing;
mod settings;
mod sharing;
mod solving;
mod statistics;
mod tables;
mod tables_at_random;
mod tips;
mod winning;
mod worker;
mod your_games;
