//! Solvers and game review.
//!
//! A [`Coach`] is given a view and nothing else, so it cannot know a secret or a coming roll.

mod advice;
mod budget;
mod coach;
pub mod course;
mod draws;
pub mod games;
pub mod goal;
pub mod level;
mod merit;
pub mod method;
pub mod opponent;
pub mod perfect;
pub mod puzzle;
pub mod review;
mod sample;
mod scale;
pub mod weights;
pub mod winning;

pub use advice::{Advice, Appraisal, BadView, Ranked};
pub use budget::{Budget, Clock, Meter};
pub use coach::{Coach, Coached, Move, Recipe, View};
pub use draws::Draws;
pub use games::has_coach;
pub use merit::Merit;
pub use scale::{Grade, Scale};

/// A digest of the coaches' sources and weights. A review by any other method is stale.
pub const METHOD: &str = env!("TINYGAMES_COACH_DIGEST");
