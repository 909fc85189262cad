//! The wording of a person's chance of lasting, which 2048 and Chute share.
//!
//! `turns` says what a game's moves are called: `moves` or `drops`.

use tinygames_coach::{
    Grade,
    games::lasting::{Account, SHOWN},
};

use crate::{Decimal, Message, grade_heading, lasting as words};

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

pub(super) fn account(Account { horizon, end, turning_point, .. }: Account, turns: &str) -> Message {
    turning_point
        .map_or_else(|| words::standing(horizon, turns, percent(end)), |index| words::trouble(index + 1))
}
