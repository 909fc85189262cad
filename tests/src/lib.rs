//! A second implementation of every game, to hold the real one to.
//!
//! This library cannot see the core. Each game here is written for plainness, in another shape than the real
//! one, and speaks only the public language: moves as text, views and events as JSON.

pub mod chance;
pub mod chute;
pub mod codebreak;
mod model;
pub mod twenty48;
pub mod yahtzee;

pub use model::{Model, Second, assert_agrees};

/// The second implementation of the game with this slug.
///
/// # Panics
/// If there is none, so that a new game fails the suite until it has one.
pub fn second(slug: &str) -> Second {
    match slug {
        "2048" => twenty48::SECOND,
        "chute" => chute::SECOND,
        "yahtzee" => yahtzee::SECOND,
        "codebreak" => codebreak::SECOND,
        _ => panic!("{slug} needs a second implementation in tests/src"),
    }
}
