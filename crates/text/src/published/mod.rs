//! A review, a hint and a level, as programs are given them.

mod shapes;

use shapes::{Decision, Grade};
pub use shapes::{Hint as PublishedHint, Level as PublishedLevel, Review as PublishedReview};
use tinygames_coach::{BadView, Coach, level::Level, review::Review};
use tinygames_core::History;

use crate::{Account, Explained};

const GRADES: [Grade; 5] = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

impl PublishedReview {
    /// Puts words to a review of this game.
    pub fn of<G: Explained>(
        coach: &mut G::Coach,
        mut history: History<G>,
        review: Review<Account<G>>,
    ) -> Result<Self, BadView> {
        let summary = G::headline(&review).0.then(G::account(&review.account)).into();
        let Review {
            exact,
            baseline,
            luck,
            mistakes,
            accuracy,
            prospects,
            decisions,
            lessons,
            turning_point,
            habits,
            ..
        } = review;
        let decisions = decisions.into_iter().map(|decision| {
            Ok(Decision {
                why: G::why_poor(coach, &mut history, &decision)?.map(String::from),
                theme: decision.theme.map(str::to_owned),
                index: decision.index,
                played: decision.played,
                best: decision.best,
                loss: decision.loss,
                grade: GRADES[decision.grade as usize].clone(),
            })
        });
        let decisions = decisions.collect::<Result<_, _>>()?;
        let habits = habits
            .iter()
            .map(|each| shapes::Habit { habit: each.idea.to_owned(), kept: each.kept, chances: each.chances })
            .collect();
        let unit = G::unit().into();
        Ok(Self {
            exact,
            unit,
            baseline,
            luck,
            mistakes,
            accuracy,
            summary,
            prospects,
            decisions,
            lessons,
            turning_point,
            habits,
        })
    }
}

impl PublishedHint {
    /// The hint in a game that is not over.
    pub fn of<G: Explained>(coach: &mut G::Coach, view: &G::View) -> Result<Self, BadView> {
        let advice = coach.consider(view)?;
        let reason = coach.reason(view, &advice).ok_or(BadView::Over)?;
        Ok(Self { r#move: advice.moves[0].mv.to_string(), why: G::reason(view, &reason).into() })
    }
}

impl PublishedLevel {
    /// Gives a level its unit.
    pub fn of<G: Explained>(Level { value, low, high, games }: Level) -> Self {
        Self { unit: G::Coach::LEVEL_UNIT.to_owned(), value, low, high, games }
    }
}
