//! Layout, input, animation and narration, as plain data.
//!
//! A [`Screen`] turns input into moves and a view into a [`Scene`]. A [`Session`] joins one to a game's
//! history. Nothing here touches a browser: size, time and colours are arguments, so all of it is
//! tested natively.

mod colour;
pub mod damage;
pub mod entry;
mod geometry;
pub mod input;
pub mod motion;
pub mod scene;
mod screen;
pub mod screens;
mod session;
pub mod sound;
pub mod stage;
pub mod thumbnail;
mod tip;
pub mod widgets;

pub use colour::{Colour, ColourScheme};
pub use geometry::{Point, Rect};
pub use input::{Key, Via};
pub use scene::{Control, Scene, Text};
pub use screen::{Frame, Marks, Move, Played, Reaction, Response, Screen, Sheet, View};
pub use session::{Change, Outcome, Roles, Session};
pub use tip::Tip;
