//! A game's page: [`App`] is its state, [`App::update`] its only change, and [`panels`] its look.

mod app;
mod command;
mod comparison;
mod context;
mod dialog;
mod editor;
mod effect;
mod exercise;
mod extras;
mod finish;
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
mod review_request;
mod rivals;
mod seating;
mod stage;
mod switching;
mod together;
mod turns;
mod update;
mod view;

pub use app::App;
pub use command::{
    BoardInput, Command, DialogKind, Editing, Entering, Form, Input, News, Play, Solving, Speed, Together,
    Viewer,
};
pub use dialog::Dialog;
pub use effect::{Effect, Focus, StorageJob};
pub use exercise::Phase;
pub use keys::{Focused, KeyUse, read_key};
pub use mode::Mode;
pub use playing::Playing;
pub use seating::{SeatView, TableView};
pub use stage::Display;
pub use view::{failure, frame, layout, panels};
