//! The wording of a casual player's chance of lasting, which 2048 and Chute share.
//!
//! `turns` says what a game's moves are called, `moves` or `drops`, and `dealt` what it deals, `tiles` or `blocks`.

use tinygames_coach::{
    Grade,
    games::casual::{Account, Chances, Fall, SHOWN},
};

use crate::{Decimal, Message, casual as words, grade_heading};

pub(super) fn percent(chance: impl Into<f64>) -> Decimal {
    Decimal::new(chance.into(), 0)
}

/// A grade that is worse than its `loss` would give is for a risk of losing at once, and says so.
pub(super) fn graded(grade: Grade, loss: f64, cost: Message) -> Message {
    if grade.is_poor() && grade > SHOWN.grade(loss) {
        words::reckless(grade_heading(grade))
    } else {
        words::graded(grade_heading(grade), cost)
    }
}

/// What a poor move did to the chance, if that shows.
pub(super) fn fall_in_chance(Chances { horizon, best, other }: Chances, turns: &str) -> Message {
    if other < best {
        words::falls(horizon, turns, percent(best), percent(other))
    } else {
        Message::default()
    }
}

pub(super) fn account(account: &Account, turns: &str, dealt: &str) -> Message {
    let Account { horizon, end, fall, lucky } = *account;
    match fall {
        Some(Fall { index, from, by_choice }) => {
            let blame = match by_choice {
                0 => "luck",
                100 => "choices",
                _ => "both",
            };
            words::trouble(index + 1, horizon, turns, percent(from)).then(words::blame(
                percent(end),
                blame,
                percent(by_choice),
                percent(100 - by_choice),
                dealt,
            ))
        }
        None => {
            let luck = lucky.map_or("even", |lucky| if lucky { "good" } else { "bad" });
            words::standing(horizon, turns, percent(end)).then(words::luck(dealt, luck))
        }
    }
}
