//! What the pages and the coach's worker do, with no browser in it.
//!
//! Data goes one way: event, command, `update`, new state and effects, scene and panels.
//!
//! | Module | Is |
//! |---|---|
//! | [`page`] | A game's page: its modes, commands, effects and panels. |
//! | [`library`] | The dialog of stored games, which any page loads on first use. |
//! | [`worker`] | The coach, answering the questions in [`protocol`]. |
//! | [`input`] | Keys, taps, swipes and Back, read in one way for every page. |

pub mod input;
pub mod library;
pub mod page;
pub mod panel;
pub mod protocol;
mod seats;
pub mod settings;
pub mod worker;
