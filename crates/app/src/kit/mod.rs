//! What features share. Nothing here knows of a feature, or of the page.

mod board;
pub(crate) mod chances;
mod context;
mod controls;
mod effect;
mod event;
pub mod exercise;
mod feature;
pub mod form;
pub(crate) mod icon;
pub(crate) mod levels;
mod own_game;
mod parts;
pub mod playback;
mod request;
pub(crate) mod review_request;
mod route;
mod seating;
pub mod settings;
mod site;
mod storage;
pub(crate) mod widgets;
pub(crate) mod words;

pub use board::{AnySession, Board};
pub use context::{Context, Display, Speed};
pub use controls::{Action, Controls, Handler};
pub use effect::{Effect, Focus};
pub use event::{BoardInput, Change, Event};
pub use feature::{Draw, Feature, Host, Keystroke, NoMsg};
pub use own_game::OwnGame;
pub use parts::{Parts, Talk};
pub use request::Request;
pub use route::{Draft, Help, LessonPlan, NewGame, Offer, Route, Tab, Transition, Viewed};
pub use seating::{SeatView, Seating, TableView};
pub use site::Site;
pub(crate) use site::listed;
pub use storage::{Job, OldArchive, Stored};

pub(crate) use board::{action_of, follow_up};
pub(crate) use controls::{Button, LONGEST_FIELD};
pub(crate) use route::{options_of, setup_of};
