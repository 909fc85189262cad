//! Each game's screen.

pub mod chute;
pub mod codebreak;
pub mod twenty48;
pub mod yahtzee;

use tinygames_core::Game;

use crate::Screen;

/// Ties a game to its screen, so that code run over every game can find it. Every game has it, as below.
pub trait OnScreen: Game {
    /// The game's screen.
    type Screen: Screen<Game = Self>;
}

/// The screen of the game `TwoEnds` is `two_ends::TwoEndsScreen`.
macro_rules! on_screen {
    ([] $($game:ident)*) => {
        pastey::paste! {
            $(impl OnScreen for tinygames_core::$game {
                type Screen = [<$game:snake>]::[<$game Screen>];
            })*
        }
    };
}

tinygames_core::game_list!(on_screen![]);
