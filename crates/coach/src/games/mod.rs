//! Each game's coach, and the list of the games that have one.

pub mod chute;
pub mod codebreak;
pub mod lasting;
pub mod twenty48;
pub mod yahtzee;

/// As [`tinygames_core::game_list!`], for the games that have a coach.
#[macro_export]
macro_rules! coached_game_list {
    ($($then:ident)::+ ! [$($first:tt)*]) => {
        $($then)::+! { [$($first)*] Twenty48 Chute Yahtzee Codebreak }
    };
}

/// The coach of the game `TwoEnds` is `two_ends::TwoEndsCoach`.
macro_rules! coached {
    ([] $($game:ident)*) => {
        pastey::paste! {
            $(impl crate::Coached for tinygames_core::$game {
                type Coach = [<$game:snake>]::[<$game Coach>];
            })*
        }
    };
}

coached_game_list!(coached![]);

/// As [`tinygames_core::each_game!`], for the games that have a coach.
#[macro_export]
macro_rules! each_coached_game {
    ($G:ident => $body:expr) => {
        $crate::coached_game_list!(tinygames_core::each_game![$G => $body])
    };
}

/// As [`tinygames_core::with_game!`], but `None` also for a game that has no coach.
#[macro_export]
macro_rules! with_coached_game {
    ($slug:expr, $G:ident => $body:expr) => {
        $crate::coached_game_list!(tinygames_core::with_game![$slug, $G => $body])
    };
}

/// Whether the game with this slug has a coach.
pub fn has_coach(slug: &str) -> bool {
    coached_game_list!(tinygames_core::each_game![G => <G as tinygames_core::Game>::SLUG]).contains(&slug)
}
