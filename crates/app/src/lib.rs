//! What the pages and the coach's worker do, with no browser in it.
//!
//! Data goes one way: a command or an event, `update`, new state and effects, then the scene and the panels.
//!
//! | Module | Is |
//! |---|---|
//! | [`page`] | The application, which only routes. |
//! | [`features`] | A folder for each thing that a player can do, with its state, messages and view. |
//! | [`kit`] | What features share. |
//! | [`worker`] | The coach, answering the questions in [`protocol`]. |
//! | [`input`] | Taps, swipes and Back, read in one way for every page. |

pub mod features;
pub mod input;
pub mod kit;
pub mod page;
pub mod protocol;
pub mod worker;
