//! A game's page: [`App`] is its state, [`App::update`] its only change, and [`panels`] its look.

mod app;
mod command;
mod context;
mod dialog;
mod editor;
mod effect;
mod exercise;
mod following;
mod form;
mod grading;
mod keys;
mod mode;
mod news;
mod opening;
mod own_game;
mod playing;
mod practice;
mod replay;
mod stage;
mod switching;
mod update;
mod view;

pub use app::App;
pub use command::{
    BoardInput, Command, DialogKind, Editing, Entering, Form, Input, News, Play, Solving, Speed, Viewer,
};
pub use dialog::Dialog;
pub use effect::{Effect, Focus, StorageJob};
pub use exercise::Phase;
pub use keys::{Focused, KeyUse, read_key};
pub use mode::Mode;
pub use playing::Playing;
pub use stage::Display;
pub use view::{failure, frame, layout, panels};
