//! Solvers and game review.
//!
//! A [`Coach`] is given a view and nothing else, so it cannot know a secret or a coming roll.

mod advice;
mod budget;
mod coach;
mod draws;
pub mod games;
mod merit;
pub mod opponent;
pub mod perfect;
pub mod puzzle;
pub mod review;
mod scale;
pub mod weights;
pub mod winning;

pub use advice::{Advice, Appraisal, BadView, Ranked};
pub use budget::{Budget, Clock, Meter};
pub use coach::{Coach, Coached, Habit, Move, Recipe, View};
pub use draws::Draws;
pub use games::has_coach;
pub use merit::Merit;
pub use scale::{Grade, Scale};
