//! Each game's screen.

pub mod chute;
pub mod codebreak;
pub mod twenty48;
pub mod yahtzee;

use tinygames_core::Game;

use crate::Screen;

/// Ties a game to its screen, so that code run over every game can find it.
pub trait OnScreen: Game {
    /// The game's screen.
    type Screen: Screen<Game = Self>;
}
