//! What every game's screen must do. A new game is covered as soon as it is in the list of games.

mod behaviour;
mod layout;
mod pegs;
mod picture;
mod samples;
mod sight;
mod tiles;
mod tips;

/// Makes the generic function `$check` a test for each game, named `$check::<game>`.
#[macro_export]
macro_rules! for_every_screen {
    ([$check:ident] $($game:ident)*) => {
        #[allow(non_snake_case)]
        mod $check {
            $(#[test]
            fn $game() {
                super::$check::<<tinygames_core::$game as tinygames_ui::screens::OnScreen>::Screen>();
            })*
        }
    };
    ($($check:ident),+ $(,)?) => {
        $(tinygames_core::game_list!($crate::for_every_screen![$check]);)+
    };
}
