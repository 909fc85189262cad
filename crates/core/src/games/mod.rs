//! The games, and the one list of them that generic code is run over.

pub mod chute;
pub mod codebreak;
pub mod twenty48;
pub mod yahtzee;

pub use chute::Chute;
pub use codebreak::Codebreak;
pub use twenty48::Twenty48;
pub use yahtzee::Yahtzee;

/// Calls the macro `$then` with the name of every game's type, after the tokens in the brackets.
#[macro_export]
macro_rules! game_list {
    ($($then:ident)::+ ! [$($first:tt)*]) => {
        $($then)::+! { [$($first)*] Twenty48 Chute Yahtzee Codebreak }
    };
}

/// An array of `$body`, evaluated once for each game with `$G` as its type.
///
/// ```
/// use tinygames_core::{Game, each_game};
/// assert!(each_game!(G => G::SLUG).contains(&"chute"));
/// ```
#[macro_export]
macro_rules! each_game {
    ([$G:ident => $body:expr] $($game:ident)*) => {
        [$({ type $G = $crate::$game; $body }),*]
    };
    ($G:ident => $body:expr) => {{
        use $crate::each_game as each;
        $crate::game_list!(each![$G => $body])
    }};
}

/// `Some($body)`, with `$G` as the type of the game whose slug is `$slug`; `None` if no game has it.
///
/// ```
/// use tinygames_core::{Game, with_game};
/// assert_eq!(with_game!("chute", G => G::TITLE), Some("Chute"));
/// ```
#[macro_export]
macro_rules! with_game {
    ([$slug:expr, $G:ident => $body:expr] $($game:ident)*) => {
        match $slug {
            $(slug if slug == <$crate::$game as $crate::Game>::SLUG => {
                type $G = $crate::$game;
                Some($body)
            })*
            _ => None,
        }
    };
    ($slug:expr, $G:ident => $body:expr) => {{
        use $crate::with_game as with;
        $crate::game_list!(with![$slug, $G => $body])
    }};
}

/// Runs `$body` once for each game that can start from a position, with `$G` as its type.
#[macro_export]
macro_rules! each_entered_game {
    ($G:ident => $body:expr) => {
        $crate::each_game!($G => if <<$G as $crate::Game>::Position as $crate::Position<$G>>::IS_SUPPORTED {
            $body;
        })
    };
}
