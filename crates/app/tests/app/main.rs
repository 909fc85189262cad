//! The application with no browser: `harness` stands in for the shell in `crates/web`.

#[macro_use]
mod harness;

mod addresses;
mod coaching;
mod dailies;
mod dialogs;
mod editing;
mod entered;
mod following;
mod grading;
mod help;
mod input;
mod keeping;
mod keys;
mod library;
mod playing;
mod random;
mod replaying;
mod reviewing;
mod settings;
mod solving;
mod statistics;
mod worker;
