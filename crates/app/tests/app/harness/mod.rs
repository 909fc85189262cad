//! Stand-ins for the browser, its tabs and its worker.

mod browser;
mod coach;
mod dice;
mod games;
mod markup;
mod tab;

pub use browser::{Browser, TODAY, TOMORROW, day};
pub use coach::{asked, hurried};
pub use dice::Dice;
pub use games::Tested;
pub use markup::{Element, Shown, elements};
pub use tab::{Doing, Hub, Tab};

/// Makes a test out of each of these generic functions for each game that has a coach, which every stand-in for a tab runs.
macro_rules! for_every_game {
    ([$test:ident] $($game:ident)*) => {
        #[allow(non_snake_case)]
        mod $test {
            $(#[test]
            fn $game() {
                super::$test::<tinygames_core::$game>();
            })*
        }
    };
    ($($test:ident),* $(,)?) => {
        $(tinygames_coach::coached_game_list!(for_every_game![$test]);)*
    };
}
